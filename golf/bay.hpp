#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "golf/bag.hpp"
#include "golf/club.hpp"
#include "golf/shot.hpp"
#include "physics/conditions.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {

class Round;

inline constexpr double min_target_m = 0.1;
inline constexpr double max_target_m = 1000;

/// What the people in a bay choose.
struct BaySetup {
  std::string player;
  Hand hand = Hand::right;
  Club club = Club::dr;
  double target_m = 200 * physics::units::yard;
  double aim_deg = 0;                  ///< Positive is right of the range's centre line.
  BagPreset bag = BagPreset::average;  ///< For swings without a monitor, and for suggesting a club.
  physics::Conditions conditions;
};

struct MonitorStatus {
  int connections = 0;
  bool ready = false;
  bool ball_detected = false;
  std::string device;
  std::optional<bool> relay_up;  ///< Unset if its shots are not relayed.

  bool operator==(const MonitorStatus&) const = default;
};

/// One place to hit from.
struct Bay {
  std::string id;
  std::string name;
  BaySetup setup;
  MonitorStatus monitor;
  std::optional<Result> last;
  std::shared_ptr<const Round> round;  ///< Null on the range.
  std::optional<int> game;             ///< The id of the game that it is playing.
};

/// The shot that a strike makes in a bay that is set up so, with gusts of its own. A putt is on a green.
inline Shot make_shot(const std::string& bay, const BaySetup& setup, const Strike& strike, ShotId id,
                      std::chrono::system_clock::time_point time) {
  physics::Conditions conditions = setup.conditions;
  conditions.wind = for_shot(conditions.wind, id);
  if (setup.club == Club::pt) conditions.surface = physics::Surface::green;
  return {.id = id,
          .bay = bay,
          .player = setup.player,
          .hand = setup.hand,
          .club = setup.club,
          .time = time,
          .strike = struck_with(*setup.conditions.ball, strike),
          .conditions = std::move(conditions),
          .stance = {.aim_deg = setup.aim_deg}};
}

}  // namespace loftwire::golf
