// What every protocol but Open Connect must do, tried with the cases of tests/data/ID-cases.jsonl.

#include <fstream>
#include <random>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "protocol/catalogue/protocols.hpp"
#include "protocol/monitor/event_judge.hpp"

namespace loftwire::protocol::monitor {
namespace {

using std::chrono::milliseconds;
using testing::ElementsAre;

/// A reply's type, or for HTTP its status and result.
std::string gist_of(const std::string& reply) {
  const nlohmann::json json = nlohmann::json::parse(reply.substr(reply.find('{')));
  if (reply.starts_with("HTTP/")) return reply.substr(9, 4) + json.at("result").get<std::string>();
  return json.value("SubType", json.value("Type", json.value("type", "")));
}

/// Drives a protocol as a server would, on a clock of its own, with the putter selected.
struct Exchange {
  explicit Exchange(const ProtocolKind& kind) : session(kind.make({}, now)) {}

  void send(std::string_view bytes) {
    session->feed(bytes);
    while (const auto event = session->next_event()) answer(*event);
    wait({});
  }

  void answer(const formats::MonitorEvent& event) {
    const formats::Verdict verdict = judge.judge(event, {}, {}, now, {.club = golf::Club::pt}).verdict;
    const bool played = verdict.kind == formats::Verdict::Kind::shot;
    if (played) shots.push_back(verdict.strike.launch);
    transcript +=
        fmt::format("{} {} {}\n", static_cast<int>(verdict.kind), verdict.reason, verdict.strike.launch.speed_mps);
    session->answer(verdict, played ? std::optional(PlayedShot{verdict.strike}) : std::nullopt, now);
  }

  void wait(Clock::duration duration) {
    const Clock::time_point until = now + duration;
    for (auto wake = session->next_deadline(); wake && *wake <= until; wake = session->next_deadline()) {
      now = std::max(now, *wake);
      while (const auto output = session->next_output(now)) {
        replies.push_back(gist_of(output->bytes));
        timeline.push_back(fmt::format("{}@{}", replies.back(), (now - start) / milliseconds(1)));
      }
    }
    now = until;
  }

  void finish() {
    session->end_of_input();
    send({});
    wait(std::chrono::hours(1));
    EXPECT_TRUE(session->finished());
  }

  const Clock::time_point start{std::chrono::hours(1)};
  Clock::time_point now = start;
  std::unique_ptr<MonitorProtocol> session;
  RecentShots recent_shots{std::chrono::seconds(5)};
  EventJudge judge{recent_shots, 0, start};
  std::vector<physics::Launch> shots;
  std::vector<std::string> replies;
  std::vector<std::string> timeline;
  std::string transcript;
};

const ProtocolKind& kind_with_id(std::string_view id) {
  return **std::ranges::find(other_protocols(), id, &ProtocolKind::id);
}

class EachProtocol : public testing::TestWithParam<const ProtocolKind*> {
 protected:
  static std::vector<nlohmann::json> cases() {
    std::ifstream file(fmt::format("{}/tests/data/{}-cases.jsonl", LOFTWIRE_SOURCE_DIR, GetParam()->id));
    std::vector<nlohmann::json> all;
    for (std::string line; std::getline(file, line);) all.push_back(nlohmann::json::parse(line));
    EXPECT_GE(all.size(), 12);
    return all;
  }
};

void expect_shots(const std::vector<physics::Launch>& shots, const nlohmann::json& wanted) {
  ASSERT_EQ(shots.size(), wanted.size());
  for (std::size_t i = 0; i < shots.size(); ++i) {
    const physics::Launch& shot = shots[i];
    EXPECT_THAT(
        (std::vector{shot.speed_mps / physics::units::mph, shot.vla_deg, shot.hla_deg, shot.spin_rpm, shot.axis_deg}),
        testing::Pointwise(testing::DoubleNear(0.01), wanted[i].get<std::vector<double>>()));
  }
}

TEST_P(EachProtocol, GivesTheShotsAndRepliesOfItsWireCases) {
  for (const nlohmann::json& wire_case : cases()) {
    SCOPED_TRACE(wire_case["name"].get<std::string>());
    Exchange talk(*GetParam());
    for (const std::string write : wire_case["writes"]) {
      const std::size_t chunk = wire_case.value("chunk", write.size());
      for (std::size_t at = 0; at < write.size(); at += chunk) talk.send(write.substr(at, chunk));
      talk.wait(milliseconds(30));
    }
    talk.finish();
    expect_shots(talk.shots, wire_case["shots"]);
    std::vector<testing::Matcher<std::string>> replies;
    for (const std::string reply : wire_case["replies"]) replies.push_back(testing::StartsWith(reply));
    EXPECT_THAT(talk.replies, testing::ElementsAreArray(replies));
  }
}

TEST_P(EachProtocol, IsNotChangedByCuttingTheStreamAnywhere) {
  std::vector<std::string> pieces{"{", "}", "\"", "\\", "//", "\r\n", "PO", "\xff"};
  for (const nlohmann::json& wire_case : cases()) {
    for (const std::string write : wire_case["writes"]) pieces.push_back(write);
  }
  std::mt19937 random(1);
  for (int trial = 0; trial < 300; ++trial) {
    std::string stream;
    for (auto count = 1 + random() % 6; count > 0; --count) stream += pieces[random() % pieces.size()];
    Exchange whole(*GetParam());
    whole.send(stream);
    whole.finish();
    Exchange cut(*GetParam());
    for (std::size_t at = 0, size = 0; at < stream.size(); at += size)
      cut.send(stream.substr(at, size = 1 + random() % 40));
    cut.finish();
    ASSERT_EQ(cut.transcript, whole.transcript) << stream;
    ASSERT_EQ(cut.replies, whole.replies) << stream;
  }
}

TEST_P(EachProtocol, IsNamedWhenItComesToTheWrongPort) {
  const std::string first = cases().front()["writes"][0];
  EXPECT_EQ(mistaken_protocol(first, open_connect()), GetParam());
  EXPECT_EQ(mistaken_protocol(first, *GetParam()), nullptr);
  EXPECT_EQ(mistaken_protocol(R"({"BallData":{"Speed":150}})", *GetParam()), &open_connect());
  EXPECT_EQ(mistaken_protocol(R"({"type":"shot","ShotDataOptions":{}})", open_connect()), nullptr);
}

INSTANTIATE_TEST_SUITE_P(, EachProtocol, testing::ValuesIn(other_protocols().begin(), other_protocols().end()),
                         [](const auto& each) { return std::string(each.param->id); });

TEST(E6, KeepsItsCommandsApartAndPingsWithoutWaitingForAPong) {
  Exchange talk(kind_with_id("e6"));
  talk.send(R"({"Type":"SetBallData","BallData":{"BallSpeed":100,"LaunchAngle":15}}{"Type":"SendShot"})");
  talk.wait(std::chrono::seconds(25));
  EXPECT_THAT(talk.timeline, ElementsAre("SetBallData@0", "SendShot@100", "ShotComplete@400", "Disarm@700", "Arm@1000",
                                         "Ping@10000", "Ping@20000"));
  EXPECT_FALSE(talk.session->closing());
}

TEST(OpenGolfSim, TellsOfAStrokesChangeOfPlayerAfterItsResult) {
  Exchange talk(kind_with_id("opengolfsim"));
  talk.session->feed(R"({"type":"shot","shot":{"ballSpeed":100,"verticalLaunchAngle":15}})");
  const formats::MonitorEvent shot = talk.session->next_event().value();
  talk.session->set_player({.club = golf::Club::i7});
  talk.answer(shot);
  talk.session->set_player({.club = golf::Club::i7});
  talk.finish();
  EXPECT_THAT(talk.replies, ElementsAre("result", "player"));
}

TEST(JsonProtocols, TellAWebPageNothing) {
  for (const std::string_view id : {"e6", "opengolfsim"}) {
    Exchange talk(kind_with_id(id));
    talk.send("POST / HTTP/1.1\r\n\r\n{\"Type\":\"Handshake\"}");
    EXPECT_TRUE(talk.session->finished());
    EXPECT_THAT(talk.replies, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace loftwire::protocol::monitor
