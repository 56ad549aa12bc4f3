#include "physics/contact/roll.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

// A ball of the default size that rolls without slipping.
BallState rolling_ball(Vec3 vel, const Ground& ground) {
  return {.vel = vel, .spin = cross(ground.under({}).normal, vel) / default_ball()->radius_m};
}

Trajectory roll_out(const BallState& ball, const Ground& ground, double step_s) {
  Recorder recorder(Recorder::Keep::path);
  const BallState stopped = roll(ball, ground, default_ball()->radius_m, step_s, recorder);
  return std::move(recorder).finish({.rest = stopped.pos});
}

class RollAtStep : public testing::TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(Steps, RollAtStep, testing::ValuesIn(shots::steps_s));

// With no spin, the skid lasts 2·v/(7·μ·g), covers 12·v²/(49·μ·g) and leaves 5/7 of the speed.
TEST_P(RollAtStep, SkidsToFiveSevenths) {
  const Ground ground(Surface::green, {.friction = 0.2});
  const Trajectory path = roll_out({.vel = {7, 0, 0}}, ground, GetParam());
  const double deceleration = 0.2 * shots::g;
  const Sample gripped = path.at(2 / deceleration);
  EXPECT_NEAR(path.at(1 / deceleration).vel.x, 6, 1e-9);
  EXPECT_NEAR(gripped.vel.x, 5, 1e-9);
  EXPECT_NEAR(gripped.pos.x, 12 / deceleration, 1e-9);
  EXPECT_NEAR(gripped.spin_rpm * units::rpm * default_ball()->radius_m, 5, 1e-9);
  EXPECT_NEAR(path.at(10).vel.x, 5, 1e-9);
}

TEST_P(RollAtStep, RunsTheStimpmeterReading) {
  for (const double stimp_ft : {4, 7, 8, 9, 10, 11, 12, 13, 18}) {
    const Ground green({.surface = Surface::green, .stimp_ft = stimp_ft});
    const Vec3 rest = roll_out(rolling_ball({1.83, 0, 0}, green), green, GetParam()).outcome().rest;
    EXPECT_NEAR(rest.x, stimp_ft * units::foot, 1e-4);
  }
}

// Under a deceleration a + c·v², a ball runs ln(1 + c·v²/a)/2c.
TEST_P(RollAtStep, StopsWhereDragAndResistanceSay) {
  const Ground ground(Surface::fairway, {.friction = 0.5, .rolling_resistance = 0.07, .drag_per_m = 0.15});
  const Vec3 rest = roll_out(rolling_ball({20, 0, 0}, ground), ground, GetParam()).outcome().rest;
  EXPECT_NEAR(rest.x, std::log1p(0.15 * 400 / (0.07 * shots::g)) / 0.3, 2e-3);
}

TEST_P(RollAtStep, GathersFiveSeventhsOfGravityDownASlope) {
  const Landscape slope({shots::tilted(-75)});
  const Ground ramp(Surface::path, {.friction = 0.5}, slope);
  EXPECT_NEAR(length(roll_out({}, ramp, GetParam()).at(2).vel), 5.0 / 7 * shots::g * 0.6 * 2, 1e-9);
}

TEST(Roll, BreaksDownhillAndStopsWhereTheSlopeCanHoldIt) {
  const Conditions sloping = shots::over({shots::tilted(0, 3)}, shots::on(Surface::green));
  const Ground green(sloping);
  const Trajectory putt = roll_out(rolling_ball({2, 0, 0}, green), green, 0.25);
  const Trajectory converged = roll_out(rolling_ball({2, 0, 0}, green), green, 0.002);
  EXPECT_LT(putt.outcome().rest.z, -0.3);
  EXPECT_EQ(putt.knots().back().vel, Vec3{});
  EXPECT_LT(length(putt.outcome().rest - converged.outcome().rest), 0.005);
}

TEST(Roll, ComesBackDownASlopeThatCannotHoldIt) {
  const Conditions steep = shots::over({shots::tilted(20)}, shots::on(Surface::green));
  const Ground green(steep);
  const Trajectory putt = roll_out(rolling_ball({2, 0.4, 0}, green), green, 0.25);
  EXPECT_GT(putt.at(1).pos.x, 0);
  EXPECT_LT(putt.at(10).pos.x, 0);
  EXPECT_LT(putt.duration(), 25);
  EXPECT_GT(putt.outcome().rest.x, -100);
  EXPECT_LT(length(putt.at(putt.duration() - 0.1).vel), 0.2);
}

TEST(Roll, APuttThatStartsRollingLosesNothingToASkid) {
  const Conditions rolling{.surface = Surface::green, .putt_launch = PuttLaunch::roll};
  // A Stimpmeter lets its ball go, rolling, at 1.83 m/s.
  EXPECT_NEAR(outcome_of({1.83}, rolling).total_m / units::foot, rolling.stimp_ft, 0.3);
  EXPECT_GT(outcome_of({1.83}, rolling).total_m, 1.5 * outcome_of({1.83}, {.surface = Surface::green}).total_m);
  EXPECT_EQ(outcome_of({1.83, 0, 0, 300}, rolling), outcome_of({1.83, 0, 0, 300}, {.surface = Surface::green}))
      << "more spin than a putter gives is kept";
}

}  // namespace
}  // namespace loftwire::physics
