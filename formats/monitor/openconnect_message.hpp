#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "formats/monitor/measured_launch.hpp"
#include "golf/corrections.hpp"
#include "golf/strike.hpp"

namespace loftwire::formats {

inline constexpr std::size_t max_device_id_bytes = 64;

/// What one object from a monitor amounts to.
struct MonitorEvent {
  enum class Kind {
    shot,
    club_data,  ///< Club data alone, which belongs to the last shot.
    status,     ///< Nothing to play: a heartbeat, a change of readiness, or a ball speed of 0.
    duplicate,  ///< A shot that was sent again, byte for byte.
    ignored,    ///< A shot below its device's minimum speed. It is acknowledged, so that it is not sent again.
    refused,    ///< A shot that is not played.
    malformed,  ///< Not a message at all.
  };

  Kind kind = Kind::status;
  golf::Strike strike;    ///< All of it for a shot or a duplicate; only its club_data for club data.
  std::string reason;     ///< Why it is refused or malformed. Printable, and in words that a golfer understands.
  std::string device_id;  ///< Printable. Empty if none was sent.
  std::optional<bool> ready;
  std::optional<bool> ball_detected;
  bool claims_ball_data = false;  ///< As flagged, unless the message is a mere heartbeat.
  bool claims_club_data = false;
  bool too_fast = false;    ///< It is refused only for the rate of shots.
  std::string shot_number;  ///< As it was written.
  double sent_speed = 0;    ///< The number in `Speed`.
  std::string raw;
};

/// Gives the corrections for a DeviceID, which is empty if the message has none.
using Corrector = std::function<golf::Corrections(const std::string& device_id)>;

/// Reads one framed object. Bad input is a report of its own, never an exception.
MonitorEvent decode_open_connect(std::string_view object, const Corrector& corrector = {});

/// A shot as a monitor would send it. What was not measured is left out.
std::string encode_open_connect(const MeasuredLaunch& launch, std::string_view device_id, std::int64_t shot_number);

}  // namespace loftwire::formats
