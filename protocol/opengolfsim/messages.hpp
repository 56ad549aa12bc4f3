#pragma once

#include <string>
#include <string_view>

#include "protocol/monitor/monitor_protocol.hpp"

/// The messages of OpenGolfSim's developer API. Each of ours also has an Open Connect `Code`, which one connector
/// expects in everything that it reads.
namespace loftwire::protocol::opengolfsim {

struct Message {
  formats::MonitorEvent event;
  bool metric = false;  ///< Its speeds are in m/s.
};

/// Reads one framed object. Bad input gives an event that says so, never an exception.
Message read_message(std::string_view object);
bool has_known_type(std::string_view object);

/// These lack their final newline.
std::string player_message(const monitor::PlayerInfo& player);
std::string result_message(const monitor::PlayedShot& shot, double club_carry_m, bool metric);
std::string error_message(std::string_view reason);
/// For a shot that came again, or has no speed. The API has no such message, but a connector waits for some answer.
inline constexpr std::string_view ack_message = R"({"type":"ack","Code":200})";

}  // namespace loftwire::protocol::opengolfsim
