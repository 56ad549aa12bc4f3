#include "physics/diagnostics.hpp"

#include <cmath>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

Diagnostics diagnosed(const Launch& launch, const Conditions& conditions) {
  return diagnose(simulate(launch, conditions), conditions);
}

TEST(Diagnostics, GivesTheLaunchAsTheAirMeetsIt) {
  const Conditions tailwind{.wind = {.speed_mps = 10, .from_deg = 180}};
  const Diagnostics found = diagnosed({.speed_mps = 60, .spin_rpm = 3000}, tailwind);
  const double radius_m = tailwind.ball->radius_m;
  EXPECT_NEAR(found.launch.spin_ratio, radius_m * 3000 * units::rpm / 50, 1e-9);
  EXPECT_NEAR(found.launch.reynolds, 2 * radius_m * 50 * found.air_density_kg_m3 / viscosity(tailwind.air), 1e-3);
}

TEST(Diagnostics, FindsTheLiftCoefficientRisingAsADriveSlows) {
  const Diagnostics found = diagnosed(shots::drive, {});
  EXPECT_GT(found.peak_lift, found.launch.lift);
  EXPECT_NEAR(diagnosed(shots::drive, {.lift_scale = 0.5}).launch.lift, found.launch.lift / 2, 1e-12);
}

TEST(Diagnostics, ShowsADriveLosingSpeedAndRunningOn) {
  const Outcome outcome = outcome_of(shots::drive, {});
  const Impact impact = diagnosed(shots::drive, {}).first_impact.value_or(Impact{});
  EXPECT_NEAR(impact.tangential_in_mps, outcome.land_speed_mps * std::cos(outcome.land_deg * units::degree), 1e-9);
  EXPECT_GT(impact.tangential_out_mps, 0);
  EXPECT_LT(impact.tangential_out_mps, impact.tangential_in_mps);
  EXPECT_NEAR(impact.spin_back_m, 0, 1e-9);
}

TEST(Diagnostics, MeasuresSpinBackFromTheFurthestPoint) {
  const Conditions green = shots::on(Surface::green);
  const Impact impact = diagnosed(shots::wedge, green).first_impact.value_or(Impact{});
  EXPECT_EQ(impact.surface, Surface::green);
  EXPECT_GT(impact.spin_back_m, 0);
  EXPECT_GE(impact.spin_back_m, -outcome_of(shots::wedge, green).roll_m - 1e-9);
}

TEST(Diagnostics, HasNoImpactForAPuttAndADeadOneInWater) {
  EXPECT_FALSE(diagnosed(shots::putt, shots::on(Surface::green)).first_impact);
  const Impact splash = diagnosed(shots::drive, shots::on(Surface::water)).first_impact.value_or(Impact{});
  EXPECT_EQ(splash.surface, Surface::water);
  EXPECT_EQ(splash.tangential_out_mps, 0);
}

}  // namespace
}  // namespace loftwire::physics
