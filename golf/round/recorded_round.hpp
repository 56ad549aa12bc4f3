#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "golf/round/round_log.hpp"

namespace loftwire::golf {

/// All that is needed to fly one stroke again, and what it did the first time.
struct RecordedShot {
  physics::Launch launch;
  double aim_deg = 0;
  int conditions = 0;  ///< An index into the recorded round's.
  int gust_seed = 0;
  physics::Point rest;
  double duration_s = 0;
};

/// A finished round that can be taken to another computer.
struct RecordedRound {
  std::string physics;  ///< The `physics_fingerprint` of the program that made it.
  std::chrono::system_clock::time_point played;
  std::shared_ptr<const Course> course;
  RoundPlan plan;
  std::vector<RoundEvent> events;
  std::vector<RecordedShot> shots;  ///< One for each stroke among the events.
  std::vector<physics::Conditions> conditions;
  std::vector<int> totals;  ///< Of each card.
};

inline constexpr std::size_t max_recorded_events = 3000;

/// Where a few shots finish, which changes when the physics does.
std::string physics_fingerprint();

/// `shots` are those of the log's strokes, in order. Throws RuleError for a round that cannot be recorded.
RecordedRound record_round(const RoundLog& log, const std::vector<Result>& shots);

enum class ReplayVerdict { agrees, differs, other_physics };
inline constexpr std::array<std::string_view, 3> replay_verdict_names{"agrees", "differs", "other_physics"};

struct RoundCheck {
  ReplayVerdict verdict = ReplayVerdict::agrees;
  std::string text;
  std::vector<Total> totals;
  RoundPlan plan;  ///< To play against it: the same holes and weather, with its players as recorded ones.
};

/// Flies every launch again. Throws RuleError if the events are not those of a finished round.
RoundCheck check_recorded_round(const RecordedRound& recorded);

}  // namespace loftwire::golf
