#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

Json printed_json(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--format", "json"});
  const Finished run = run_loftwire(arguments);
  EXPECT_EQ(run.exit_code, 0) << run.err;
  return Json::parse(run.out);
}

double swung_m(std::vector<std::string> flags) {
  flags.insert(flags.begin(), "swing");
  return printed_json(flags).at("total_m");
}

TEST(SwingCommand, GoesItsShareOfTheRangeThatClubsPrints) {
  for (const char* setting : {"ground.surface=fairway", "ground.surface=green", "air.altitude_m=2000"}) {
    const Json clubs = printed_json({"clubs", "--set", setting}).at("clubs");
    for (const Json& club : {clubs.front(), clubs.back()}) {
      const double range_m = club.at("total_m");
      EXPECT_NEAR(swung_m({"--club", club.at("club"), "--power", "0.5", "--set", setting}), range_m / 2, range_m / 200);
    }
  }
}

TEST(SwingCommand, AimsShapesAndFeelsTheWind) {
  const Json summary = printed_json({"swing", "--club", "7 iron", "--aim", "+4", "--shape=-.5"});
  EXPECT_EQ(summary.at("type"), "summary");
  EXPECT_EQ(summary.at("launch").at("hla_deg"), 4);
  EXPECT_LT(summary.at("curve_m"), -3);
  EXPECT_LT(swung_m({"--power", "0.8", "--set", "wind.speed_mps=8"}), swung_m({"--power", "0.8"}) - 10);
}

TEST(SwingCommand, TakesTheBagFromItsFlagAndThenTheSettings) {
  EXPECT_EQ(swung_m({"--bag", "tour", "--set", "bag=beginner"}), swung_m({"--set", "bag=tour"}));
  EXPECT_GT(swung_m({"--bag", "tour"}), swung_m({}));
}

TEST(SwingCommand, NamesTheFlagThatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> mistakes{
      {"--power", "50"}, {"--power", "0"}, {"--power", "nan"}, {"--club", "spoon"},
      {"--aim", "91"},   {"--shape", "2"}, {"--bag", "pro"}};
  for (const auto& [flag, value] : mistakes) {
    const Finished run = run_loftwire({"swing", flag, value});
    EXPECT_EQ(run.exit_code, 2) << flag;
    EXPECT_THAT(run.err, testing::HasSubstr(flag + " takes"));
  }
}

TEST(ClubsCommand, PrintsTextAndCsvAndDraws) {
  EXPECT_THAT(run_loftwire({"clubs", "--format", "csv"}).out,
              testing::StartsWith("club,carry_yd,total_yd,speed_mph,vla_deg,spin_rpm\nDR,"));
  const TempDir folder;
  const std::string path = folder.path("clubs.svg");
  EXPECT_THAT(run_loftwire({"clubs", "--bag", "beginner", "--svg", path}).out, testing::HasSubstr("beginner bag"));
  EXPECT_THAT(folder.read("clubs.svg"), testing::AllOf(testing::HasSubstr("<svg"), testing::HasSubstr(">PW<")));
}

}  // namespace
}  // namespace loftwire::test
