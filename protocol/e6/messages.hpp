#pragma once

#include <string>
#include <string_view>

#include "formats/monitor/json_fields.hpp"
#include "protocol/monitor/monitor_protocol.hpp"

/// The messages of E6 Connect, as open bridges show them. The vendor's own specification was not to be had.
namespace loftwire::protocol::e6 {

/// Reads a `SetBallData` as a shot, or as an unreadable one. A speed of 0 gives a status.
formats::MonitorEvent read_ball_data(const formats::JsonFields& fields);
golf::ClubData read_club_data(const formats::JsonFields& fields);

/// A device's answer to the challenge proves it to the real simulator. We do not look at it, so any challenge will do.
inline constexpr std::string_view handshake_message =
    R"({"Type":"Handshake","Challenge":"LoftwireDoesNotCheckTheAnswerToThisChallenge00000000000000000000",)"
    R"("E6Version":"2, 0, 0, 0","ProtocolVersion":"1.0.0.5","RequiredProtocolVersion":"1.0.0.0"})";
inline constexpr std::string_view authentication_message = R"({"Type":"Authentication","Success":"true"})";

std::string ack_message(std::string_view type, std::string_view details = "Success.");
std::string command_message(std::string_view command);
/// Lengths are in feet, and speeds in feet a second.
std::string shot_complete_message(const monitor::PlayedShot& shot);

}  // namespace loftwire::protocol::e6
