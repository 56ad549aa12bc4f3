#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "golf/practice_green.hpp"
#include "golf/setup.hpp"
#include "golf/shot.hpp"

namespace loftwire::golf {

class Round;
struct Drill;

struct MonitorStatus {
  int connections = 0;
  bool ready = false;
  bool ball_detected = false;
  std::string device;
  std::optional<bool> relay_up;  ///< Unset if its shots are not relayed.

  bool operator==(const MonitorStatus&) const = default;
};

/// A setting that a bay's activity decides for as long as it lasts.
struct LockedSetting {
  std::string_view key;
  std::string_view reason;
};

/// Why a bay is not in the game that the venue is playing.
struct LeftOut {
  int game = 0;
  std::string_view reason;

  bool operator==(const LeftOut&) const = default;
};

/// Whose a bay is, as far as the desk knows.
struct Tenancy {
  int customer = 0;  ///< Rises when a booking starts and when it ends. It is 0 for a bay that was never booked.
  std::chrono::system_clock::time_point since;  ///< When it last rose.
  std::optional<std::chrono::system_clock::time_point> booked_until;
};

/// One place to hit from, as its displays see it.
struct Bay {
  std::string id;
  std::string name;
  BaySetup setup;  ///< What its next shot is played in, which includes what its activity decides.
  MonitorStatus monitor;
  std::optional<Result> last;
  std::optional<ActivityId> activity;
  std::vector<LockedSetting> locked;
  std::optional<LeftOut> left_out;
  std::shared_ptr<const Round> round;  ///< Null unless its activity is a round.
  RoundStatus round_status;
  Tenancy tenancy;
  std::shared_ptr<const Drill> drill;  ///< Null unless its activity is a drill.
};

/// The shot that a strike makes in a bay that is set up so, with gusts of its own. A putt is on the practice green,
/// unless a round or a game then gives it other ground.
inline Shot make_shot(const std::string& bay, const BaySetup& setup, const Strike& strike, ShotId id,
                      std::chrono::system_clock::time_point time) {
  physics::Conditions conditions = setup.conditions;
  conditions.wind = for_shot(conditions.wind, id);
  if (setup.club == Club::pt) conditions.surface = physics::Surface::green;
  if (putts_on_practice_green(setup)) conditions.landscape = practice_green_of(setup);
  return {.id = id,
          .bay = bay,
          .player = setup.player,
          .hand = setup.hand,
          .club = setup.club,
          .equipment = setup.equipment(),
          .time = time,
          .strike = struck_with(*setup.conditions.ball, strike),
          .conditions = std::move(conditions),
          .stance = {.aim_deg = setup.aim_deg}};
}

}  // namespace loftwire::golf
