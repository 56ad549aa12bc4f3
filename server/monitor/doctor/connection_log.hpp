#pragma once

#include <chrono>
#include <deque>
#include <optional>
#include <string>

#include "formats/monitor/openconnect_message.hpp"
#include "golf/shot.hpp"
#include "server/net/connection.hpp"

namespace loftwire::server {

/// What the doctor knows of one monitor's connection.
struct ConnectionLog {
  using Time = std::chrono::system_clock::time_point;
  static constexpr std::size_t max_messages = 12;
  static constexpr std::size_t max_raw_bytes = 2048;

  struct Message {
    Time time;
    int count = 1;  ///< Heartbeats in a row make one entry, so that they push no shot out.
    formats::MonitorEvent::Kind kind;
    std::string raw;
    std::string reason;
    physics::Launch launch;
    golf::ShotId shot = 0;
    std::string reply;  ///< Empty while it is left to a simulator that has not answered.
  };

  /// `reply` is empty if a simulator is to give it.
  void hear(const formats::MonitorEvent& report, golf::ShotId shot, std::string reply);
  /// Gives a simulator's reply to the oldest message that lacks one.
  void hear_reply(std::string_view reply);

  int id = 0;
  Endpoints from;
  bool dialled = false;
  Time connected_at;
  std::optional<Time> last_heard;
  Clock::time_point last_shot;  ///< Or when it connected.
  std::string device;
  std::optional<std::string> bay;
  std::string closed;  ///< Why. Empty while it is open.
  std::string relay_to;
  std::string relay_problem;     ///< Empty while the relay is up.
  std::deque<Message> messages;  ///< The newest first.
};

}  // namespace loftwire::server
