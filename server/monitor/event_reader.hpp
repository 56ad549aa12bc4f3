#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "protocol/monitor/monitor_protocol.hpp"
#include "server/core/scheduler.hpp"

namespace loftwire::server {

/// Counts a connection's events from 1.
using EventNumber = std::uint64_t;

struct ReadEvent {
  formats::MonitorEvent event;
  EventNumber number = 0;
  Clock::time_point time;
};

/// Takes events from one connection's protocol, and paces that. It gives up on a message that stays unfinished, and
/// rests when the monitor sends too many messages that play no shot.
class EventReader {
 public:
  /// Each message that plays no shot may become one that displays must not lose, so a flood would disconnect them.
  static constexpr int max_chatter_per_second = 250;

  /// `peer` names the connection in the log.
  EventReader(protocol::monitor::MonitorProtocol& protocol, std::string peer, bool limits_chatter)
      : protocol_(protocol), peer_(std::move(peer)), limits_chatter_(limits_chatter) {}

  void feed(std::string_view bytes);
  std::optional<ReadEvent> next(Clock::time_point now);
  /// The last event played no shot.
  void count_chatter(Clock::time_point now);
  /// No more events will be given.
  void stop();

  /// Whether the connection should not be read now.
  bool paused() const { return stopped_ || resting_; }
  bool stopped() const { return stopped_; }
  /// When next() may give an event although no more bytes have come.
  std::optional<Clock::time_point> deadline() const { return resting_ ? second_ends_ : abandon_at_; }

 private:
  std::optional<formats::MonitorEvent> abandon_if_overdue(Clock::time_point now);

  protocol::monitor::MonitorProtocol& protocol_;
  std::string peer_;
  bool limits_chatter_;
  EventNumber events_ = 0;
  std::optional<Clock::time_point> abandon_at_;  ///< Set while an unfinished message waits for more bytes.
  Clock::time_point second_ends_;                ///< The end of the second in which chatter is being counted.
  int chatter_ = 0;
  bool resting_ = false;  ///< There was too much chatter, so nothing is read until the second ends.
  bool stopped_ = false;
};

}  // namespace loftwire::server
