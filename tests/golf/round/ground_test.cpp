#include <gtest/gtest.h>

#include "golf/round/address.hpp"
#include "tests/golf/round/small_course.hpp"

namespace loftwire::golf::small_course {
namespace {

CoursePlan tilted(double rise_x_pct) {
  CoursePlan hillside = plan();
  hillside.landscape.terrain = {.kind = physics::TerrainKind::plane, .plane = {rise_x_pct, 0}};
  return hillside;
}

Round practice_at(physics::Point place, CoursePlan from = plan()) {
  return solo({.practice = Placing{1, place}}, std::move(from));
}

TEST(Aim, FollowsADoglegAndNeverTurnsBack) {
  const Hole hole = plan().holes[1];
  EXPECT_EQ(aim_point(hole, {0, 200}), second_bend);
  EXPECT_EQ(aim_point(hole, {120, 190}), second_bend);
  EXPECT_EQ(aim_point(hole, {190, 200}), second_pin) << "too near the bend to lay up";
  EXPECT_EQ(aim_point(hole, {300, 150}), second_pin) << "through the corner";
  EXPECT_EQ(aim_point(hole, {210, 280}), second_pin) << "round the corner";
  EXPECT_EQ(aim_point(hole, {100, 280}), second_pin) << "nearer the pin than the bend is";
  EXPECT_DOUBLE_EQ(practice_at({300, -40}).turn()->aim_deg, 90);
}

TEST(Lies, RoughAndSandCostSpeedAndSpin) {
  EXPECT_EQ(solo().turn()->lie, Lie{});
  EXPECT_EQ(practice_at({200, 0}).turn()->lie, (Lie{physics::Surface::fairway, 1, 1}));
  const Lie rough = practice_at({200, 25}).turn()->lie;
  EXPECT_NEAR(rough.speed_factor, 0.88, 0.005);
  EXPECT_NEAR(rough.spin_factor, 0.75, 0.005);
  const Lie sand = practice_at({250, 30}).turn()->lie;
  EXPECT_NEAR(sand.speed_factor, 0.77, 0.005);
  EXPECT_NEAR(sand.spin_factor, 0.78, 0.005);
}

TEST(Lies, APuttNeitherHopsNorDigsIn) {
  for (const double rise_pct : {-4.0, 4.0}) {
    const Round round = practice_at({290, 0}, tilted(rise_pct));
    Shot shot{.strike = {{.speed_mps = 2, .hla_deg = 20}}, .stance = {.aim_deg = 15}};
    round.prepare(shot);
    const physics::Trajectory putt = fly(shot);
    EXPECT_EQ(putt.outcome().hang_s, 0);
    EXPECT_EQ(std::ranges::count(putt.events(), physics::EventKind::bounce, &physics::Event::kind), 0);
  }
}

TEST(Lies, ALowShotClearsAnUpslopeAndATeeNeverPointsDown) {
  Round round = practice_at({30, 0}, tilted(20));
  EXPECT_GT(hit(round, {.speed_mps = 55, .vla_deg = 9, .spin_rpm = 4000}).carry_m, 50);
  EXPECT_EQ(solo({}, tilted(-10)).turn()->lie.tilt_deg, 0);
}

TEST(Drops, WaterCostsAStrokeAndADropWhereTheBallWentIn) {
  Round round = solo();
  const physics::Outcome outcome = hit(round, {.speed_mps = 44, .vla_deg = 20, .hla_deg = 8, .spin_rpm = 7000});
  ASSERT_EQ(outcome.surface, physics::Surface::water);
  EXPECT_EQ(last(round).text, "In the water: one penalty stroke, and a drop");
  EXPECT_EQ(round.turn()->stroke, 3);
  EXPECT_NEAR(ball(round).x, 98.9, 0.3);
  EXPECT_NEAR(ball(round).z, 14.1, 0.3);
}

TEST(Drops, ADropFromTheSideIsNoNearerTheHole) {
  Round round = solo();
  hit_to(round, {130, 50});
  hit_to(round, {130, 0});
  EXPECT_LT(distance(ball(round), {130, 30}), 2.3);
  EXPECT_GE(distance(ball(round), first_pin), distance({130, 30}, first_pin));
  EXPECT_EQ(round.turn()->lie.surface, physics::Surface::rough);
}

TEST(Drops, ADropIsNeverBehindTheNetThatStoppedTheBall) {
  CoursePlan fenced = plan();
  fenced.landscape.areas = {{physics::Surface::water, physics::Rectangle{{20, -40}, {250, 9.9}}}};
  fenced.nets = {{.from = {0, 10}, .to = {250, 10}, .height_m = 30}};
  Round round = solo({}, fenced);
  ASSERT_EQ(hit(round, {60, 12, 10, 2700, 0}).surface, physics::Surface::water);
  EXPECT_LT(ball(round).z, 10);
  EXPECT_LT(ball(round).x, 20);
}

TEST(Drops, ABallOnAGoalsRoofIsDroppedFree) {
  CoursePlan fenced = plan();
  fenced.nets = {{physics::NetShape::goal, {30, -6}, {30, 6}, 2.44, 20}};
  Round round = solo({}, fenced);
  ASSERT_GT(hit(round, {22, 55, 0, 3000, 0}).rest.y, 1);
  EXPECT_EQ(last(round).text, "Held by a net: a free drop");
  EXPECT_EQ(round.turn()->stroke, 2);
  EXPECT_LT(ball(round).x, 30);
}

TEST(Drops, ADropIsOnGroundThatHoldsTheBall) {
  CoursePlan steep = tilted(30);
  Round round = solo({}, steep);
  hit_to(round, {120, 0});
  EXPECT_EQ(round.turn()->lie.surface, physics::Surface::first_cut) << "the fairway is too quick on this slope";

  steep.surface = physics::Surface::fairway;
  Round nowhere = solo({}, steep);
  hit_to(nowhere, {120, 0});
  EXPECT_EQ(last(nowhere).text, "In the water: one penalty stroke, and play again");
  EXPECT_EQ(ball(nowhere), physics::Point{});
}

TEST(Drops, ADropIsInBounds) {
  CoursePlan split = plan();
  split.bounds = {{{-50, -60}, {90, -60}, {90, 60}, {-50, 60}}, {{100, -60}, {400, -60}, {400, 60}, {100, 60}}};
  Round round = solo({}, split);
  hit_to(round, {120, 0});
  EXPECT_NEAR(ball(round).x, 88, 2);
}

TEST(Drops, OutOfBoundsIsStrokeAndDistance) {
  Round round = pair();
  hit_to(round, {100, -70});
  EXPECT_EQ(last(round).result, StrokeResult::out_of_bounds);
  EXPECT_EQ(round.turn()->player, 1);
  hit_to(round, {200, 0});
  EXPECT_EQ(round.turn()->stroke, 3);
  EXPECT_EQ(round.turn()->lie.surface, physics::Surface::tee);
  hit_to(round, {50, 5});
  hit_to(round, {100, -70});
  EXPECT_EQ(round.turn()->stroke, 6);
  EXPECT_EQ(ball(round), (physics::Point{50, 5}));
}

TEST(Drops, TheWrongCupIsAFreeDropAndItsGreenIsNotPutted) {
  Round round = solo({.auto_putt = true});
  hit_to(round, second_pin, /*holed=*/true);
  EXPECT_EQ(last(round).text, "In the wrong hole: a free drop");
  EXPECT_EQ(round.turn()->stroke, 2);
  EXPECT_NEAR(distance(ball(round), second_pin), 1, 1e-9);
  EXPECT_FALSE(round.turn()->on_green());
}

TEST(Holing, ARealPuttDrops) {
  Round round = solo();
  hit_to(round, {298, 0});
  EXPECT_TRUE(hit(round, {.speed_mps = 2.2}).holed);
  EXPECT_EQ(last(round).result, StrokeResult::holed);
  EXPECT_EQ(last(round).text, "Eagle!");
}

}  // namespace
}  // namespace loftwire::golf::small_course
