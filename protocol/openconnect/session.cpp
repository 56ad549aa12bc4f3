#include "protocol/openconnect/session.hpp"

#include <utility>

#include <fmt/core.h>

namespace loftwire::protocol::openconnect {
namespace {

using Claim = formats::OpenConnectMessage::Claim;

formats::OpenConnectMessage malformed(std::string problem, std::string_view raw) {
  return {{.kind = formats::MonitorEvent::Kind::malformed, .raw = std::string(raw), .problem = std::move(problem)}};
}

ReplyQueue::Ack ack_of(Claim claim) {
  if (claim == Claim::nothing) return ReplyQueue::Ack::heartbeat;
  return claim == Claim::club_data ? ReplyQueue::Ack::club_data : ReplyQueue::Ack::ball_data;
}

}  // namespace

Session::Session(const ReplyOptions& options, Clock::time_point now)
    : terminator_(options.terminator), replies_(options.reply_gap), repeat_ready_at_(now + ready_interval) {
  arm();
}

void Session::feed(std::string_view bytes) {
  if (bytes.empty() || closing_) return;
  repeat_ready_at_.reset();
  framer_.feed(bytes);
}

void Session::end_of_input() {
  closing_ = true;
  repeat_ready_at_.reset();
  rearm_at_.reset();
}

std::optional<formats::MonitorEvent> Session::next_event() {
  const std::optional<formats::JsonFrame> frame = framer_.next();
  if (!frame) return closing_ ? abandon_message() : std::nullopt;
  if (frame->kind == formats::JsonFrame::Kind::object) return await_answer(formats::decode_open_connect(frame->bytes));

  end_of_input();
  if (frame->kind == formats::JsonFrame::Kind::too_large) {
    return await_answer(
        malformed(fmt::format("the message is over {} KiB", formats::max_message_bytes / 1024), frame->bytes));
  }
  silenced_ = true;
  replies_ = ReplyQueue({});
  return await_answer(
      malformed("an HTTP request came to the launch monitor's port, which is not the display's", frame->bytes));
}

std::optional<formats::MonitorEvent> Session::abandon_message() {
  if (!mid_message()) return std::nullopt;
  return await_answer(malformed("the message stopped before its closing brace", framer_.abandon()));
}

formats::MonitorEvent Session::await_answer(formats::OpenConnectMessage message) {
  const bool is_heartbeat =
      message.event.kind == formats::MonitorEvent::Kind::status && message.claim == Claim::nothing;
  if (!is_heartbeat) rearm_at_.reset();
  unanswered_.push_back(message.claim);
  replies_.hold_announcements(true);
  return std::move(message.event);
}

std::string Session::answer(const formats::Verdict& verdict, Clock::time_point now) {
  const Claim claim = unanswered_.front();
  skip_answer();
  if (silenced_) return {};
  // Even a malformed message may have been a shot, after which the monitor waits to be armed.
  const bool was_heartbeat = verdict.kind == formats::Verdict::Kind::status && claim == Claim::nothing;
  if (!was_heartbeat && !closing_) rearm_at_ = now + rearm_delay;
  if (verdict.is_error()) {
    replies_.refuse(verdict.reason);
    return error_reply(verdict.reason);
  }
  replies_.acknowledge(ack_of(claim));
  return std::string(ReplyQueue::text_of(ack_of(claim)));
}

void Session::skip_answer() {
  unanswered_.pop_front();
  replies_.hold_announcements(!unanswered_.empty());
}

void Session::set_player(const monitor::PlayerInfo& player) {
  const bool changed = player_reply(player) != player_reply(player_);
  player_ = player;
  if (changed && !closing_) replies_.announce(player_);
}

void Session::arm() {
  replies_.announce(player_);
  replies_.announce_ready();
}

std::optional<monitor::Output> Session::next_output(Clock::time_point now) {
  if (repeat_ready_at_ && now >= *repeat_ready_at_) {
    repeat_ready_at_ = now + ready_interval;
    replies_.announce_ready();
  }
  if (rearm_at_ && now >= *rearm_at_) {
    rearm_at_.reset();
    arm();
  }
  std::optional<monitor::Output> output = replies_.pop(now);
  if (output) output->bytes += terminator_;
  return output;
}

std::optional<Clock::time_point> Session::next_deadline() const {
  return monitor::earliest({replies_.due(), repeat_ready_at_, rearm_at_});
}

bool Session::finished() const {
  return closing_ && framer_.drained() && !framer_.mid_object() && unanswered_.empty() && replies_.empty();
}

}  // namespace loftwire::protocol::openconnect
