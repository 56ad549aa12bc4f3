#include <fmt/core.h>
#include <gmock/gmock.h>

#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

// 1,000 drives, each a little higher than the last, then 40 that go wide and 60 that fall short.
std::string rising_drives() {
  std::string table = "speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg\n";
  for (int i = 0; i < 1000; ++i) table += fmt::format("150,{},0,2700,0\n", 8 + i / 100.0);
  for (int i = 0; i < 40; ++i) table += fmt::format("150,{},30,2700,0\n", 20 + i / 100.0);
  for (int i = 0; i < 60; ++i) table += fmt::format("40,{},0,2700,0\n", 20 + i / 100.0);
  return table;
}

Json verdict_at(double height_m, std::vector<std::string> more) {
  more.insert(more.begin(), {"netcheck", "--net", fmt::format("150,-20,150,20,{}", height_m), "--format", "json"});
  const Finished run = run_loftwire(more);
  EXPECT_EQ(run.exit_code, 0) << run.err;
  const Json report = Json::parse(run.out);
  EXPECT_EQ(report["shots"], 1100);
  return report["nets"][0];
}

TEST(NetcheckCommand, GivesHeightsThatStopTheSharesThatItSays) {
  const TempDir folder;
  const std::string file = folder.write("drives.csv", rising_drives());
  const Json low = verdict_at(25, {file});
  EXPECT_EQ(low["reached"], 1000);
  EXPECT_EQ(low["wide"], 40);
  EXPECT_NEAR(low["cleared_share"], low["cleared"].get<double>() / 1100, 1e-6);
  EXPECT_EQ(verdict_at(low["stop_99_m"], {file})["cleared"], 11);
  EXPECT_EQ(verdict_at(low["stop_99_9_m"], {file})["cleared"], 1);
  EXPECT_EQ(verdict_at(low["highest_m"], {file})["cleared"], 0);
  EXPECT_GT(verdict_at(25, {file, "--set", "wind.speed_mps=6"})["stop_99_m"], low["stop_99_m"].get<double>() + 1);

  ASSERT_EQ(run_loftwire({"import", file, "--data-dir", folder.path("data")}).exit_code, 0);
  EXPECT_EQ(verdict_at(25, {"--data-dir", folder.path("data")}), low);
}

TEST(NetcheckCommand, GivesAHeightThatTheClothAgreesWith) {
  const TempDir folder;
  for (const int vla_deg : {10, 14, 18}) {
    const std::string file = folder.write("one.csv", fmt::format("speed_mph,vla_deg,spin_rpm\n170,{},2700\n", vla_deg));
    const auto answer = [](std::vector<std::string> words) {
      words.insert(words.end(), {"--set", "wind.speed_mps=8", "--format", "json"});
      return Json::parse(run_loftwire(words).out);
    };
    const Json height = answer({"netcheck", file, "--net", "60,-40,60,40,15"})["nets"][0]["highest_m"];
    const std::string net = R"(ground.nets=[{"from":[60,-40],"to":[60,40],"height_m":)" + height.dump() + "}]";
    EXPECT_LT(answer({"simulate", "--input", file, "--set", net})["rest"][0], 60) << vla_deg;
  }
}

TEST(NetcheckCommand, SaysWhatItLacks) {
  const TempDir folder;
  const auto refusal = [&](std::vector<std::string> words, int exit_code) {
    words.insert(words.begin(), {"netcheck", "--data-dir", folder.path()});
    const Finished run = run_loftwire(words);
    EXPECT_EQ(run.exit_code, exit_code);
    return run.err;
  };
  EXPECT_THAT(refusal({}, 2), testing::HasSubstr("no net to check"));
  EXPECT_THAT(refusal({"--net", "9,0,9,0,5"}, 2), testing::HasSubstr("0 m apart"));
  EXPECT_THAT(refusal({"--net", "9,0,9,5,500"}, 2), testing::HasSubstr("height_m takes a number from 1 to 80"));
  EXPECT_THAT(refusal({"--net", "9,0,9,5,nan"}, 2), testing::HasSubstr("height_m takes a number"));
  EXPECT_THAT(refusal({"--net", "9,0,9,5,5", "--ball", "football"}, 2), testing::HasSubstr("set ball.profile"));
  EXPECT_THAT(refusal({"--net", "9,0,9,5,5"}, 1), testing::HasSubstr("no stored shot"));
}

}  // namespace
}  // namespace loftwire::test
