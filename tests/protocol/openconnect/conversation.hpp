#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "protocol/monitor/event_judge.hpp"
#include "protocol/openconnect/session.hpp"

namespace loftwire::protocol::openconnect {

inline std::string shot_at(double speed_mph) {
  return fmt::format(R"({{"BallData":{{"Speed":{},"VLA":12,"TotalSpin":2800}}}})", speed_mph);
}

/// Drives a Session as a server would, on a clock of its own, and notes what comes out.
struct Conversation {
  struct Written {
    std::int64_t at_ms = 0;
    int code = 0;
    std::string text;
  };

  /// An event with what became of it.
  struct Judged : formats::Verdict {
    std::string raw;
  };

  struct Limits {
    Clock::duration duplicate_window;
    double max_shots_per_second;
  };

  explicit Conversation(const ReplyOptions& options = {}, const Limits& limits = {std::chrono::seconds(5), 10})
      : session(options, start),
        recent_shots(limits.duplicate_window),
        judge(recent_shots, limits.max_shots_per_second, start) {
    flush();
  }

  void judge_and_answer(const formats::MonitorEvent& event) {
    verdicts.push_back({judge.judge(event, {}, {}, now).verdict, event.raw});
    session.answer(verdicts.back(), {}, now);
  }

  /// Feeds bytes without writing, as when the peer is not reading.
  void receive(std::string_view bytes) {
    session.feed(bytes);
    while (const auto event = session.next_event()) judge_and_answer(*event);
  }

  void send(std::string_view bytes) {
    receive(bytes);
    flush();
  }

  void flush() {
    while (const auto output = session.next_output(now)) {
      written.push_back({(now - start) / std::chrono::milliseconds(1), read_reply(output->bytes).code, output->bytes});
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
    if (duration < monitor::unfinished_timeout) return;
    if (const auto event = session.abandon_message()) judge_and_answer(*event);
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

  std::vector<formats::Verdict::Kind> kinds() const {
    std::vector<formats::Verdict::Kind> all;
    all.reserve(verdicts.size());
    for (const Judged& verdict : verdicts) all.push_back(verdict.kind);
    return all;
  }

  Clock::time_point start{std::chrono::hours(1)};
  Clock::time_point now = start;
  Session session;
  monitor::RecentShots recent_shots;
  monitor::EventJudge judge;
  std::vector<Judged> verdicts;
  std::vector<Written> written;
};

}  // namespace loftwire::protocol::openconnect
