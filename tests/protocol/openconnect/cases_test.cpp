#include <algorithm>
#include <cmath>
#include <fstream>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "physics/units.hpp"
#include "tests/protocol/openconnect/conversation.hpp"
#include "tests/support/properties.hpp"

namespace loftwire::protocol::openconnect {
namespace {

std::vector<nlohmann::json> wire_cases() {
  std::ifstream file(LOFTWIRE_SOURCE_DIR "/tests/data/openconnect-cases.jsonl");
  std::vector<nlohmann::json> cases;
  for (std::string line; std::getline(file, line);) cases.push_back(nlohmann::json::parse(line));
  return cases;
}

void expect_launch(const physics::Launch& launch, const std::vector<double>& wanted) {
  EXPECT_NEAR(launch.speed_mps / physics::units::mph, wanted[0], 1e-9);
  EXPECT_EQ(launch.vla_deg, wanted[1]);
  EXPECT_EQ(launch.hla_deg, wanted[2]);
  EXPECT_NEAR(launch.spin_rpm, wanted[3], 0.1);
  EXPECT_NEAR(launch.axis_deg, wanted[4], 0.001);
}

void run_wire_case(const nlohmann::json& wire_case) {
  Conversation talk;
  for (const std::string write : wire_case["writes"]) {
    const std::size_t chunk = wire_case.value("chunk", write.size());
    for (std::size_t at = 0; at < write.size(); at += chunk) talk.send(write.substr(at, chunk));
    talk.wait(std::chrono::milliseconds(std::lround(wire_case.value("gap_s", 0.03) * 1000)));
  }
  talk.wait(std::chrono::seconds(1));
  EXPECT_EQ(talk.answer_codes(), wire_case.value("codes", std::vector{501}));

  std::erase_if(talk.verdicts,
                [](const formats::Verdict& verdict) { return verdict.kind != formats::Verdict::Kind::shot; });
  ASSERT_EQ(talk.verdicts.size(), wire_case["shots"].size());
  for (std::size_t i = 0; i < talk.verdicts.size(); ++i) {
    expect_launch(talk.verdicts[i].strike.launch, wire_case["shots"][i]);
  }

  talk.send(shot_at(33));
  EXPECT_EQ(talk.verdicts.back().raw, shot_at(33)) << "the connection must still work";
}

TEST(WireCases, GiveTheirShotsAndCodes) {
  const std::vector<nlohmann::json> cases = wire_cases();
  ASSERT_GE(cases.size(), 32);
  for (const nlohmann::json& wire_case : cases) {
    SCOPED_TRACE(wire_case["name"].get<std::string>());
    run_wire_case(wire_case);
  }
}

/// What becomes of every event when `stream` arrives in pieces that end at `cuts`.
std::vector<std::string> verdicts_when_cut(std::string_view stream, std::vector<std::size_t> cuts) {
  cuts.push_back(stream.size());
  std::ranges::sort(cuts);
  Conversation talk;
  std::size_t from = 0;
  for (const std::size_t cut : cuts) {
    talk.receive(stream.substr(from, cut - from));
    from = cut;
  }
  talk.session.end_of_input();
  talk.receive({});

  std::vector<std::string> described;
  for (const Conversation::Judged& verdict : talk.verdicts) {
    described.push_back(fmt::format("{} {} {} {}", static_cast<int>(verdict.kind), verdict.reason,
                                    verdict.strike.launch.speed_mps, verdict.raw));
  }
  return described;
}

#ifdef LOFTWIRE_HAS_RAPIDCHECK
TEST(WireCases, CuttingTheStreamAnywhereChangesNothing) {
  std::vector<std::string> pieces{"{", "}", "\"", "\\", "/", "//", "/*", "*/", "\n", "[", "GET ", "PO", "\xff"};
  for (const nlohmann::json& wire_case : wire_cases()) {
    for (const std::string write : wire_case["writes"]) pieces.push_back(write);
  }
  EXPECT_TRUE(rc::check([&] {
    std::string stream;
    for (const auto& piece : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces))) stream += piece;
    const auto anywhere = rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, stream.size() + 1));
    const auto cuts = *rc::gen::container<std::vector<std::size_t>>(anywhere);
    RC_ASSERT(verdicts_when_cut(stream, cuts) == verdicts_when_cut(stream, {}));
  }));
}
#endif

TEST(WireCases, EverySingleCutOfAnAwkwardStreamChangesNothing) {
  for (const std::string stream : {R"(x{"DeviceID":"\\\"}",/*}**/"BallData":{"Speed":9,//}
                                      "VLA":3}}{"a":1/})",
                                   "OPTIONS / HTTP/1.1\r\n\r\n{}", "OPTION{}"}) {
    const std::vector<std::string> whole = verdicts_when_cut(stream, {});
    ASSERT_FALSE(whole.empty());
    for (std::size_t cut = 0; cut < stream.size(); ++cut) EXPECT_EQ(verdicts_when_cut(stream, {cut}), whole) << cut;
  }
}

}  // namespace
}  // namespace loftwire::protocol::openconnect
