#include "formats/svg/scale.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "base/number.hpp"

namespace loftwire::formats::svg {
namespace {

/// The round number nearest to `rough`, by ratio.
double round_step(double rough) {
  const double decade = std::pow(10, std::floor(std::log10(rough)));
  const auto misfit = [&](double multiple) { return std::abs(std::log(multiple * decade / rough)); };
  return decade * std::min({1.0, 2.0, 5.0, 10.0}, [&](double a, double b) { return misfit(a) < misfit(b); });
}

}  // namespace

void Extent::include(double value) {
  low = std::min(low, value);
  high = std::max(high, value);
}

Extent Extent::at_least(double span) const {
  if (low > high) return {0, span};
  const double margin = std::max(0.0, span - (high - low)) / 2;
  return {low - margin, high + margin};
}

Scale::Scale(const Extent& extent, double steps) {
  assert(extent.high > extent.low && steps >= 1);
  constexpr double rounding_error = 1e-6;
  const double step = round_step((extent.high - extent.low) / steps);
  const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + rounding_error)));
  const auto last = std::llround(std::ceil(extent.high / step - rounding_error));
  for (auto index = std::llround(std::floor(extent.low / step + rounding_error)); index <= last; ++index) {
    const double value = static_cast<double>(index) * step;
    ticks_.push_back({value, fixed(value, decimals)});
  }
}

}  // namespace loftwire::formats::svg
