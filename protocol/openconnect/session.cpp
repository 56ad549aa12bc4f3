#include "protocol/openconnect/session.hpp"

#include <utility>

#include <fmt/core.h>

namespace loftwire::protocol::openconnect {
namespace {

formats::MonitorEvent malformed(std::string reason, std::string_view raw) {
  return {.kind = formats::MonitorEvent::Kind::malformed, .reason = std::move(reason), .raw = std::string(raw)};
}

ReplyQueue::Ack ack_of(const formats::MonitorEvent& report) {
  using Ack = ReplyQueue::Ack;
  if (report.kind == formats::MonitorEvent::Kind::refused || report.kind == formats::MonitorEvent::Kind::malformed)
    return Ack::error;
  if (report.claims_club_data) return Ack::club_data;
  return report.claims_ball_data ? Ack::ball_data : Ack::heartbeat;
}

}  // namespace

std::string answer_to(const formats::MonitorEvent& report) {
  const ReplyQueue::Ack ack = ack_of(report);
  return ack == ReplyQueue::Ack::error ? error_reply(report.reason) : std::string(ReplyQueue::text_of(ack));
}

Session::Session(const Policy& policy, const PlayerInfo& player, Clock::time_point now, formats::Corrector corrector)
    : corrector_(std::move(corrector)),
      terminator_(policy.terminator),
      player_(player),
      gate_(policy, now),
      replies_(policy.reply_gap),
      repeat_ready_at_(now + ready_interval) {
  greet();
}

void Session::feed(std::string_view bytes) {
  if (bytes.empty() || closing_) return;
  repeat_ready_at_.reset();
  framer_.feed(bytes);
}

std::optional<formats::MonitorEvent> Session::next(Clock::time_point now) {
  const std::optional<formats::JsonFrame> frame = framer_.next();
  if (!frame) return closing_ ? abandon_object(now) : std::nullopt;

  if (frame->kind != formats::JsonFrame::Kind::object) end_of_input();
  if (frame->kind == formats::JsonFrame::Kind::http_request) {
    replies_ = ReplyQueue({});
    return malformed("an HTTP request came to the launch monitor's port, which is not the display's", frame->bytes);
  }
  formats::MonitorEvent report =
      frame->kind == formats::JsonFrame::Kind::object
          ? formats::decode_open_connect(frame->bytes, corrector_)
          : malformed(fmt::format("the message is over {} KiB", formats::max_message_bytes / 1024), frame->bytes);
  if (report.kind == formats::MonitorEvent::Kind::shot) apply_gate(report, now);
  answer(report, now);
  return report;
}

std::optional<formats::MonitorEvent> Session::abandon_object(Clock::time_point now) {
  if (!mid_object()) return std::nullopt;
  formats::MonitorEvent report = malformed("the message stopped before its closing brace", framer_.abandon());
  answer(report, now);
  return report;
}

void Session::end_of_input() {
  closing_ = true;
  repeat_ready_at_.reset();
  rearm_at_.reset();
}

void Session::set_player(const PlayerInfo& player) {
  const bool changed = player_reply(player) != player_reply(player_);
  player_ = player;
  if (changed && !closing_) replies_.announce(player_);
}

std::optional<std::string> Session::next_reply(Clock::time_point now) {
  if (repeat_ready_at_ && now >= *repeat_ready_at_) {
    repeat_ready_at_ = now + ready_interval;
    replies_.announce_ready();
  }
  if (rearm_at_ && now >= *rearm_at_) {
    rearm_at_.reset();
    greet();
  }
  std::optional<std::string> reply = replies_.pop(now);
  if (reply) *reply += terminator_;
  return reply;
}

std::optional<Clock::time_point> Session::next_deadline() const {
  std::optional<Clock::time_point> earliest;
  for (const auto& deadline : {replies_.due(), repeat_ready_at_, rearm_at_}) {
    if (deadline && (!earliest || *deadline < *earliest)) earliest = deadline;
  }
  return earliest;
}

void Session::apply_gate(formats::MonitorEvent& report, Clock::time_point now) {
  switch (gate_.judge(report.raw, now)) {
    case ShotGate::Verdict::play: break;
    case ShotGate::Verdict::duplicate: report.kind = formats::MonitorEvent::Kind::duplicate; break;
    case ShotGate::Verdict::too_fast:
      report.kind = formats::MonitorEvent::Kind::refused;
      report.too_fast = true;
      report.reason =
          fmt::format("shots are coming faster than {:g} a second (monitor.max_shots_per_second)", gate_.rate());
      break;
  }
}

void Session::answer(const formats::MonitorEvent& report, Clock::time_point now) {
  const ReplyQueue::Ack ack = ack_of(report);
  ack == ReplyQueue::Ack::error ? replies_.refuse(report.reason) : replies_.acknowledge(ack);
  if (ack == ReplyQueue::Ack::heartbeat) return;
  // Even a malformed message may have been a shot, after which the monitor waits to be armed.
  if (!closing_) rearm_at_ = now + rearm_delay;
}

void Session::greet() {
  replies_.announce(player_);
  replies_.announce_ready();
}

}  // namespace loftwire::protocol::openconnect
