#include "analysis/accuracy.hpp"

#include <algorithm>
#include <cmath>

#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

constexpr std::size_t measure_index(Measure measure) { return static_cast<std::size_t>(measure); }

constexpr std::array reference_members{&Reference::carry_m,   &Reference::total_m, &Reference::apex_m,
                                       &Reference::offline_m, &Reference::hang_s,  &Reference::land_deg};
static_assert(reference_members.size() == measures.size());

}  // namespace

const std::optional<double>& Reference::operator[](Measure measure) const {
  return this->*reference_members.at(measure_index(measure));
}

std::optional<double>& Reference::operator[](Measure measure) {
  return this->*reference_members.at(measure_index(measure));
}

void Accuracy::add(const ReferenceShot& shot, const physics::Outcome& predicted) {
  ++shots_;
  for (const MeasureInfo& each : measures) {
    if (const std::optional<double>& reference = shot.reference[each.measure]) {
      comparisons_.at(measure_index(each.measure)).push_back({shot.launch.speed_mps, *reference, each.of(predicted)});
    }
  }
}

std::span<const Comparison> Accuracy::comparisons(Measure measure) const {
  return comparisons_.at(measure_index(measure));
}

ErrorSummary Accuracy::errors(Measure measure, const SpeedBand& band) const {
  std::vector<double> sizes;
  double sum = 0;
  double sum_of_sizes = 0;
  for (const Comparison& shot : comparisons(measure)) {
    if (!band.holds(shot.speed_mps)) continue;
    const double error = shot.predicted - shot.reference;
    sum += error;
    sum_of_sizes += sizes.emplace_back(std::abs(error));
  }
  if (sizes.empty()) return {};

  std::ranges::sort(sizes);
  const std::size_t nearest_rank = (95 * sizes.size() + 99) / 100;
  const auto count = static_cast<double>(sizes.size());
  return {.count = sizes.size(),
          .bias = sum / count,
          .mean_absolute = sum_of_sizes / count,
          .p95 = sizes[nearest_rank - 1]};
}

Accuracy accuracy_of(std::span<const ReferenceShot> shots) {
  Accuracy accuracy;
  for (const ReferenceShot& shot : shots) accuracy.add(shot, physics::outcome_of(shot.launch, shot.conditions));
  return accuracy;
}

}  // namespace loftwire::analysis
