#include <sstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "physics/units.hpp"
#include "tests/support/running_server.hpp"

namespace loftwire::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string seven_irons() {
  std::string csv = "club,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg\n";
  for (int i = 0; i < 21; ++i) csv += fmt::format("I7,{},17,3,6500,8\n", 100 + i);
  return csv;
}

TEST(AnswerCommands, UseImportedShotsAndSayWhichClubsAreScaled) {
  const TempDir folder;
  const auto run = [&](std::vector<std::string> words, std::string_view input = "") {
    words.insert(words.end(), {"--data-dir", folder.path()});
    Finished finished = run_loftwire(words, input);
    EXPECT_EQ(finished.exit_code, 0) << finished.err;
    return finished;
  };
  run({"import", "-", "--player", "Sam"}, seven_irons());
  const Json middle = Json::parse(run({"simulate", "--speed", "110", "--vla", "17", "--hla", "3", "--spin", "6500",
                                       "--axis", "8", "--format", "json"})
                                      .out);
  const Finished card = run({"yardage-card", "--player", "Sam", "--format", "csv"});
  EXPECT_THAT(card.out, StartsWith("club,shots,standard_carry_yd,into_20_mph_carry_yd,into_10_mph_carry_yd,carry_yd,"));
  EXPECT_THAT(card.out,
              HasSubstr(fmt::format("\nI7,21,{:.0f},", middle["carry_m"].get<double>() / physics::units::yard)));
  EXPECT_THAT(card.err, HasSubstr("Scaled from your other clubs until each has 5 stored shots: DR"));

  EXPECT_THAT(run({"why"}).out, HasSubstr("yd right. "));
  EXPECT_THAT(run({"why", "--club", "7i"}).out, HasSubstr("It landed on line."));
  EXPECT_THAT(run({"plays-like", "--distance", "120"}).out, StartsWith("120 yd plays like 120: "));
  EXPECT_THAT(run({"best-launch", "--player", "Sam", "--club", "7i"}).out, StartsWith("At 110.0 mph"));
  EXPECT_THAT(run({"caddie", "--course", "short-game"}).out, StartsWith("Hole 1, "));
}

TEST(AnswerCommands, RefuseWhatCannotBeAnswered) {
  const Finished steep = run_loftwire({"plays-like", "--distance", "10", "--rise", "90"});
  EXPECT_EQ(steep.exit_code, 2);
  EXPECT_THAT(steep.err, HasSubstr("at most 50% of the distance"));
  EXPECT_THAT(run_loftwire({"why"}).err, HasSubstr("no shot to explain"));
  EXPECT_THAT(run_loftwire({"caddie", "--course", "heron-marsh", "--hole", "12"}).err, HasSubstr("12"));
}

TEST(SimulateCommand, FastKeepsTheRowsAndIsRightToCentimetres) {
  std::istringstream exact(run_loftwire({"simulate", "--input", "-", "--format", "json"}, seven_irons()).out);
  std::istringstream fast(run_loftwire({"simulate", "--input", "-", "--format", "json", "--fast"}, seven_irons()).out);
  int rows = 0;
  for (std::string one, other; std::getline(exact, one) && std::getline(fast, other); ++rows) {
    const Json a = Json::parse(one);
    const Json b = Json::parse(other);
    EXPECT_EQ(a["id"], b["id"]);
    EXPECT_NEAR(a["carry_m"].get<double>(), b["carry_m"].get<double>(), 0.05);
    EXPECT_NEAR(a["total_m"].get<double>(), b["total_m"].get<double>(), 0.25);
  }
  EXPECT_EQ(rows, 21);
  EXPECT_EQ(run_loftwire({"simulate", "--club", "DR", "--fast"}).exit_code, 2);
}

}  // namespace
}  // namespace loftwire::test
