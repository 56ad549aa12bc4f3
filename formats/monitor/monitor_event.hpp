#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "formats/monitor/measured_launch.hpp"
#include "golf/strike.hpp"

namespace loftwire::formats {

inline constexpr std::size_t max_device_id_bytes = 64;

/// What a launch monitor said in one message, in any protocol. It is in SI units and our own signs, and has been
/// neither corrected nor checked against any range.
struct MonitorEvent {
  enum class Kind {
    shot,
    club_data,        ///< Club data alone, which belongs to the device's last shot.
    status,           ///< Nothing to play: a heartbeat, a change of readiness, or a ball speed of 0.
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
  LaunchNames names;      ///< What the protocol calls each value of the launch.
  double sent_speed = 0;  ///< The ball speed as the bare number that was sent, which may be in the wrong unit.
  golf::ClubData club_data;
  std::optional<double> carry_m;  ///< The monitor's own estimate.
  std::string shot_number;        ///< The monitor's own count, as it was written.
};

}  // namespace loftwire::formats
