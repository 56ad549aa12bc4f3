#include "analysis/stats/mishit.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "analysis/stats/spread.hpp"

namespace loftwire::analysis {
namespace {

constexpr double outlier_sds = 3;
constexpr double sds_per_median_deviation = 1.4826;  // of a normal distribution
constexpr double least_carry_loss = 0.15;
constexpr double least_launch_loss = 0.5;
constexpr double least_bearing_miss_deg = 15;

/// A measure's median, and how far from it an outlier starts.
struct UsualRange {
  double median = 0;
  double reach = 0;
};

UsualRange usual_range(std::span<const Contact> shots, double Contact::*measure) {
  std::vector<double> values;
  values.reserve(shots.size());
  for (const Contact& shot : shots) values.push_back(shot.*measure);
  const double median = median_of(values);
  for (double& value : values) value = std::abs(value - median);
  return {median, outlier_sds * sds_per_median_deviation * median_of(std::move(values))};
}

double lower_limit(const UsualRange& range, double least_loss) {
  return range.median - std::max(range.reach, least_loss * std::abs(range.median));
}

}  // namespace

MishitRule::MishitRule(std::span<const Contact> usual)
    : min_carry_m_(lower_limit(usual_range(usual, &Contact::carry_m), least_carry_loss)),
      min_vla_deg_(lower_limit(usual_range(usual, &Contact::vla_deg), least_launch_loss)) {
  const UsualRange bearing = usual_range(usual, &Contact::bearing_deg);
  const double reach = std::max(bearing.reach, least_bearing_miss_deg);
  min_bearing_deg_ = bearing.median - reach;
  max_bearing_deg_ = bearing.median + reach;
}

bool MishitRule::marks(const Contact& shot) const {
  return shot.carry_m < min_carry_m_ || shot.vla_deg < min_vla_deg_ || shot.bearing_deg < min_bearing_deg_ ||
         shot.bearing_deg > max_bearing_deg_;
}

}  // namespace loftwire::analysis
