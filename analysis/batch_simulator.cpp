#include "analysis/batch_simulator.hpp"

#include <algorithm>

#include "physics/batch/batch.hpp"

namespace loftwire::analysis {

std::vector<physics::Outcome> BatchSimulator::fly(const LaunchBatch& batch) const {
  std::vector<physics::Outcome> outcomes(batch.launches.size());
  fly(batch, outcomes);
  return outcomes;
}

void BatchSimulator::fly(const LaunchBatch& batch, std::span<physics::Outcome> outcomes) const {
  const std::span launches(batch.launches);
  if (!run_all_) return physics::batch_outcomes(launches, batch.conditions, batch.stance, outcomes);
  const std::size_t slice = physics::is_plain(batch.conditions) ? 1024 : 256;
  run_all_((launches.size() + slice - 1) / slice, [&](std::size_t number) {
    const std::size_t first = number * slice;
    const std::size_t count = std::min(slice, launches.size() - first);
    physics::batch_outcomes(launches.subspan(first, count), batch.conditions, batch.stance,
                            outcomes.subspan(first, count));
  });
}

void BatchSimulator::for_each(std::size_t count, const std::function<void(std::size_t)>& task) const {
  if (run_all_) return run_all_(count, task);
  for (std::size_t number = 0; number < count; ++number) task(number);
}

std::vector<physics::Outcome> fly_each(std::span<const physics::Launch> launches,
                                       std::span<const physics::Conditions> conditions) {
  std::vector<physics::Outcome> outcomes(launches.size());
  for (std::size_t first = 0, end = 0; first < launches.size(); first = end) {
    while (end < launches.size() && conditions[end] == conditions[first]) ++end;
    // Filling the lanes for one or two costs more than it saves, and the batch path has no soft bodies.
    if (end - first < 3 || !conditions[first].nets.empty() || conditions[first].has_soft_shell()) {
      for (std::size_t i = first; i < end; ++i) outcomes[i] = physics::outcome_of(launches[i], conditions[i]);
      continue;
    }
    physics::batch_outcomes(launches.subspan(first, end - first), conditions[first], {},
                            std::span(outcomes).subspan(first, end - first));
  }
  return outcomes;
}

physics::Conditions without_gusts(physics::Conditions conditions) {
  conditions.wind.gust_pct = 0;
  return conditions;
}

}  // namespace loftwire::analysis
