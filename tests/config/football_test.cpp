#include <cmath>

#include <gmock/gmock.h>

#include "config/balls.hpp"
#include "config/courses.hpp"
#include "config/shipped.hpp"
#include "golf/bay.hpp"
#include "golf/swing/computer_player.hpp"

namespace loftwire::config {
namespace {

using physics::units::mph;

physics::Conditions with_football(physics::Conditions conditions = {}) {
  conditions.ball = load_ball("football");
  return conditions;
}

TEST(Football, IsASizeFive) {
  const Ball ball = load_ball("football");
  EXPECT_EQ(std::tuple(ball->mass_kg, ball->radius_m, ball->cup_m), std::tuple(0.43, 0.11, 0.53));
}

TEST(Football, CarriesThirtyToSixtyMetresFromASixtyMphKick) {
  for (const double spin_rpm : {0, 300, 600}) {
    const double carry_m = outcome_of({60 * mph, 30, 0, spin_rpm, 0}, with_football()).carry_m;
    EXPECT_THAT(carry_m, testing::AllOf(testing::Gt(30), testing::Lt(60)));
  }
}

TEST(Football, GetsAKicksSpinWhereNoneWasMeasured) {
  const golf::Strike guessed{{60 * mph, 30, 0, golf::estimate_spin_rpm(60 * mph, 30), 0}, /*spin_estimated=*/true};
  const golf::BaySetup setup{.conditions = with_football()};
  EXPECT_NEAR(golf::make_shot("1", setup, guessed, 1, {}).strike.launch.spin_rpm, 300, 50);
  EXPECT_EQ(golf::make_shot("1", setup, {guessed.launch}, 1, {}).strike.launch, guessed.launch);
  EXPECT_EQ(golf::make_shot("1", {}, guessed, 1, {}).strike.launch, guessed.launch);
}

TEST(Football, NeverRunsAgainstItsSpin) {
  for (const double spin_rpm : {6000, 12000, 20000}) {
    for (const double axis_deg : {0, 180}) {
      const physics::Outcome end = outcome_of({45 * mph, 30, 0, spin_rpm, axis_deg}, with_football());
      EXPECT_GT((axis_deg == 0 ? -1 : 1) * (end.rest.x - end.carry_m), 0) << spin_rpm << " rpm, axis " << axis_deg;
    }
  }
}

TEST(Football, CurlsIntoAGoalThatItStartsWideOf) {
  physics::Conditions conditions = with_football();
  conditions.nets = {{physics::NetShape::goal, {20, -3.66}, {20, 3.66}, 2.44}};
  EXPECT_FALSE(outcome_of({60 * mph, 14, -12, 0, 0}, conditions).goal);
  const physics::Outcome curled = outcome_of({60 * mph, 14, -12, 550, 80}, conditions);
  EXPECT_TRUE(curled.goal);
  EXPECT_NEAR(curled.rest.x, 20.5, 1.5);
}

TEST(Football, DropsIntoACupThatAGolfBallWouldMiss) {
  physics::Conditions conditions{.surface = physics::Surface::green,
                                 .landscape = physics::landscape_of({.cups = {{{3, 0.15}}}})};
  constexpr physics::Launch pass{3, 0, 0, 0, 0};
  EXPECT_FALSE(outcome_of(pass, conditions).holed);
  EXPECT_TRUE(outcome_of(pass, with_football(conditions)).holed);
  EXPECT_FALSE(outcome_of({14, 0, 0, 0, 0}, with_football(conditions)).holed);
}

TEST(Football, PlaysTheShippedCourseNearItsPar) {
  const auto course = shipped_course("heron-marsh");
  const physics::Conditions conditions = with_football();
  const golf::ClubTables tables(bag_for(golf::BagPreset::average, *conditions.ball), conditions);
  constexpr int rounds = 6;
  int to_par = 0;
  int holed = 0;
  for (int seed = 1; seed <= rounds; ++seed) {
    golf::Round round(course, {.players = {{.name = "Computer"}}, .gimme_m = 0, .seed = seed, .footgolf = true});
    golf::ComputerPlayer player(seed);
    while (!round.finished()) {
      golf::Shot shot{.conditions = conditions, .stance = {.aim_deg = round.turn()->aim_deg}};
      shot.strike.launch = player.play(round, tables, conditions).launch;
      round.prepare(shot);
      round.record(round.judge(shot, fly(shot)));
      holed += round.last()->result == golf::StrokeResult::holed ? 1 : 0;
    }
    to_par += round.total(0).to_par;
  }
  std::cout << "footgolf: " << to_par / double{rounds} << " over par, " << holed << " holed\n";
  EXPECT_LT(std::abs(to_par / double{rounds}), 9);
  EXPECT_GE(holed, 9 * rounds - 1);
}

}  // namespace
}  // namespace loftwire::config
