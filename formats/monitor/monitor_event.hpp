#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "formats/monitor/measured_launch.hpp"
#include "golf/club.hpp"
#include "golf/strike.hpp"

namespace loftwire::formats {

inline constexpr std::size_t max_device_id_bytes = 64;

/// A button of a control box.
struct Button {
  enum class Command {
    aim_left,
    aim_right,
    target_farther,
    target_nearer,
    longer_club,
    shorter_club,
    mulligan,
    drop,
    rehit
  };
  /// A button that is held acts at once, and then again and again until it is released.
  enum class Action { press, hold, release };

  Command command = Command::aim_left;
  Action action = Action::press;
};

/// What a launch monitor said in one message, in any protocol. It is in SI units and our own signs, and has been
/// neither corrected nor checked against any range.
struct MonitorEvent {
  enum class Kind {
    shot,
    club_data,        ///< Club data alone, which belongs to the device's last shot.
    status,           ///< Nothing to play: a heartbeat, a change of readiness or club, a button, or a ball speed of 0.
    unreadable_shot,  ///< A shot with junk in place of a value that the flight needs.
    malformed,        ///< Not a message at all.
  };

  Kind kind = Kind::status;
  std::string raw;        ///< The message as it was sent.
  std::string problem;    ///< Why it is unreadable or malformed, in printable words that a golfer understands.
  std::string device_id;  ///< Printable, and empty if none was sent.
  std::optional<bool> ready;
  std::optional<bool> ball_detected;

  MeasuredLaunch launch;
  LaunchNames names;           ///< What the protocol calls each value of the launch.
  double sent_speed = 0;       ///< The ball speed as the bare number that was sent, which may be in the wrong unit.
  bool states_metric = false;  ///< The message says that its speeds are in m/s.
  golf::ClubData club_data;
  std::optional<double> carry_m;   ///< The monitor's own estimate.
  std::string shot_number;         ///< The monitor's own count, as it was written.
  std::optional<golf::Club> club;  ///< In a shot, that shot's. In a status, the one to select.
  std::optional<Button> button;    ///< Only in a status.
  std::string note;                ///< What a status that is more than a heartbeat does, in printable words.
  /// It was measured on the ground after its skid, so it counts only with the putter, and starts rolling.
  bool is_rolling_putt = false;
};

}  // namespace loftwire::formats
