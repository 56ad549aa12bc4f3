#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "golf/club.hpp"
#include "golf/lie.hpp"
#include "golf/strike.hpp"
#include "physics/conditions.hpp"
#include "physics/simulate.hpp"

namespace loftwire::golf {

using ShotId = std::int64_t;

inline constexpr std::size_t max_name_bytes = 128;  ///< The limit on the name of a bay, a player or a device.

enum class ActivityKind { round, game };
inline constexpr std::array<std::string_view, 2> activity_kind_names{"round", "game"};

constexpr std::string_view name(ActivityKind kind) { return activity_kind_names.at(static_cast<std::size_t>(kind)); }

/// Names a round or a game. Each kind counts its own ids from 1.
struct ActivityId {
  ActivityKind kind = ActivityKind::round;
  int number = 0;

  bool operator==(const ActivityId&) const = default;
};

/// A strike, who made it, and all that is needed to fly it again.
struct Shot {
  ShotId id = 0;         ///< 0 for a shot that was simulated but never played.
  std::string bay;       ///< Empty for a shot that was never played.
  ShotId replay_of = 0;  ///< The shot that this shows again, if it does.
  std::string player;
  std::string device;  ///< The monitor's own name for itself, if a monitor sent it.
  Hand hand = Hand::right;
  std::optional<Club> club;
  std::chrono::system_clock::time_point time;
  Strike strike;
  physics::Conditions conditions;
  physics::Stance stance;
  std::string course;  ///< Its id. Empty on the range, where `hole` and `lie` mean nothing.
  int hole = 0;
  Lie lie;
  std::optional<ActivityId> activity;  ///< The round or game that it was played in.
  std::string suspicion;               ///< Why it is probably a misreading. Empty if it is not.
};

/// A shot and where it ended.
struct Result {
  Shot shot;
  physics::Outcome outcome;
};

/// The same, with no nets and a rigid ball.
inline physics::Conditions without_soft_bodies(physics::Conditions conditions) {
  conditions.nets.clear();
  conditions.soft_shell = false;
  return conditions;
}

inline physics::Point resting_place(const physics::Outcome& outcome) { return {outcome.rest.x, outcome.rest.z}; }

/// Whether its flight takes milliseconds.
inline bool moves_soft_bodies(const Shot& shot) {
  return physics::moves_soft_bodies(from_lie(shot.strike.launch, shot.lie), shot.conditions, shot.stance);
}

/// Whether its flight, if it moves no soft body, is sure to take only microseconds.
inline bool is_quick_to_fly(const Shot& shot) { return shot.conditions.landscape == physics::flat_landscape(); }

inline physics::Trajectory fly(const Shot& shot, const physics::Integrator& integrator = {}) {
  return physics::simulate(from_lie(shot.strike.launch, shot.lie), shot.conditions, shot.stance, integrator);
}

inline physics::Outcome outcome_of(const Shot& shot, const physics::Integrator& integrator = {}) {
  return physics::outcome_of(from_lie(shot.strike.launch, shot.lie), shot.conditions, shot.stance, integrator);
}

}  // namespace loftwire::golf
