#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "golf/round/round_state.hpp"

namespace loftwire::golf {

enum class CompetitionStatus { upcoming, open, closed, cancelled };
inline constexpr std::array<std::string_view, 4> competition_status_names{"upcoming", "open", "closed", "cancelled"};

/// What users call an event: one course, format and weather, which each player may play once between two dates.
struct Competition {
  using Time = std::chrono::system_clock::time_point;

  int id = 0;
  std::string name;
  std::string season;
  Time opens;
  Time closes;
  bool cancelled = false;
  std::string course;
  std::string course_name;
  std::string course_digest;  ///< Tells whether the course is still the one that the event was made on.
  std::string tee;            ///< Empty if each plays their own.
  RoundPlan plan;             ///< With everything spelled out, and no players.

  CompetitionStatus status_at(Time now) const;
  /// Throws RuleError unless a card may start or go on now.
  void require_open(Time now) const;
  /// The plan of one entry. Throws RuleError for players who cannot be told apart.
  RoundPlan plan_for(std::vector<Golfer> players) const;
};

/// Throws InputError.
void check_competition(const Competition& competition);

}  // namespace loftwire::golf
