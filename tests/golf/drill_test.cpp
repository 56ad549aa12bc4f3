#include <gmock/gmock.h>

#include "golf/drill/stations.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

Drill drill_of(const DrillRequest& request, const std::vector<OwnClub>& own = {}) {
  return {.kind = request.kind,
          .stations = stations_for(request, own, {Club::dr, Club::i7, Club::pw, Club::sw, Club::pt}, {})};
}

void stop_ball_at(Drill& drill, double x, double z = 0, bool holed = false) {
  drill.record(1, {.carry_m = x, .total_m = x, .offline_m = z, .rest = {x, 0, z}, .holed = holed});
}

TEST(Drill, ABagMapWalksThePlayersBagFromTheShortestClub) {
  Drill drill = drill_of({.shots = 3}, {{Club::dr, {"Old"}}, {Club::pt}, {Club::i8}, {Club::dr, {"New"}}});
  ASSERT_EQ(drill.stations.size(), 3);
  EXPECT_EQ(drill.stations[0].club, Club::i8);
  EXPECT_EQ(drill.stations[2].club_label, "New");
  for (const double carry_m : {95, 100, 105}) stop_ball_at(drill, carry_m);
  EXPECT_EQ(drill.score(), 5);
  drill.skip();
  drill.skip();
  EXPECT_TRUE(drill.finished());
  EXPECT_FALSE(drill.is_best());
  EXPECT_THROW(stop_ball_at(drill, 1), RuleError);
  EXPECT_FALSE(drill.undo());
  EXPECT_FALSE(drill.undo());
  EXPECT_EQ(drill.undo(), 1);
  EXPECT_EQ(drill.station(), 0);
}

TEST(Drill, AWedgeMatrixTagsOnlyItsPartSwings) {
  Drill drill = drill_of({DrillKind::wedge_matrix}, {{Club::dr}});
  ASSERT_EQ(drill.stations.size(), 6);
  BaySetup setup{.tags = {"lesson", "Part Swing"}};
  drill.set_up(setup);
  EXPECT_EQ(setup.club, Club::sw);
  EXPECT_THAT(setup.tags, testing::ElementsAre("lesson", "part swing", "half swing"));
  drill.skip();
  drill.skip();
  drill.set_up(setup);
  EXPECT_THAT(setup.tags, testing::ElementsAre("lesson"));
}

TEST(Drill, NoDrawOfTheTestIsMuchEasierThanAnother) {
  std::vector<double> scores;
  for (int seed = 0; seed < 30; ++seed) {
    Drill drill = drill_of({.kind = DrillKind::distance_test, .seed = seed});
    EXPECT_THROW(drill.skip(), RuleError);
    while (const auto station = drill.station()) stop_ball_at(drill, 0.93 * drill.stations[*station].distance_m);
    scores.push_back(drill.score().value());
  }
  EXPECT_GT(std::ranges::max(scores), std::ranges::min(scores));
  EXPECT_LT(std::ranges::max(scores) - std::ranges::min(scores), 0.15);
}

TEST(Drill, ATestShotScoresItsStrokesGained) {
  Drill drill = drill_of({DrillKind::distance_test});
  const double pin_m = 60 * physics::units::yard;
  stop_ball_at(drill, pin_m, 10 * physics::units::foot);
  EXPECT_NEAR(drill.score().value(), 2.70 - 1.61 - 1, 1e-9);
  stop_ball_at(drill, pin_m, 20 * physics::units::yard);
  EXPECT_NEAR(drill.stations[0].shots[1].score.value(), 2.70 - 2.57 - 1, 1e-9);
  EXPECT_NEAR(drill.margin().value(), 2 * 0.96, 1e-9);
}

TEST(Drill, OnlyABetterScoreIsANewBest) {
  Drill ladder = drill_of({DrillKind::putting_ladder});
  Drill putts = drill_of({DrillKind::short_putts});
  for (std::size_t putt = 0; putt < 10; ++putt) {
    stop_ball_at(ladder, 1.1 * ladder.stations[putt].distance_m);
    stop_ball_at(putts, 1, 0, /*holed=*/putt < 6);
  }
  EXPECT_EQ(ladder.score(), 10);
  EXPECT_EQ(putts.score(), 6);
  for (const double best : {5, 6, 10, 11}) {
    ladder.previous_best = putts.previous_best = DrillBest{.score = best};
    EXPECT_EQ(ladder.is_best(), best == 11);
    EXPECT_EQ(putts.is_best(), best == 5);
  }
}

}  // namespace

}  // namespace loftwire::golf
