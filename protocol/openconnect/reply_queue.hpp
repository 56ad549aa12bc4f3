#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

#include "protocol/openconnect/reply.hpp"

namespace loftwire::protocol::openconnect {

using monitor::Clock;

/// The replies that wait to be written on one connection, and when each may go.
///
/// Acknowledgements go first, in the order of their messages; then a 201; then a 202. An acknowledgement is held as
/// one byte, so a sender that floods and reads late still gets them all.
class ReplyQueue {
 public:
  enum class Ack : std::uint8_t { ball_data, club_data, heartbeat, error, error_without_cause };

  /// Past this many unsent acknowledgements, the oldest is discarded.
  static constexpr std::size_t max_acks = 1'000'000;
  /// Past this many unsent 501s, further ones do not say why.
  static constexpr std::size_t max_causes = 1000;
  /// With more replies than this waiting, the gap is dropped: a late acknowledgement makes a connector send again.
  static constexpr std::size_t max_waiting_with_gap = 4;

  explicit ReplyQueue(Clock::duration gap) : gap_(gap) {}

  /// The text of a 200.
  static std::string_view text_of(Ack ack);

  /// Queues a 200. A heartbeat's merges with one that already waits.
  void acknowledge(Ack ack);
  /// Queues a 501.
  void refuse(std::string cause);
  /// Queues a 201, in place of any that waits.
  void announce(const monitor::PlayerInfo& player) { player_ = player; }
  /// Queues a 202, unless one waits.
  void announce_ready() { ready_ = true; }

  /// While this is set no 201 or 202 goes, because an acknowledgement that must come first has yet to be queued.
  void hold_announcements(bool held) { announcements_held_ = held; }

  /// The reply to write now, if one waits and the gap has passed.
  std::optional<monitor::Output> pop(Clock::time_point now);
  /// When pop() will next give a reply, which may be in the past.
  std::optional<Clock::time_point> due() const;
  bool empty() const { return size() == 0; }

 private:
  std::size_t size() const { return acks_.size() + (player_ ? 1 : 0) + (ready_ ? 1 : 0); }
  std::string pop_ack();

  Clock::duration gap_;
  std::optional<Clock::time_point> last_write_;
  std::deque<Ack> acks_;
  std::deque<std::string> causes_;  ///< One for each Ack::error.
  bool heartbeat_waits_ = false;
  std::optional<monitor::PlayerInfo> player_;
  bool ready_ = false;
  bool announcements_held_ = false;
};

}  // namespace loftwire::protocol::openconnect
