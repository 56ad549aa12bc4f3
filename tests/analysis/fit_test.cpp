#include <random>

#include <gtest/gtest.h>

#include "analysis/fit/ball_fit.hpp"
#include "analysis/fit/calibration.hpp"
#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

using physics::units::mph;

/// Shots between two ball speeds, as a monitor would report them for a ball with more drag on slower turf.
std::vector<ReferenceShot> draggier_shots(int count, double from_mph, double to_mph) {
  std::mt19937 random(7);
  const auto between = [&](double low, double high) {
    return low + (high - low) * static_cast<double>(random() % 1000) / 1000;
  };
  std::vector<ReferenceShot> shots;
  for (int i = 0; i < count; ++i) {
    const double speed = between(from_mph, to_mph);
    const physics::Launch launch{speed * mph, 38 - speed / 6 + between(-3, 3), 0,
                                 between(0.8, 1.2) * (9500 - 40 * speed), between(-10, 10)};
    const auto truth = physics::outcome_of(launch, {.surface = physics::Surface::fairway_soft, .drag_scale = 1.08});
    shots.push_back({launch, {}, {.carry_m = truth.carry_m, .total_m = truth.total_m, .apex_m = truth.apex_m}});
  }
  return shots;
}

physics::Conditions with_fit_to(std::span<const ReferenceShot> shots) {
  return {.ball = std::make_shared<physics::BallProfile>(fit_ball(*physics::default_ball(), shots, [] {}).ball)};
}

constexpr physics::Launch unseen_drive{158 * mph, 12, 0, 2900, 3};

TEST(BallFit, RecoversAnotherBallAndTurfDespiteMisreadRows) {
  std::vector<ReferenceShot> shots = draggier_shots(40, 70, 170);
  shots[3].launch.speed_mps *= 1.4;
  shots[20].reference.carry_m = 19;
  const physics::Outcome truth =
      physics::outcome_of(unseen_drive, {.surface = physics::Surface::fairway_soft, .drag_scale = 1.08});
  ASSERT_GT(physics::outcome_of(unseen_drive, {}).carry_m, truth.carry_m + 8);

  const BallFit fit = fit_ball(*physics::default_ball(), shots, [] {});
  const auto fitted = physics::outcome_of(unseen_drive, {.ball = std::make_shared<physics::BallProfile>(fit.ball)});
  EXPECT_EQ(fit.misread_rows, 2);
  EXPECT_NEAR(fitted.carry_m, truth.carry_m, 0.5);
  EXPECT_NEAR(fitted.total_m, truth.total_m, 1);
}

TEST(BallFit, LeavesDrivesNearTheDefaultWhenGivenOnlyChips) {
  const double usual_m = physics::outcome_of(unseen_drive, {}).carry_m;
  EXPECT_NEAR(physics::outcome_of(unseen_drive, with_fit_to(draggier_shots(20, 20, 40))).carry_m, usual_m,
              0.02 * usual_m);
}

TEST(BallFit, LeavesTheTurfAloneWithoutTotals) {
  std::vector<ReferenceShot> shots = draggier_shots(10, 70, 170);
  for (ReferenceShot& shot : shots) shot.reference.total_m.reset();
  EXPECT_EQ(with_fit_to(shots).ball->turf, physics::default_ball()->turf);
}

TEST(Calibration, JudgesEachShotByAFitThatDidNotSeeIt) {
  // One shot is far from the rest and 5 m off, so only a fit that saw it could come near.
  std::vector<ReferenceShot> shots = draggier_shots(9, 20, 30);
  shots.push_back({unseen_drive, {}, {.carry_m = physics::outcome_of(unseen_drive, {}).carry_m + 5}});
  Calibration calibration(*physics::default_ball(), shots);
  for (std::size_t job = 0; job < Calibration::jobs; ++job) calibration.run(job);
  EXPECT_EQ(calibration.progress(), 1);

  const Accuracy accuracy = calibration.cross_validated();
  const Comparison unseen = accuracy.comparisons(Measure::carry).back();
  const auto seen = std::make_shared<physics::BallProfile>(calibration.fit().ball);
  EXPECT_GT(std::abs(unseen.predicted - unseen.reference), 3);
  EXPECT_NEAR(physics::outcome_of(unseen_drive, {.ball = seen}).carry_m, unseen.reference, 0.5);
}

}  // namespace
}  // namespace loftwire::analysis
