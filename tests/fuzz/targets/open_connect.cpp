// All that a launch monitor sends on one connection.

#include <fmt/core.h>

#include "formats/json/launch.hpp"
#include "protocol/openconnect/session.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

namespace openconnect = protocol::openconnect;

std::string checked_report(const formats::MonitorEvent& report) {
  using Kind = formats::MonitorEvent::Kind;
  if (report.kind == Kind::shot || report.kind == Kind::duplicate) require_in_range(report.strike.launch);
  if (report.kind == Kind::refused || report.kind == Kind::malformed) require_reason(report.reason);
  if (!report.device_id.empty()) require_reason(report.device_id);
  JsonWriter out;
  formats::write_launch(out.begin_array(), report.strike.launch);
  formats::write_club_data(out, report.strike.club_data);
  const std::string strike = out.end_array().take();
  require(strike.find("null") == std::string::npos, "what was measured is finite", strike);
  return fmt::format("{} {} {} {}\n", static_cast<int>(report.kind), strike, report.reason, report.device_id);
}

/// Checks the replies that are due, and returns those that answer a message.
std::vector<std::string> due_answers(openconnect::Session& session, openconnect::Clock::time_point now) {
  std::vector<std::string> answers;
  while (const auto reply = session.next_reply(now)) {
    require_json(*reply);
    require(reply->size() < openconnect::reply_buffer_bytes, "a reply fits a connector's buffer", *reply);
    if (openconnect::read_reply(*reply).is_answer()) answers.push_back(*reply);
  }
  return answers;
}

std::string monitor_transcript(const Pieces& pieces) {
  const openconnect::Clock::time_point now(std::chrono::hours(1));
  openconnect::Session session({.reply_gap = {}}, {}, now);
  std::string transcript;
  const auto drain = [&] {
    while (const auto report = session.next(now)) {
      const std::vector<std::string> answers = due_answers(session, now);
      const bool was_http = report->reason.starts_with("an HTTP request");
      require(answers.size() == (was_http ? 0 : 1), "each message gets one answer", report->raw);
      transcript += checked_report(*report);
      if (!was_http) transcript += report->raw + answers.front();
    }
  };
  for (const std::string_view piece : pieces) {
    session.feed(piece);
    drain();
  }
  session.end_of_input();
  drain();
  require(due_answers(session, now).empty(), "nothing is answered twice");
  require(session.finished(), "a session ends with its input");
  return transcript;
}

const Registration open_connect_target("open_connect", [](std::string_view input) {
  require_same(monitor_transcript({input}), monitor_transcript(cut_up(input)), "cuts change nothing");
});

}  // namespace
}  // namespace loftwire::fuzz
