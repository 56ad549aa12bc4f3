#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "formats/monitor/json_framer.hpp"
#include "formats/monitor/openconnect_message.hpp"
#include "protocol/openconnect/policy.hpp"
#include "protocol/openconnect/reply_queue.hpp"
#include "protocol/openconnect/shot_gate.hpp"

namespace loftwire::protocol::openconnect {

/// The silence, counted only while reading, after which the caller should abandon an unfinished object.
inline constexpr std::chrono::seconds unfinished_timeout{2};
/// From the last ball or club message to the 201 and 202 that arm the monitor again. Sooner can freeze a Square.
inline constexpr std::chrono::seconds rearm_delay{3};
/// How often the 202 is repeated to a client that has sent nothing.
inline constexpr std::chrono::seconds ready_interval{10};

/// The 200 or 501 that a session gives a message.
std::string answer_to(const formats::MonitorEvent& report);

/// The simulator's side of one Open Connect connection. It is told what happened and when, and says what to do.
///
/// The reader calls feed(), then next() until it gives nothing. The writer writes what next_reply() gives, each in a
/// write of its own, and sleeps until next_deadline() or until any other call has been made.
class Session {
 public:
  /// Queues the greeting.
  Session(const Policy& policy, const PlayerInfo& player, Clock::time_point now, formats::Corrector corrector = {});

  void feed(std::string_view bytes);

  /// Reports on the next whole object and queues its acknowledgement. The caller may pause between objects.
  std::optional<formats::MonitorEvent> next(Clock::time_point now);

  /// Whether next() stopped for want of the rest of an object.
  bool mid_object() const { return framer_.mid_object(); }

  /// How many of the last bytes fed belong to messages that next() has yet to report.
  std::size_t unreported_bytes() const { return framer_.held(); }

  /// Gives up on the unfinished object, if there is one, and queues its 501.
  std::optional<formats::MonitorEvent> abandon_object(Clock::time_point now);

  /// The peer will send no more. next() still reports what was fed, including an unfinished last object.
  void end_of_input();

  /// Queues a 201 if this differs from what the monitor was last told.
  void set_player(const PlayerInfo& player);

  /// Queues a 201 and a 202, which arm a monitor.
  void greet();

  /// How many acknowledgements have ever been queued, and how many of those have left the queue.
  std::uint64_t acks_queued() const { return replies_.acks_queued(); }
  std::uint64_t acks_gone() const { return replies_.acks_gone(); }

  /// The number of the acknowledgement that next() has just queued for a shot.
  std::uint64_t last_ack() const { return replies_.acks_queued() - 1; }
  /// Keeps back that acknowledgement and all later replies, until this is called with a later number or none.
  void hold_acks_from(std::optional<std::uint64_t> number) { replies_.hold_from(number); }

  std::optional<std::string> next_reply(Clock::time_point now);

  /// When next_reply() should next be called, which may be in the past.
  std::optional<Clock::time_point> next_deadline() const;

  /// Whether reading should stop: the input ended, held an oversized object, or opened with an HTTP request.
  bool closing() const { return closing_; }

  /// Whether the session is closing and has nothing left to report or write.
  bool finished() const { return closing_ && framer_.drained() && !framer_.mid_object() && replies_.empty(); }

 private:
  void apply_gate(formats::MonitorEvent& report, Clock::time_point now);
  void answer(const formats::MonitorEvent& report, Clock::time_point now);

  formats::Corrector corrector_;
  std::string terminator_;
  PlayerInfo player_;
  formats::JsonFramer framer_;
  ShotGate gate_;
  ReplyQueue replies_;
  std::optional<Clock::time_point> repeat_ready_at_;
  std::optional<Clock::time_point> rearm_at_;
  bool closing_ = false;
};

}  // namespace loftwire::protocol::openconnect
