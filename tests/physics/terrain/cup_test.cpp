#include "physics/terrain/cup.hpp"

#include <gtest/gtest.h>

#include "tests/physics/terrain/terrains.hpp"

namespace loftwire::physics {
namespace {

// A ball that rolls over the rim, on a line `off_m` to the right of the centre.
CupPassage putt_at(double speed_mps, double off_m) {
  Recorder recorder(Recorder::Keep::peak_only);
  const Vec3 rim{1e-4 - std::sqrt(0.054 * 0.054 - off_m * off_m), 0, off_m};
  return cross_cup(terrains::rolling_ball(rim, {speed_mps, 0, 0}), {}, Terrain(), default_ball()->radius_m, false,
                   recorder);
}

double fastest_holed(double off_m) {
  double speed_mps = 0.02;
  while (putt_at(speed_mps + 0.01, off_m).holed) speed_mps += 0.01;
  return speed_mps;
}

Conditions green_with_cup(Point centre) { return shots::over({.cups = {{centre}}}, shots::on(Surface::green)); }

TEST(Cup, TakesACentredPuttUpToHolmessSpeedAndLessOffCentre) {
  double limit_mps = fastest_holed(0);
  EXPECT_NEAR(limit_mps, 1.63, 0.02);
  for (const double off_m : {0.01, 0.025, 0.04, 0.05}) {
    const double off_centre_mps = fastest_holed(off_m);
    EXPECT_LT(off_centre_mps, limit_mps);
    EXPECT_GT(off_centre_mps, 0.2);
    limit_mps = off_centre_mps;
  }
}

TEST(Cup, TurnsALipOutAcrossTheHoleAndSlowsIt) {
  const CupPassage lipped = putt_at(1, 0.04);
  EXPECT_FALSE(lipped.holed);
  EXPECT_LT(lipped.ball.vel.z, -0.2);
  EXPECT_LT(length(lipped.ball.vel), 1);
}

TEST(Cup, EndsAHoledPuttOnItsBottom) {
  const Trajectory putt = simulate(shots::putt, green_with_cup({2, 0}));
  EXPECT_TRUE(putt.outcome().holed);
  EXPECT_EQ(putt.events().back().kind, EventKind::holed);
  EXPECT_EQ(terrains::count_of(putt, EventKind::rest), 0);
  EXPECT_NEAR(putt.outcome().total_m, 2, 0.054);
  EXPECT_EQ(putt.knots().back().pos.y, -0.1);
}

TEST(Cup, LetsAFirmPuttHopOverAndRunOnShorter) {
  const Outcome firm = outcome_of({4.5}, green_with_cup({1, 0}));
  EXPECT_FALSE(firm.holed);
  EXPECT_GT(firm.total_m, 1.5);
  EXPECT_LT(firm.total_m, outcome_of({4.5}, shots::on(Surface::green)).total_m);
}

TEST(Cup, LeavesAPuttThatPassesItAlone) {
  EXPECT_EQ(outcome_of(shots::putt, green_with_cup({2, 0.055})), outcome_of(shots::putt, shots::on(Surface::green)));
}

TEST(Cup, TakesABallThatLandsInIt) {
  const Launch lob{20, 55, 0, 3000, 0};
  const Trajectory shot = simulate(lob, green_with_cup({outcome_of(lob, {}).carry_m, 0}));
  EXPECT_TRUE(shot.outcome().holed);
  EXPECT_EQ(terrains::count_of(shot, EventKind::bounce), 0);
}

}  // namespace
}  // namespace loftwire::physics
