#include "server/monitor/doctor/connection_log.hpp"

#include <algorithm>

namespace loftwire::server {

void ConnectionLog::hear(std::uint64_t number, std::string_view raw,
                         const loftwire::protocol::monitor::Judgement& judgement) {
  using Kind = formats::Verdict::Kind;
  const formats::Verdict& verdict = judgement.verdict;
  int count = 1;
  if (verdict.kind == Kind::status && !messages.empty() && messages.front().kind == Kind::status &&
      messages.front().reason == verdict.reason) {
    count += std::min(messages.front().count, 1'000'000'000);
    messages.pop_front();
  }
  const bool played = verdict.kind == Kind::shot;
  messages.push_front({number, std::chrono::system_clock::now(), count, verdict.kind,
                       std::string(raw.substr(0, max_raw_bytes)), verdict.reason, verdict.strike.launch,
                       played ? judgement.shot : nullptr});
  if (messages.size() > max_messages) messages.pop_back();
  if (played) last_shot = Clock::now();
}

void ConnectionLog::note_reply(std::uint64_t number, std::string reply) {
  const auto found = std::ranges::find(messages, number, &Message::number);
  if (found != messages.end()) found->reply = std::move(reply);
}

void ConnectionLog::note_simulator_reply(std::string_view reply) {
  // Some simulators do not answer heartbeats, so those are the last to be given a reply.
  for (const bool heartbeats_too : {false, true}) {
    const auto lacking = std::find_if(messages.rbegin(), messages.rend(), [&](const Message& message) {
      return message.reply.empty() && (heartbeats_too || message.kind != formats::Verdict::Kind::status);
    });
    if (lacking == messages.rend()) continue;
    lacking->reply = reply.substr(0, max_raw_bytes);
    return;
  }
}

}  // namespace loftwire::server
