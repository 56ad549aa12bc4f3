#pragma once

#include <span>
#include <string>

#include "analysis/answers/repertoire.hpp"
#include "analysis/batch_simulator.hpp"
#include "analysis/compare/difference.hpp"
#include "golf/course/course.hpp"

namespace loftwire::analysis {

inline constexpr int trial_rounds = 100;

struct CourseTrial {
  double score_a = 0;  ///< The mean of its rounds.
  double score_b = 0;
  Interval interval;  ///< Of B less A. It allows for how few the shots are, and for the luck of the rounds.
};

/// Plays `trial_rounds` with each set of shots. A set's shots stand for its clubs, and `rest` gives both sides the
/// others. Throws RuleError unless both have `min_own_shots` with some club but the putter.
CourseTrial play_both(std::span<const StatShot> a, std::span<const StatShot> b, const Repertoire& rest,
                      const std::shared_ptr<const golf::Course>& course, const std::string& tee,
                      const BatchSimulator& simulator);

}  // namespace loftwire::analysis
