#include <gtest/gtest.h>

#include "physics/contact/ground.hpp"
#include "tests/physics/terrain/terrains.hpp"

namespace loftwire::physics {
namespace {

TEST(Terrain, PassesThroughTheOriginWithNormalsThatMatchItsHeights) {
  std::mt19937 random(2);
  std::uniform_real_distribution<> place(-250, 450);
  for (const TerrainPlan& plan : terrains::all()) {
    const Terrain terrain(plan);
    EXPECT_EQ(terrain.at({}).point, Vec3{});
    for (int i = 0; i < 500; ++i) {
      const Relief here = terrain.at({place(random), 0, place(random)});
      for (const Vec3 step : {Vec3{1e-5, 0, 0}, Vec3{0, 0, 1e-5}}) {
        const Vec3 along = terrain.at(here.point + step).point - terrain.at(here.point - step).point;
        ASSERT_NEAR(dot(direction(along), here.normal), 0, 1e-5);
      }
      ASSERT_LE(std::hypot(here.normal.x, here.normal.z) / here.normal.y, terrain.max_slope() + 1e-9);
    }
  }
}

TEST(Terrain, LaysAHeightmapAlongTheAxesAndCarriesItsEdgesOutwards) {
  const Terrain ramp(terrains::pictured(11, 11, 2, 30, [](int column, int row) { return (2 * column + row) / 30.0; }));
  const auto rise = [&](Vec3 from, Vec3 to) { return ramp.at(to).point.y - ramp.at(from).point.y; };
  EXPECT_NEAR(rise({5, 0, 0}, {15, 0, 0}), 10, 1e-3);
  EXPECT_NEAR(rise({5, 0, -5}, {5, 0, 5}), 5, 1e-3);
  EXPECT_EQ(rise({25, 0, 3}, {1e7, 0, 3}), 0);
  EXPECT_EQ(ramp.at({-1e12, 0, 1e12}).normal, (Vec3{0, 1, 0}));
}

TEST(UnevenGround, StandsTheBallOnTheGroundAndCountsHeightFromThere) {
  const Conditions bowl = shots::over({{.kind = TerrainKind::bowl}});
  const Trajectory shot = simulate(shots::wedge, bowl, {150, 0});
  EXPECT_EQ(shot.knots().front().pos, (Vec3{150, -20, 0}));
  EXPECT_NEAR(shot.outcome().apex_m, outcome_of(shots::wedge, {}).apex_m, 1e-6);
}

TEST(UnevenGround, ReportsTheFlatCarryAsWell) {
  const Outcome level = outcome_of(shots::seven_iron, {});
  EXPECT_FALSE(level.flat_carry_m);
  for (const double rise_pct : {-10, 10, 50}) {
    const Outcome sloping = outcome_of(shots::seven_iron, shots::over({shots::tilted(rise_pct)}));
    EXPECT_EQ(sloping.flat_carry_m, level.carry_m);
    EXPECT_EQ(sloping.carry_m<level.carry_m, rise_pct> 0);
  }
}

TEST(UnevenGround, StopsADriveAtARidgeFarThinnerThanAStep) {
  const TerrainPlan ridge = terrains::pictured(200, 1, 0.25, 1, [](int column, int) { return column == 100; });
  const Launch low{110, 1.2, 0, 0, 0};
  EXPECT_GT(outcome_of(low, shots::vacuum()).carry_m, 40);
  EXPECT_NEAR(outcome_of(low, shots::over({ridge}, shots::vacuum())).carry_m, 24.8, 0.2);
}

// A crest of curvature κ throws a ball that is faster than √(g/κ).
TEST(UnevenGround, ThrowsOnlyAFastBallOffACrest) {
  const Conditions waves = shots::over({{.kind = TerrainKind::waves, .waves = {10, 1}}}, shots::vacuum());
  const double critical_mps = std::sqrt(shots::g / (0.5 * std::pow(2 * std::numbers::pi / 10, 2)));
  EXPECT_EQ(outcome_of({0.98 * critical_mps}, waves).hang_s, 0);
  EXPECT_GT(outcome_of({1.02 * critical_mps}, waves).hang_s, 0.05);
}

TEST(UnevenGround, ThrowsARollingBallOffTheEdgeOfABank) {
  const TerrainPlan bank = terrains::pictured(20, 1, 0.5, 1, [](int column, int) { return column < 4; });
  const Conditions conditions = shots::over({bank}, shots::on(Surface::green));
  const Trajectory shot = simulate({6}, conditions);
  double highest_m = 0;
  for (int i = 0; i < 200; ++i) {
    highest_m = std::max(highest_m, terrains::height_above(conditions.landscape->terrain(), shot.at(i * 0.01).pos));
  }
  EXPECT_EQ(shot.at(0.1).phase, Phase::roll);
  EXPECT_GT(highest_m, 0.3);
  EXPECT_GE(terrains::count_of(shot, EventKind::bounce), 1);
}

TEST(UnevenGround, SettlesABallNearTheBottomOfTheBowlWhereItCanHold) {
  const Conditions bowl =
      shots::over({{.kind = TerrainKind::bowl, .bowl = {{0, 0}, 20, 5}}}, shots::on(Surface::green));
  const double holds = 7.0 / 5 * Ground(bowl).under({}).turf.rolling_resistance;
  for (const Stance stance : {Stance{12, 0}, Stance{-5, 9}, Stance{0, -17}}) {
    const Vec3 rest = outcome_of({}, bowl, stance).rest;
    const Vec3 normal = bowl.landscape->terrain().at(rest).normal;
    EXPECT_LT(std::hypot(rest.x, rest.z), 2);
    EXPECT_LE(std::hypot(normal.x, normal.z) / normal.y, holds);
  }
}

// Ground that barely holds a ball is where a roll is stiffest.
TEST(UnevenGround, StopsPromptlyWhereItCanBarelyHold) {
  const Conditions waves = shots::over({{.kind = TerrainKind::waves}});
  for (int speed_mps = 20; speed_mps < 80; ++speed_mps) {
    EXPECT_LT(simulate({1.0 * speed_mps, 14, 2, 3000, 0}, waves).knots().size(), 1000) << speed_mps;
  }
}

TEST(UnevenGround, RollsToWhereAFarShorterStepDoes) {
  const Conditions waves = shots::over({{.kind = TerrainKind::waves, .waves = {20, 0.3}}}, shots::on(Surface::green));
  for (const double speed_mps : {2, 3, 5}) {
    const Launch putt{speed_mps, 0, 20};
    const Vec3 converged = outcome_of(putt, waves, {3, 2}, shots::rk4(0.002)).rest;
    EXPECT_LT(length(outcome_of(putt, waves, {3, 2}).rest - converged), 0.02) << speed_mps;
  }
}

}  // namespace
}  // namespace loftwire::physics
