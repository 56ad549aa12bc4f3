#include "analysis/compare/difference.hpp"

#include <algorithm>
#include <cmath>

#include <unsupported/Eigen/SpecialFunctions>

#include "analysis/stats/spread.hpp"

namespace loftwire::analysis {
namespace {

constexpr std::size_t least_compared_shots = 3;
constexpr double usual_risk = 0.05;

/// That Student's t lies farther than this from 0.
double chance_beyond(double t, double freedom) {
  return Eigen::numext::betainc(freedom / 2, 0.5, freedom / (freedom + t * t));
}

double t_with_chance(double chance, double freedom) {
  double low = 0;
  double high = 1000;
  for (int step = 0; step < 32; ++step) {
    const double middle = (low + high) / 2;
    (chance_beyond(middle, freedom) > chance ? low : high) = middle;
  }
  return high;
}

SampleSummary summary_of(const std::vector<double>& values) {
  const Spread spread = spread_of(values);
  return {values.size(), spread.mean, spread.sd};
}

}  // namespace

VarianceTerm variance_of_mean(const std::vector<double>& values) {
  const auto count = static_cast<double>(values.size());
  return {std::pow(spread_of(values).sd, 2) / count, count - 1};
}

// The degrees of freedom are Satterthwaite's:   (Σ vᵢ)² / Σ (vᵢ² / fᵢ)
Interval interval_of(double difference, std::span<const VarianceTerm> terms) {
  constexpr double rounding = 1e-6;
  double variance = 0;
  double weighted = 0;
  for (const VarianceTerm& term : terms) {
    variance += term.variance;
    weighted += term.variance * term.variance / term.freedom;
  }
  const double error = std::sqrt(variance);
  if (error < rounding) return {difference, difference, std::abs(difference) < rounding ? 1.0 : 0.0};
  const double freedom = variance * variance / weighted;
  const double reach = t_with_chance(usual_risk, freedom) * error;
  return {difference - reach, difference + reach, chance_beyond(difference / error, freedom)};
}

Difference difference_of(std::string_view measure, const std::vector<double>& a, const std::vector<double>& b) {
  Difference difference{.measure = measure, .a = summary_of(a), .b = summary_of(b)};
  if (std::min(a.size(), b.size()) >= least_compared_shots)
    difference.interval = interval_of(difference.size(), std::array{variance_of_mean(a), variance_of_mean(b)});
  return difference;
}

//   shots a side = (t + 0.84)² · (sd_a² + sd_b²) / difference²,   0.84 deviations giving four chances in five
void judge(Difference& difference, double risk) {
  const auto fewest = static_cast<double>(std::min(difference.a.count, difference.b.count));
  if (!difference.interval) {
    difference.more_shots = static_cast<int>(least_compared_shots - fewest);
    return;
  }
  const double chance = difference.interval->chance;
  difference.verdict = chance < usual_risk ? Verdict::possible : Verdict::noise;
  if (chance < risk) difference.verdict = Verdict::clear;
  if (chance < risk || chance == 1) return;
  const double t = t_with_chance(risk, std::max(2 * fewest, 20.0));
  const double needed = std::pow((t + 0.84) * std::hypot(difference.a.sd, difference.b.sd) / difference.size(), 2);
  if (needed - fewest <= max_more_shots)
    difference.more_shots = static_cast<int>(std::ceil(std::max(needed - fewest, 3.0)));
}

}  // namespace loftwire::analysis
