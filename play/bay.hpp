#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "physics/conditions.hpp"
#include "physics/units.hpp"
#include "play/bag.hpp"
#include "play/club.hpp"
#include "play/shot.hpp"

namespace loftwire::play {

class Round;

inline constexpr std::size_t max_name_bytes = 128;  ///< Of a bay, a player or a device.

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

/// The shot that a strike makes in the bay as it is set up now, with gusts of its own. A putt is on a green.
inline Shot make_shot(const Bay& bay, const Strike& strike, ShotId id, std::chrono::system_clock::time_point time) {
  physics::Conditions conditions = bay.setup.conditions;
  conditions.wind = for_shot(conditions.wind, id);
  if (bay.setup.club == Club::pt) conditions.surface = physics::Surface::green;
  return {.id = id,
          .bay = bay.id,
          .player = bay.setup.player,
          .hand = bay.setup.hand,
          .club = bay.setup.club,
          .time = time,
          .strike = strike,
          .conditions = std::move(conditions),
          .stance = {.aim_deg = bay.setup.aim_deg}};
}

}  // namespace loftwire::play
