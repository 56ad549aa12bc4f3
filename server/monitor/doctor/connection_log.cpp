#include "server/monitor/doctor/connection_log.hpp"

#include <algorithm>

namespace loftwire::server {

void ConnectionLog::hear(const formats::MonitorEvent& report, golf::ShotId shot, std::string reply) {
  using Kind = formats::MonitorEvent::Kind;
  int count = 1;
  if (report.kind == Kind::status && !messages.empty() && messages.front().kind == Kind::status) {
    count += std::min(messages.front().count, 1'000'000'000);
    messages.pop_front();
  }
  messages.push_front({std::chrono::system_clock::now(), count, report.kind, report.raw.substr(0, max_raw_bytes),
                       report.reason, report.strike.launch, shot, std::move(reply)});
  if (messages.size() > max_messages) messages.pop_back();
  if (shot != 0) last_shot = Clock::now();
}

void ConnectionLog::hear_reply(std::string_view reply) {
  // Some simulators do not answer heartbeats, so those are the last to be given a reply.
  for (const bool heartbeats_too : {false, true}) {
    const auto lacking = std::find_if(messages.rbegin(), messages.rend(), [&](const Message& message) {
      return message.reply.empty() && (heartbeats_too || message.kind != formats::MonitorEvent::Kind::status);
    });
    if (lacking == messages.rend()) continue;
    lacking->reply = reply.substr(0, max_raw_bytes);
    return;
  }
}

}  // namespace loftwire::server
