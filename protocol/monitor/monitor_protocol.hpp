#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/monitor/verdict.hpp"
#include "golf/club.hpp"
#include "protocol/monitor/clock.hpp"

namespace loftwire::protocol::monitor {

/// The silence, counted only while reading, after which the caller should abandon an unfinished message.
inline constexpr std::chrono::seconds unfinished_timeout{2};

/// What a monitor is told about the player.
struct PlayerInfo {
  golf::Hand hand = golf::Hand::right;
  golf::Club club = golf::Club::dr;
  double distance_m = 0;  ///< To the target, or 0 if there is none.

  bool operator==(const PlayerInfo&) const = default;
};

/// Bytes for the monitor, to go in a write of their own.
struct Output {
  std::string bytes;
  bool is_answer = false;  ///< It answers a message, where other output comes unprompted.
};

/// The simulator's side of one launch monitor's connection. It turns bytes into events, and turns verdicts and news of
/// the bay into bytes. It has no socket and no clock, and it judges nothing.
///
/// The reader calls feed(), and then next_event() until that gives nothing. Each event later gets one call of answer()
/// or skip_answer(), in the order of the events. The writer writes what next_output() gives, and sleeps until
/// next_deadline() or until any other call has been made.
class MonitorProtocol {
 public:
  virtual ~MonitorProtocol() = default;

  virtual void feed(std::string_view bytes) = 0;
  /// The monitor will send no more. next_event() still gives what was fed, including an unfinished last message.
  virtual void end_of_input() = 0;
  /// The event of the next whole message. The caller may pause between events.
  virtual std::optional<formats::MonitorEvent> next_event() = 0;
  /// Gives up on the unfinished message, if there is one, and returns it as a malformed event.
  virtual std::optional<formats::MonitorEvent> abandon_message() = 0;
  /// Whether next_event() stopped for want of the rest of a message.
  virtual bool mid_message() const = 0;
  /// How many of the last bytes fed belong to events that have yet to be given.
  virtual std::size_t unread_bytes() const = 0;

  /// Queues the answer to the oldest event that has had none, and returns its text.
  virtual std::string answer(const formats::Verdict& verdict, Clock::time_point now) = 0;
  /// Leaves the oldest event that has had no answer to another simulator.
  virtual void skip_answer() = 0;
  /// Tells the monitor of the player, if that differs from what it was last told.
  virtual void set_player(const PlayerInfo& player) = 0;
  /// Tells the monitor that it may send a shot.
  virtual void arm() = 0;
  /// The last words for a monitor that cannot be served, to be written at once.
  virtual std::string refusal(std::string_view reason) const = 0;

  virtual std::optional<Output> next_output(Clock::time_point now) = 0;
  /// When next_output() should next be called, which may be in the past.
  virtual std::optional<Clock::time_point> next_deadline() const = 0;

  /// Whether further input is ignored, because the input has ended or cannot be followed any more.
  virtual bool closing() const = 0;
  /// Whether it is closing, and has nothing left to give, to answer or to write.
  virtual bool finished() const = 0;
};

}  // namespace loftwire::protocol::monitor
