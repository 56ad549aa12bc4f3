#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "formats/monitor/monitor_event.hpp"

namespace loftwire::formats {

/// Our own addition to a shot, which names its club. Open Connect has no way to.
inline constexpr std::string_view own_club_key = "LoftwireClub";

/// One JSON object from an Open Connect monitor.
struct OpenConnectMessage {
  /// What its flags say that it holds. That chooses the words of its acknowledgement.
  enum class Claim : std::uint8_t { nothing, ball_data, club_data };

  MonitorEvent event;
  Claim claim = Claim::nothing;
};

/// Reads one framed object. Bad input gives an event that says so, never an exception.
OpenConnectMessage decode_open_connect(std::string_view object);

/// A shot as a monitor would send it. What was not measured is left out.
std::string encode_open_connect(const MeasuredLaunch& launch, std::string_view device_id, std::int64_t shot_number,
                                const golf::ClubData& club = {});

}  // namespace loftwire::formats
