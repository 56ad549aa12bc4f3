#include "protocol/openconnect/reply_queue.hpp"

#include <utility>

namespace loftwire::protocol::openconnect {

void ReplyQueue::acknowledge(Ack ack) {
  if (ack == Ack::heartbeat && std::exchange(heartbeat_waits_, true)) return;
  acks_.push_back(ack);
  if (acks_.size() > max_acks) pop_ack();
}

void ReplyQueue::refuse(std::string cause) {
  const bool has_room = causes_.size() < max_causes;
  if (has_room) causes_.push_back(std::move(cause));
  acknowledge(has_room ? Ack::error : Ack::error_without_cause);
}

std::optional<monitor::Output> ReplyQueue::pop(Clock::time_point now) {
  const std::optional<Clock::time_point> when = due();
  if (!when || now < *when) return std::nullopt;
  last_write_ = now;
  if (!acks_.empty()) return monitor::Output{pop_ack(), true};
  if (const auto player = std::exchange(player_, std::nullopt)) return monitor::Output{player_reply(*player)};
  ready_ = false;
  return monitor::Output{std::string(ready_reply)};
}

std::optional<Clock::time_point> ReplyQueue::due() const {
  if (empty() || (acks_.empty() && announcements_held_)) return std::nullopt;
  if (!last_write_ || size() > max_waiting_with_gap) return Clock::time_point{};
  return *last_write_ + gap_;
}

std::string ReplyQueue::pop_ack() {
  const Ack ack = acks_.front();
  acks_.pop_front();
  if (ack == Ack::heartbeat) heartbeat_waits_ = false;
  if (ack == Ack::error_without_cause) return error_reply("refused; too many replies were left unread to say why");
  if (ack != Ack::error) return std::string(text_of(ack));
  std::string reply = error_reply(causes_.front());
  causes_.pop_front();
  return reply;
}

std::string_view ReplyQueue::text_of(Ack ack) {
  if (ack == Ack::heartbeat) return heartbeat_reply;
  return ack == Ack::club_data ? club_data_reply : ball_data_reply;
}

}  // namespace loftwire::protocol::openconnect
