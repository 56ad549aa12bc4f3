#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

/// A 7 iron that always goes 160 yards, where the default ball goes 169.
std::string short_irons(int rows) {
  std::string text = "speed_mph,vla_deg,spin_rpm,carry_yd\n";
  for (int row = 0; row < rows; ++row) text += fmt::format("123,16.1,{},160\n", 7120 + row);
  return text;
}

TEST(Calibrate, WritesAProfileThatMakesUsAgreeWithTheFile) {
  const TempDir folder;
  const std::string profile = folder.path("mine.json");
  const Finished run = run_loftwire({"calibrate", "-", "--out", profile, "--format", "json"}, short_irons(10));
  ASSERT_EQ(run.exit_code, 0) << run.err;
  EXPECT_THAT(run.err, testing::HasSubstr("100%"));
  const Json report = Json::parse(run.out);
  EXPECT_GT(report["before"]["carry_m"]["mean_abs"], 5);
  EXPECT_LT(report["after"]["carry_m"]["mean_abs"], 0.2);

  const Json summary = Json::parse(
      run_loftwire({"simulate", "--club", "7i", "--set", "ball.profile=" + profile, "--format", "json"}).out);
  EXPECT_NEAR(summary["carry_m"].get<double>() / 0.9144, 160, 0.3);
  EXPECT_EQ(summary["conditions"]["ball"]["profile"], "mine");
}

TEST(Calibrate, RefusesWithTheCause) {
  const TempDir folder;
  const std::string shots = folder.write("shots.csv", short_irons(10));
  const Finished few = run_loftwire({"calibrate", "-", "--out", folder.path("a.json")}, short_irons(3));
  EXPECT_EQ(few.exit_code, 1);
  EXPECT_THAT(few.err, testing::HasSubstr("at least 10"));
  EXPECT_EQ(run_loftwire({"calibrate", shots, "--out", shots}).exit_code, 2);
  EXPECT_THAT(run_loftwire({"calibrate", shots, "--out", folder.path("no/a.json")}).err,
              testing::HasSubstr("No such file or directory"));
}

}  // namespace
}  // namespace loftwire::test
