#include "protocol/openconnect/session.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "formats/monitor/json_fields.hpp"

namespace loftwire::protocol::openconnect {
namespace {

using Claim = formats::OpenConnectMessage::Claim;

ReplyQueue::Ack ack_of(Claim claim) {
  if (claim == Claim::nothing) return ReplyQueue::Ack::heartbeat;
  return claim == Claim::club_data ? ReplyQueue::Ack::club_data : ReplyQueue::Ack::ball_data;
}

bool is_open_connect(std::string_view message) {
  if (!message.starts_with('{')) return false;
  try {
    const formats::JsonFields fields(message);
    return fields.find({}, "ShotDataOptions") != nullptr || fields.find("BallData", "Speed") != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

const monitor::ProtocolKind kind{
    .id = "open_connect",
    .name = "GSPro Open Connect",
    .usual_port = 921,
    .make = [](const ReplyOptions& options, Clock::time_point now) -> std::unique_ptr<monitor::MonitorProtocol> {
      return std::make_unique<Session>(options, now);
    },
    .recognises = is_open_connect};

Session::Session(const ReplyOptions& options, Clock::time_point now)
    : terminator_(options.terminator), replies_(options.reply_gap), repeat_greeting_at_(now + ready_interval) {
  arm();
}

void Session::end_of_input() {
  JsonProtocol::end_of_input();
  repeat_greeting_at_.reset();
  rearm_at_.reset();
}

formats::MonitorEvent Session::read_object(std::string_view object) {
  return await_answer(formats::decode_open_connect(object));
}

formats::MonitorEvent Session::read_fault(formats::MonitorEvent malformed) {
  if (silenced()) replies_ = ReplyQueue({});
  return await_answer({std::move(malformed)});
}

formats::MonitorEvent Session::await_answer(formats::OpenConnectMessage message) {
  using Kind = formats::MonitorEvent::Kind;
  const Kind event = message.event.kind;
  if (event != Kind::status || message.claim != Claim::nothing) rearm_at_.reset();
  if (event == Kind::shot || event == Kind::unreadable_shot) repeat_greeting_at_.reset();
  unanswered_.push_back({message.claim, event == Kind::shot});
  replies_.hold_announcements(true);
  return std::move(message.event);
}

std::string Session::answer(const formats::Verdict& verdict, const std::optional<monitor::PlayedShot>& /*shot*/,
                            Clock::time_point now) {
  const Claim claim = unanswered_.front().claim;
  skip_answer();
  if (silenced()) return {};
  // Even a malformed message may have been a shot, after which the monitor waits to be armed.
  const bool was_heartbeat = verdict.kind == formats::Verdict::Kind::status && claim == Claim::nothing;
  if (!was_heartbeat && !closing()) rearm_at_ = now + rearm_delay;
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
  // A stroke changes the player before its shot is answered. That 201 waits for the re-arming, because a busy bridge
  // would read it together with the 200, and then never arm its device again.
  const bool by_stroke = std::ranges::any_of(unanswered_, &Unanswered::is_shot);
  if (changed && !by_stroke && !closing()) replies_.announce(player_);
}

void Session::arm() {
  replies_.announce(player_);
  replies_.announce_ready();
}

std::optional<monitor::Output> Session::next_output(Clock::time_point now) {
  if (repeat_greeting_at_ && now >= *repeat_greeting_at_) {
    repeat_greeting_at_ = now + ready_interval;
    if (!rearm_at_) arm();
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
  return monitor::earliest({replies_.due(), repeat_greeting_at_, rearm_at_});
}

}  // namespace loftwire::protocol::openconnect
