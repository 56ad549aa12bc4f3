// All that a launch monitor sends on one connection, in Open Connect and in each other protocol.

#include <fmt/core.h>

#include "formats/json/launch.hpp"
#include "physics/simulate.hpp"
#include "protocol/catalogue/protocols.hpp"
#include "protocol/monitor/event_judge.hpp"
#include "protocol/openconnect/session.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

namespace openconnect = protocol::openconnect;

std::string checked_verdict(const formats::MonitorEvent& event, const formats::Verdict& verdict) {
  using Kind = formats::Verdict::Kind;
  if (verdict.kind == Kind::shot || verdict.kind == Kind::duplicate) require_in_range(verdict.strike.launch);
  if (verdict.kind == Kind::refused || verdict.kind == Kind::malformed) require_reason(verdict.reason);
  if (!event.device_id.empty()) require_reason(event.device_id);
  JsonWriter out;
  formats::write_launch(out.begin_array(), verdict.strike.launch);
  formats::write_club_data(out, verdict.strike.club_data);
  const std::string strike = out.end_array().take();
  require(strike.find("null") == std::string::npos, "what was measured is finite", strike);
  return fmt::format("{} {} {} {}\n", static_cast<int>(verdict.kind), strike, verdict.reason, event.device_id);
}

/// Checks the replies that are due, and returns those that answer a message.
std::vector<std::string> due_answers(openconnect::Session& session, openconnect::Clock::time_point now) {
  std::vector<std::string> answers;
  while (const auto output = session.next_output(now)) {
    const std::string& reply = output->bytes;
    require_json(reply);
    require(reply.size() < openconnect::reply_buffer_bytes, "a reply fits a connector's buffer", reply);
    require(openconnect::read_reply(reply).is_answer() == output->is_answer, "an answer is marked as one", reply);
    if (output->is_answer) answers.push_back(reply);
  }
  return answers;
}

std::string monitor_transcript(const Pieces& pieces) {
  const openconnect::Clock::time_point now(std::chrono::hours(1));
  openconnect::Session session({.reply_gap = {}}, now);
  protocol::monitor::RecentShots recent_shots(std::chrono::seconds(5));
  protocol::monitor::EventJudge judge(recent_shots, 10, now);
  std::string transcript;
  const auto drain = [&] {
    while (const auto event = session.next_event()) {
      const formats::Verdict verdict = judge.judge(*event, {"1", event->device_id}, {}, now).verdict;
      session.answer(verdict, {}, now);
      const std::vector<std::string> answers = due_answers(session, now);
      const bool was_http = event->problem.starts_with("an HTTP request");
      require(answers.size() == (was_http ? 0 : 1), "each message gets one answer", event->raw);
      transcript += checked_verdict(*event, verdict);
      if (!was_http) transcript += event->raw + answers.front();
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

std::string transcript_in(const protocol::monitor::ProtocolKind& kind, const Pieces& pieces) {
  const openconnect::Clock::time_point now(std::chrono::hours(1));
  const auto session = kind.make({.reply_gap = {}}, now);
  protocol::monitor::RecentShots recent_shots(std::chrono::seconds(5));
  protocol::monitor::EventJudge judge(recent_shots, 10, now);
  std::string transcript;
  const auto drain = [&] {
    while (const auto event = session->next_event()) {
      const formats::Verdict verdict = judge.judge(*event, {}, {}, now, {.club = golf::Club::pt}).verdict;
      std::optional<protocol::monitor::PlayedShot> shot;
      if (verdict.kind == formats::Verdict::Kind::shot)
        shot = {verdict.strike, golf::Club::pt, physics::outcome_of(verdict.strike.launch, {})};
      session->answer(verdict, shot, now);
      transcript += checked_verdict(*event, verdict);
      while (const auto output = session->next_output(now)) {
        require_json(std::string_view(output->bytes).substr(output->bytes.find('{')));
        transcript += output->bytes;
      }
    }
  };
  for (const std::string_view piece : pieces) {
    session->feed(piece);
    drain();
  }
  session->end_of_input();
  drain();
  require(session->finished(), "a session ends with its input");
  return transcript;
}

void try_protocol(std::string_view id, std::string_view input) {
  const auto& kind = **std::ranges::find(protocol::other_protocols(), id, &protocol::monitor::ProtocolKind::id);
  require_same(transcript_in(kind, {input}), transcript_in(kind, cut_up(input)), "cuts change nothing");
  protocol::mistaken_protocol(input, kind);
}

const Registration e6_target("e6", [](std::string_view input) { try_protocol("e6", input); });
const Registration opengolfsim_target("opengolfsim",
                                      [](std::string_view input) { try_protocol("opengolfsim", input); });
const Registration putting_target("putting", [](std::string_view input) { try_protocol("putting", input); });

const Registration open_connect_target("open_connect", [](std::string_view input) {
  require_same(monitor_transcript({input}), monitor_transcript(cut_up(input)), "cuts change nothing");
});

}  // namespace
}  // namespace loftwire::fuzz
