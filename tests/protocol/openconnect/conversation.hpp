#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "protocol/openconnect/session.hpp"

namespace loftwire::protocol::openconnect {

inline std::string shot_at(double speed_mph) {
  return fmt::format(R"({{"BallData":{{"Speed":{},"VLA":12,"TotalSpin":2800}}}})", speed_mph);
}

/// Drives a Session as a server would, on a clock of its own, and notes what comes out.
struct Conversation {
  struct Written {
    long at_ms = 0;
    int code = 0;
    std::string text;
  };

  explicit Conversation(const Policy& policy = {}) : session(policy, {}, start) { flush(); }

  /// Feeds bytes without writing, as when the peer is not reading.
  void receive(std::string_view bytes) {
    session.feed(bytes);
    while (auto report = session.next(now)) reports.push_back(*report);
  }

  void send(std::string_view bytes) {
    receive(bytes);
    flush();
  }

  void flush() {
    while (auto reply = session.next_reply(now)) {
      written.push_back({(now - start) / std::chrono::milliseconds(1), read_reply(*reply).code, *reply});
    }
  }

  /// Lets time pass, waking only when the session asks.
  void wait(Clock::duration duration) {
    const Clock::time_point until = now + duration;
    for (auto wake = session.next_deadline(); wake && *wake <= until; wake = session.next_deadline()) {
      now = std::max(now, *wake);
      flush();
    }
    now = until;
    if (duration < unfinished_timeout) return;
    if (auto report = session.abandon_object(now)) reports.push_back(*report);
    flush();
  }

  /// Lets the greeting go by, forgets it, and counts time from here.
  void skip_greeting() {
    wait(std::chrono::seconds(1));
    written.clear();
    start = now;
  }

  /// Each reply as "CODE@MILLISECONDS".
  std::vector<std::string> timeline() const {
    std::vector<std::string> entries;
    entries.reserve(written.size());
    for (const Written& reply : written) entries.push_back(fmt::format("{}@{}", reply.code, reply.at_ms));
    return entries;
  }

  std::vector<int> answer_codes() const {
    std::vector<int> codes;
    for (const Written& reply : written) {
      if (Reply{.code = reply.code}.is_answer()) codes.push_back(reply.code);
    }
    return codes;
  }

  std::vector<formats::MonitorEvent::Kind> kinds() const {
    std::vector<formats::MonitorEvent::Kind> all;
    all.reserve(reports.size());
    for (const formats::MonitorEvent& report : reports) all.push_back(report.kind);
    return all;
  }

  Clock::time_point start{std::chrono::hours(1)};
  Clock::time_point now = start;
  Session session;
  std::vector<formats::MonitorEvent> reports;
  std::vector<Written> written;
};

}  // namespace loftwire::protocol::openconnect
