#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "protocol/monitor/event_judge.hpp"
#include "server/net/connection.hpp"

namespace loftwire::server {

/// What the doctor knows of one monitor's connection.
struct ConnectionLog {
  using Time = std::chrono::system_clock::time_point;
  static constexpr std::size_t max_messages = 12;
  static constexpr std::size_t max_raw_bytes = 2048;

  struct Message {
    std::uint64_t number = 0;  ///< Its place among all messages of the connection.
    Time time;
    int count = 1;  ///< Heartbeats in a row make one entry, so that they push no shot out.
    formats::Verdict::Kind kind;
    std::string raw;
    std::string reason;
    physics::Launch launch;
    loftwire::protocol::monitor::SharedShotId shot;  ///< Null unless it was played.
    std::string reply;  ///< Empty until it has been answered, by us or by another simulator.
  };

  void hear(std::uint64_t number, std::string_view raw, const loftwire::protocol::monitor::Judgement& judgement);
  /// Gives our own reply to the message of that number, if it is still kept.
  void note_reply(std::uint64_t number, std::string reply);
  /// Gives a simulator's reply to the oldest message that lacks one.
  void note_simulator_reply(std::string_view reply);

  int id = 0;
  const loftwire::protocol::monitor::ProtocolKind* protocol = nullptr;
  const loftwire::protocol::monitor::ProtocolKind* mistaken_protocol =
      nullptr;  ///< That of its last message, if it is another.
  Endpoints from;
  bool dialled = false;
  bool is_monitor = true;  ///< False while it may be a button box or a scoreboard.
  bool cured = false;      ///< It came to the wrong port, and has since played a shot at the right one.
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
