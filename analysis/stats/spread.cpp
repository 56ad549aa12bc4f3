#include "analysis/stats/spread.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

constexpr double ellipse_share = 0.8;

}  // namespace

double quantile(std::vector<double>& values, double share) {
  const double rank = share * static_cast<double>(values.size() - 1);
  const auto below = values.begin() + static_cast<std::ptrdiff_t>(rank);
  std::nth_element(values.begin(), below, values.end());
  if (below + 1 == values.end()) return *below;
  return std::lerp(*below, *std::min_element(below + 1, values.end()), rank - std::floor(rank));
}

Spread spread_of(std::vector<double> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return {.median = quantile(values, 0.5),
          .q1 = quantile(values, 0.25),
          .q3 = quantile(values, 0.75),
          .mean = mean,
          .sd = count > 1 ? std::sqrt(squares / (count - 1)) : 0};
}

double median_of(std::vector<double> values) { return quantile(values, 0.5); }

// The axes are the covariance's eigenvectors. In two dimensions, a share p of a normal distribution lies within
// √(-2 ln(1 - p)) standard deviations of its mean.
Ellipse ellipse_of(std::span<const Spot> spots) {
  const auto count = static_cast<double>(spots.size());
  Spot centre;
  for (const Spot& spot : spots) {
    centre.x += spot.x / count;
    centre.z += spot.z / count;
  }
  double xx = 0;
  double xz = 0;
  double zz = 0;
  for (const Spot& spot : spots) {
    const double x = spot.x - centre.x;
    const double z = spot.z - centre.z;
    xx += x * x;
    xz += x * z;
    zz += z * z;
  }
  const double middle = (xx + zz) / 2;
  const double half_difference = std::hypot((xx - zz) / 2, xz);
  const double scale = -2 * std::log(1 - ellipse_share) / (count - 1);
  return {.centre = centre,
          .major_m = std::sqrt(scale * (middle + half_difference)),
          .minor_m = std::sqrt(scale * std::max(0.0, middle - half_difference)),
          .angle_deg = std::atan2(2 * xz, xx - zz) / 2 / physics::units::degree};
}

}  // namespace loftwire::analysis
