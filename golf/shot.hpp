#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "base/error.hpp"
#include "golf/activity.hpp"
#include "golf/club.hpp"
#include "golf/equipment.hpp"
#include "golf/lie.hpp"
#include "golf/strike.hpp"
#include "physics/conditions.hpp"
#include "physics/shot_parts.hpp"
#include "physics/simulate.hpp"

namespace loftwire::golf {

using ShotId = std::int64_t;

inline constexpr std::size_t max_name_bytes = 128;  ///< The limit on the name of a bay, a player or a device.

/// A strike, who made it, and all that is needed to fly it again.
struct Shot {
  ShotId id = 0;         ///< 0 for a shot that was simulated but never played.
  std::string bay;       ///< Empty for a shot that was never played.
  ShotId replay_of = 0;  ///< The shot that this shows again, if it does.
  std::string player;
  std::string device;  ///< The monitor's own name for itself, if a monitor sent it.
  Hand hand = Hand::right;
  std::optional<Club> club;
  Equipment equipment;
  std::chrono::system_clock::time_point time;
  Strike strike;
  physics::Conditions conditions;
  physics::Stance stance;
  std::string course;  ///< Its id. Empty on the range, where `hole` and `lie` mean nothing.
  int hole = 0;
  Lie lie;
  std::optional<ActivityId> activity;  ///< What it was played in.
  std::string suspicion;               ///< Why it is probably a misreading. Empty if it is not.
  /// This is set only on a shot that was read from the store without its landscape, and is the height of its start.
  /// Such a shot has level ground in its conditions. It can be shown, but it cannot be flown.
  std::optional<double> height_without_ground_m;
};

inline bool has_ground(const Shot& shot) { return !shot.height_without_ground_m; }

/// Returns the place on the ground that the ball was hit from.
inline physics::Vec3 start_of(const Shot& shot) {
  const physics::Vec3 start{shot.stance.x, shot.height_without_ground_m.value_or(0), shot.stance.z};
  return has_ground(shot) ? shot.conditions.landscape->terrain().at(start).point : start;
}

/// Throws an Error for a shot without its ground, which would fly over level ground to the wrong place.
inline void require_ground(const Shot& shot) {
  if (!has_ground(shot))
    throw Error(ErrorKind::conflict, "this shot was read without its ground, so it cannot be flown");
}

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

inline physics::Point on_map(physics::Vec3 vector) { return {vector.x, vector.z}; }
inline physics::Point resting_place(const physics::Outcome& outcome) { return on_map(outcome.rest); }

/// Whether a flight in these conditions can move a net or squash a shell, and so take milliseconds.
inline bool may_be_slow(const physics::Conditions& conditions) {
  return !conditions.nets.empty() || conditions.has_soft_shell();
}

inline physics::Trajectory fly(const Shot& shot, const physics::Integrator& integrator = {}) {
  require_ground(shot);
  return physics::simulate(from_lie(shot.strike.launch, shot.lie), shot.conditions, shot.stance, integrator);
}

/// The same, but nothing for a shot that would take milliseconds.
inline std::optional<physics::Trajectory> fly_if_quick(const Shot& shot) {
  require_ground(shot);
  return physics::simulate_if_quick(from_lie(shot.strike.launch, shot.lie), shot.conditions, shot.stance);
}

inline physics::Outcome outcome_of(const Shot& shot, const physics::Integrator& integrator = {}) {
  require_ground(shot);
  return physics::outcome_of(from_lie(shot.strike.launch, shot.lie), shot.conditions, shot.stance, integrator);
}

}  // namespace loftwire::golf
