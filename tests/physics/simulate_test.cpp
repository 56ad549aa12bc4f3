#include "physics/simulate.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

// TrackMan's published table for a tour 6 iron.
TEST(Simulate, CarriesAsTrackManDoesInEveryWind) {
  const Launch six_iron{130 * units::mph, 14.7, 0, 6088, 0};
  for (const auto& [headwind_mph, carry_yd] : {std::pair(20, 143), {10, 166}, {0, 184}, {-10, 198}, {-20, 207}}) {
    const Wind wind{std::abs(headwind_mph) * units::mph, headwind_mph > 0 ? 0.0 : 180.0};
    EXPECT_NEAR(outcome_of(six_iron, {.wind = wind}).carry_m / units::yard, carry_yd, 1.5) << headwind_mph;
  }
}

TEST(Simulate, GoesRightForPositiveAngles) {
  const Outcome push = outcome_of({60, 14, 5, 3000, 0}, {});
  EXPECT_NEAR(push.offline_m, push.carry_m * std::sin(5 * units::degree), 1e-9);
  EXPECT_NEAR(push.curve_m, 0, 1e-9);
  const Outcome fade = outcome_of({60, 14, 0, 3000, 10}, {});
  EXPECT_GT(fade.offline_m, 5);
  EXPECT_EQ(fade.curve_m, fade.offline_m);
}

TEST(Simulate, AnswersToTheWeather) {
  const double calm_m = outcome_of(shots::drive, {}).carry_m;
  EXPECT_LT(outcome_of(shots::drive, {.wind = {5, 0}}).carry_m, calm_m - 5);
  EXPECT_GT(outcome_of(shots::drive, {.wind = {5, 180}}).carry_m, calm_m + 5);
  EXPECT_LT(outcome_of(shots::drive, {.wind = {5, 90}}).offline_m, -5);
  EXPECT_GT(outcome_of(shots::drive, {.air = {.altitude_m = 1600}}).carry_m, calm_m * 1.03);
  EXPECT_LT(outcome_of(shots::drive, {.air = {.temperature_c = 0}}).carry_m, calm_m - 2);
}

TEST(Simulate, MeasuresFromTheStanceWithTheWindInWorldAxes) {
  const Outcome at_tee = outcome_of(shots::slice, {.wind = {6, 30}});
  const Outcome turned = outcome_of(shots::slice, {.wind = {6, 120}}, {100, -40, 90});
  EXPECT_NEAR(turned.total_m, at_tee.total_m, 1e-8);
  EXPECT_NEAR(turned.offline_m, at_tee.offline_m, 1e-8);
  EXPECT_NEAR(turned.curve_m, at_tee.curve_m, 1e-8);
  EXPECT_LT(length(turned.rest - Vec3{100 - at_tee.rest.z, 0, at_tee.rest.x - 40}), 1e-8);
}

TEST(Simulate, RunsLessOnSofterGround) {
  for (const Launch& launch : {shots::drive, Launch{50, 2, 0, 1500, 0}, Launch{50, -5, 0, 1500, 0}, shots::putt}) {
    double longer_m = outcome_of(launch, shots::on(Surface::path)).total_m;
    for (const auto surface : {Surface::firm, Surface::fairway, Surface::fairway_soft, Surface::rough, Surface::sand}) {
      const double total_m = outcome_of(launch, shots::on(surface)).total_m;
      EXPECT_LT(total_m, longer_m) << name(surface) << " at " << launch.vla_deg;
      longer_m = total_m;
    }
  }
}

TEST(Simulate, SpinsAWedgeBackOnAGreen) {
  const double roll_m = outcome_of(shots::wedge, shots::on(Surface::green)).roll_m;
  EXPECT_LT(roll_m, 0);
  EXPECT_GT(roll_m, -10);
}

TEST(Simulate, EndsWhereItTouchesWater) {
  const Trajectory shot = simulate(shots::drive, shots::on(Surface::water));
  EXPECT_EQ(shot.events().back().kind, EventKind::water);
  EXPECT_EQ(shot.duration(), shot.outcome().hang_s);
  EXPECT_EQ(shot.outcome().roll_m, 0);
  EXPECT_EQ(shot.outcome().surface, Surface::water);
}

TEST(Simulate, RollsAPuttWithNoCarry) {
  const Trajectory shot = simulate(shots::putt, shots::on(Surface::green));
  const Outcome& outcome = shot.outcome();
  EXPECT_EQ(outcome, (Outcome{.total_m = outcome.rest.x,
                              .roll_m = outcome.rest.x,
                              .land_speed_mps = shots::putt.speed_mps,
                              .rest = {outcome.rest.x, 0, 0},
                              .surface = Surface::green}));
  EXPECT_NEAR(outcome.total_m, 3, 0.3);
  EXPECT_EQ(shot.at(0).phase, Phase::roll);
}

TEST(Simulate, KeepsAPuttOutOfTheWind) {
  const Conditions calm{.surface = Surface::green, .stimp_ft = 18};
  Conditions gale = calm;
  gale.wind = {limits::max_wind_mps, 180};
  EXPECT_EQ(outcome_of(shots::putt, gale), outcome_of(shots::putt, calm));
}

TEST(Simulate, LandsAtOnceWhenDrivenIntoTheGround) {
  const Trajectory shot = simulate({50, -20, 0, 1000, 0}, {});
  EXPECT_LT(shot.at(0).vel.y, 0);
  EXPECT_EQ(shot.outcome().carry_m, 0);
  EXPECT_EQ(shot.outcome().hang_s, 0);
  EXPECT_NEAR(shot.outcome().land_deg, 20, 1e-9);
  EXPECT_GT(shot.outcome().apex_m, 1);
  EXPECT_GT(shot.outcome().total_m, 10);
}

TEST(Simulate, FliesFromLevelWhenLiftBeatsWeight) {
  const double carry_m = outcome_of({75, 0, 0, 4000, 0}, {}).carry_m;
  EXPECT_GT(carry_m, 50);
  EXPECT_NEAR(outcome_of({75, 1e-4, 0, 4000, 0}, {}).carry_m, carry_m, 0.01);
}

// Across the angles at which a ball starts to leave the ground, and gains one hop after another.
TEST(Simulate, HasNoJumpInTotalAtLowLaunches) {
  for (const double speed_mps : {2.0, 10.0, 40.0}) {
    const auto total_m = [&](int step) {
      return outcome_of({speed_mps, step * 0.002, 0, 500, 0}, shots::on(Surface::green)).total_m;
    };
    double previous_m = total_m(-1001);
    for (int step = -1000; step <= 1000; ++step) {
      const double next_m = total_m(step);
      ASSERT_NEAR(next_m, previous_m, 0.005 * previous_m) << speed_mps << " m/s at step " << step;
      previous_m = next_m;
    }
  }
}

}  // namespace
}  // namespace loftwire::physics
