#include "formats/monitor/openconnect_message.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "formats/monitor/verdict.hpp"
#include "physics/units.hpp"

namespace loftwire::formats {
namespace {

Verdict verdict_of(std::string_view object) { return correct_and_check(decode_open_connect(object).event); }

Verdict decode_ball(std::string_view members) { return verdict_of(fmt::format(R"({{"BallData":{{{}}}}})", members)); }

TEST(MonitorMessage, JunkThatTheFlightDoesNotNeedNeverCostsTheShot) {
  for (const std::string_view junk : {"\"Caf\xe9\"", "\"a\x01\nb\"", R"("C:\Users\ud800")", "1e999", "NaN", "-Infinity",
                                      "-nan(ind)", "[1,{}]", R"({"Speed":5})", "true", "\"\"", "16777215"}) {
    const Verdict verdict = verdict_of(fmt::format(
        R"({{"DeviceID":{0},"ShotNumber":{0},"ClubData":{{"Speed":{0},"Path":2}},)"
        R"("BallData":{{"Speed":100,"VLA":12,"BackSpin":3000,"SideSpin":0,"TotalSpin":{0},"CarryDistance":{0}}}}})",
        junk));
    EXPECT_EQ(verdict.kind, Verdict::Kind::shot) << junk << ": " << verdict.reason;
    EXPECT_EQ(verdict.strike.launch.spin_rpm, 3000) << junk;
    EXPECT_EQ(verdict.strike.club_data, golf::ClubData{.path_deg = 2}) << junk;
    EXPECT_FALSE(verdict.strike.monitor_carry_m) << junk;
  }
}

TEST(MonitorMessage, ReadsLooseSpellings) {
  const MonitorEvent event =
      decode_open_connect(R"({"deviceid":" Bay\u00e9 ","BALLDATA":{"speed":" \u002B100 ","vla":"- 2","hla":-0,
      "carrydistance":1e2},"shotdataoptions":{"launchmonitorisready":" True","LaunchMonitorBallDetected":0}})")
          .event;
  const Verdict verdict = correct_and_check(event);
  EXPECT_EQ(event.device_id, "Bayé");
  EXPECT_EQ(verdict.strike.launch.speed_mps, 100 * physics::units::mph);
  EXPECT_EQ(verdict.strike.launch.vla_deg, -2);
  EXPECT_FALSE(std::signbit(verdict.strike.launch.hla_deg));
  EXPECT_EQ(verdict.strike.monitor_carry_m, 100 * physics::units::yard);
  EXPECT_EQ(event.ready, true);
  EXPECT_EQ(event.ball_detected, false);
}

TEST(MonitorMessage, CleansTheDeviceName) {
  const std::string name =
      decode_open_connect(R"({"DeviceID":"\u001b[2J)" + std::string(500, 'x') + "\"}").event.device_id;
  EXPECT_EQ(name.find('\x1b'), std::string::npos);
  EXPECT_LE(name.size(), max_device_id_bytes + std::string_view("…").size());
}

TEST(MonitorMessage, ResolvesEachFormOfSpin) {
  struct Row {
    std::string_view members;
    double rpm;
    double axis_deg;
  };
  for (const Row& row : {
           Row{R"("BackSpin":3000,"SideSpin":-3000,"TotalSpin":1,"SpinAxis":1)", 4242.641, -45},
           Row{R"("BackSpin":3000,"TotalSpin":4000)", 3000, 0},
           Row{R"("BackSpin":-3000)", 3000, 180},
           Row{R"("BackSpin":3000,"TotalSpin":4000,"SpinAxis":350)", 4000, -10},
           Row{R"("BackSpin":-1000,"SpinAxis":60)", 2000, -120},
           Row{R"("BackSpin":-1000,"SpinAxis":120)", 2000, 120},
           Row{R"("SideSpin":-700,"BackSpin":0)", 700, -90},
           Row{R"("TotalSpin":0,"SpinAxis":NaN)", 0, 0},
       }) {
    const Verdict verdict = decode_ball(fmt::format(R"("Speed":100,"VLA":12,{})", row.members));
    EXPECT_EQ(verdict.kind, Verdict::Kind::shot) << row.members;
    EXPECT_NEAR(verdict.strike.launch.spin_rpm, row.rpm, 1e-3) << row.members;
    EXPECT_NEAR(verdict.strike.launch.axis_deg, row.axis_deg, 1e-9) << row.members;
    EXPECT_FALSE(verdict.strike.spin_estimated) << row.members;
  }
}

TEST(MonitorMessage, EstimatesSpinThatWasNotSent) {
  const golf::Strike strike = decode_ball(R"("Speed":100,"VLA":20,"TotalSpin":null)").strike;
  EXPECT_TRUE(strike.spin_estimated);
  EXPECT_EQ(strike.launch.spin_rpm, golf::estimate_spin_rpm(100 * physics::units::mph, 20));
}

TEST(MonitorMessage, RefusesByNamingTheField) {
  for (const auto& [members, field] : std::initializer_list<std::pair<std::string_view, const char*>>{
           {R"("Speed":"fast","VLA":1)", "(Speed) is not a number"},
           {R"("Speed":1e999,"VLA":1)", "(Speed) is not a number"},
           {R"("Speed":-1,"VLA":1)", "(Speed) is -1 mph"},
           {R"("Speed":250.01,"VLA":1)", "(Speed) is 250.01 mph"},
           {R"("Speed":9,"VLA":null)", "(VLA) is missing"},
           {R"("Speed":9,"VLA":-30.1)", "(VLA)"},
           {R"("Speed":9,"VLA":90.1)", "(VLA)"},
           {R"("Speed":9,"VLA":1,"HLA":-91)", "(HLA)"},
           {R"("Speed":9,"VLA":1,"HLA":[])", "(HLA) is not a number"},
           {R"("Speed":9,"VLA":1,"TotalSpin":20001)", "TotalSpin"},
           {R"("Speed":9,"VLA":1,"TotalSpin":-50000)", "TotalSpin"},
           {R"("Speed":9,"VLA":1,"TotalSpin":NaN)", "(TotalSpin) is not a number"},
           {R"("Speed":9,"VLA":1,"TotalSpin":5,"SpinAxis":"x")", "(SpinAxis) is not a number"},
           {R"("Speed":9,"VLA":1,"BackSpin":5,"SpinAxis":90)", "BackSpin"},
       }) {
    const Verdict verdict = decode_ball(members);
    EXPECT_EQ(verdict.kind, Verdict::Kind::refused) << members;
    EXPECT_THAT(verdict.reason, testing::HasSubstr(field));
  }
}

TEST(MonitorMessage, IsGivenAsMeasuredSoThatACorrectionCanBringItIntoRange) {
  const MonitorEvent event = decode_open_connect(R"({"BallData":{"Speed":270,"VLA":12,"HLA":3}})").event;
  EXPECT_EQ(event.kind, MonitorEvent::Kind::shot);
  EXPECT_EQ(event.launch.speed_mps, 270 * physics::units::mph);
  EXPECT_EQ(correct_and_check(event).kind, Verdict::Kind::refused);
  const Verdict corrected = correct_and_check(event, {.speed_unit = golf::SpeedUnit::kmh, .mirror_hla = true});
  EXPECT_DOUBLE_EQ(corrected.strike.launch.speed_mps, 75);
  EXPECT_EQ(corrected.strike.launch.hla_deg, -3);
}

TEST(MonitorMessage, AcceptsTheEdgesOfTheRange) {
  const Verdict verdict = decode_ball(R"("Speed":250,"VLA":-30,"HLA":90,"TotalSpin":20000,"SpinAxis":180)");
  EXPECT_EQ(verdict.strike.launch, (physics::Launch{physics::limits::max_speed_mps, -30, 90, 20000, 180}));
}

TEST(MonitorMessage, NestsSixteenDeepAndNoMore) {
  const auto nested = [](int lists) { return R"({"a":)" + std::string(lists, '[') + std::string(lists, ']') + "}"; };
  EXPECT_EQ(verdict_of(nested(15)).kind, Verdict::Kind::status);
  EXPECT_THAT(verdict_of(nested(16)).reason, testing::HasSubstr("deeper than 16"));
}

TEST(MonitorMessage, BrokenStructureIsMalformed) {
  for (const std::string_view text : {"", "{", "{a:1}", R"({"a"})", R"({"a":})", R"({"a":1,})", R"({"a":1,5})",
                                      R"({"a":[1})", R"({"a":"\)", R"({"a":1/*)", R"({"a":1 "b":2})"}) {
    EXPECT_EQ(verdict_of(text).kind, Verdict::Kind::malformed) << text;
  }
}

TEST(MonitorMessage, IgnoresClubDataThatIsBlankOrDisowned) {
  EXPECT_EQ(verdict_of(R"({"ClubData":{"Speed":0,"Path":0}})").kind, Verdict::Kind::status);
  EXPECT_EQ(verdict_of(R"({"ClubData":{"Speed":9},"ShotDataOptions":{"ContainsClubData":false}})").kind,
            Verdict::Kind::status);
  EXPECT_EQ(verdict_of(R"({"ClubData":{"Path":0},"ShotDataOptions":{"ContainsClubData":true}})").strike.club_data,
            golf::ClubData{});
}

TEST(MonitorMessage, AnEncodedShotDecodesToTheSameBits) {
  for (int hundredths = 1; hundredths <= 25'000; hundredths += 37) {
    const double speed_mps = hundredths / 100.0 * physics::units::mph;
    const MonitorEvent event =
        decode_open_connect(encode_open_connect({speed_mps, 12.3, -1.1, {2801.5, -170.2}}, "a \"b\"", 1)).event;
    ASSERT_EQ(correct_and_check(event).strike.launch, (physics::Launch{speed_mps, 12.3, -1.1, 2801.5, -170.2}))
        << event.raw;
    ASSERT_EQ(event.device_id, "a \"b\"");
  }
}

}  // namespace
}  // namespace loftwire::formats
