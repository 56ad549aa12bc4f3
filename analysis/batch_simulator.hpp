#pragma once

#include <functional>
#include <span>
#include <vector>

#include "physics/simulate.hpp"

namespace loftwire::analysis {

/// Launches from one place, in one kind of weather.
struct LaunchBatch {
  std::vector<physics::Launch> launches;
  physics::Conditions conditions;
  physics::Stance stance;
};

/// Flies batches by the batch path, in slices of about a millisecond, on whatever threads its owner has.
class BatchSimulator {
 public:
  /// Calls `task` with every number below `count`, in any order and on any threads, and returns when all have ended.
  /// It may throw instead, to give the work up.
  using RunAll = std::function<void(std::size_t count, const std::function<void(std::size_t)>& task)>;

  /// By default, all is done on the calling thread.
  explicit BatchSimulator(RunAll run_all = {}) : run_all_(std::move(run_all)) {}

  std::vector<physics::Outcome> fly(const LaunchBatch& batch) const;
  /// `outcomes` has room for one of each launch.
  void fly(const LaunchBatch& batch, std::span<physics::Outcome> outcomes) const;
  /// Spreads other work over the same threads. `task` must not throw.
  void for_each(std::size_t count, const std::function<void(std::size_t)>& task) const;

 private:
  RunAll run_all_;
};

/// The outcome of each launch in its own conditions. Neighbours that share theirs are flown together.
std::vector<physics::Outcome> fly_each(std::span<const physics::Launch> launches,
                                       std::span<const physics::Conditions> conditions);

/// The same, with the mean wind in place of gusts: advice cannot know the gusts to come.
physics::Conditions without_gusts(physics::Conditions conditions);

}  // namespace loftwire::analysis
