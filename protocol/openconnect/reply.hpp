#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "protocol/monitor/monitor_protocol.hpp"

namespace loftwire::protocol::openconnect {

/// One connector reads this many bytes and parses them as a whole reply. Every reply is shorter.
inline constexpr std::size_t reply_buffer_bytes = 256;

// Connectors match these texts exactly.
inline constexpr std::string_view ball_data_reply = R"({"Code":200,"Message":"Ball Data received","Player":null})";
inline constexpr std::string_view club_data_reply =
    R"({"Code":200,"Message":"Club & Ball Data received","Player":null})";
inline constexpr std::string_view heartbeat_reply = R"({"Code":200,"Message":"Heartbeat received","Player":null})";
inline constexpr std::string_view ready_reply = R"({"Code":202,"Message":"GSPro ready","Player":null})";

/// A 201. Its distance is never 0, since some connectors would not arm.
std::string player_reply(const monitor::PlayerInfo& player);

/// A 501. The cause is cut to fit, and reduced to ASCII with no quotes or braces, since connectors frame and parse
/// replies by hand.
std::string error_reply(std::string_view cause);

/// A reply as a monitor reads it.
struct Reply {
  enum Code { accepted = 200, player = 201, ready = 202, first_error = 500 };

  int code = 0;
  std::string message;  ///< Printable, as are the two below.
  std::string hand;     ///< Only in a 201, as is the club.
  std::string club;

  bool is_error() const { return code >= first_error; }
  /// Whether this answers a message, where the others come unprompted.
  bool is_answer() const { return code == accepted || is_error(); }
};

/// Reads one framed reply. Throws InputError if it is not one.
Reply read_reply(std::string_view object);

}  // namespace loftwire::protocol::openconnect
