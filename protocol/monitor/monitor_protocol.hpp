#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "formats/monitor/verdict.hpp"
#include "golf/club.hpp"
#include "physics/trajectory.hpp"
#include "protocol/monitor/clock.hpp"

namespace loftwire::protocol::monitor {

/// The silence, counted only while reading, after which the caller should abandon an unfinished message.
inline constexpr std::chrono::seconds unfinished_timeout{2};

/// What a monitor is told about the player.
struct PlayerInfo {
  golf::Hand hand = golf::Hand::right;
  golf::Club club = golf::Club::dr;
  double distance_m = 0;  ///< To the target, or 0 if there is none.
  std::string name;
  double club_carry_m = 0;  ///< Of the bay's bag. It is 0 for Open Connect, which has no use for it.
  physics::Vec3 ball;       ///< Where it lies.

  bool operator==(const PlayerInfo&) const = default;
};

/// What a monitor may be told about a shot that has been played and saved.
struct PlayedShot {
  golf::Strike strike;
  golf::Club club = golf::Club::dr;
  physics::Outcome outcome;
  double rest_offline_m = 0;  ///< Right of the aim line.
  double to_target_m = 0;     ///< From where it came to rest.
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

  /// Queues the answer to the oldest event that has had none, and returns its text. `shot` is set if it was played.
  virtual std::string answer(const formats::Verdict& verdict, const std::optional<PlayedShot>& shot,
                             Clock::time_point now) = 0;
  /// Leaves the oldest event that has had no answer to another simulator.
  virtual void skip_answer() = 0;
  /// Tells the monitor of the player, if that differs from what it was last told.
  virtual void set_player(const PlayerInfo& player) = 0;
  /// Tells the monitor that it may send a shot.
  virtual void arm() = 0;
  /// Tells it of a shot in its bay that came from elsewhere, if the protocol has a way to.
  virtual void announce_shot(const PlayedShot& /*shot*/) {}
  /// Likewise of why a button or a change of club did nothing.
  virtual void announce_error(std::string_view /*reason*/) {}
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

struct ReplyOptions {
  /// The pause between writes. Shorter risks two replies in one read; longer delays acknowledgements.
  Clock::duration reply_gap = std::chrono::milliseconds(100);
  /// What follows each reply in Open Connect. Most connectors need nothing there.
  std::string terminator;
};

/// All that the rest of the program knows of a protocol. protocol/catalogue lists them.
struct ProtocolKind {
  std::string_view id;    ///< Its port is the setting "monitor.ID_port". Open Connect alone has "monitor.ports".
  std::string_view name;  ///< As it stands in a sentence.
  int usual_port = 0;
  std::string_view device_id;    ///< What its devices are called, if they give no name themselves.
  bool joins_a_monitor = false;  ///< Its device plays in the bay of a full-swing monitor, and has none of its own.
  bool has_bystanders = false;   ///< A client may be a button box or a scoreboard, which never sends a shot.
  std::unique_ptr<MonitorProtocol> (*make)(const ReplyOptions& options, Clock::time_point now) = nullptr;
  /// Whether a message is plainly of this protocol, on whichever port it came.
  bool (*recognises)(std::string_view message) = nullptr;
};

}  // namespace loftwire::protocol::monitor
