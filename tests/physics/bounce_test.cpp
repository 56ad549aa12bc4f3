#include "physics/contact/bounce.hpp"

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

constexpr double ball_radius_m = 0.02;

BallState bounce_on(const Turf& turf, Vec3 vel, Vec3 spin = {}, Vec3 normal = {0, 1, 0}) {
  return bounce({.vel = vel, .spin = spin}, {{}, normal, Surface::green, turf}, ball_radius_m);
}

TEST(Bounce, ReturnsADropByPennersRestitution) {
  const Turf penner{.slow_restitution = 0.51, .fast_restitution = 0.12, .crater_s_per_m = 0.03};
  for (const double speed : {2.0, 10.0, 20.0}) {
    const double restitution = 0.510 - 0.0375 * speed + 0.000903 * speed * speed;
    EXPECT_NEAR(bounce_on(penner, {0, -speed, 0}).vel.y, restitution * speed - 0.1, 0.02);
  }
}

TEST(Bounce, LeavesRollingAtFiveSeventhsWhenItGrips) {
  const BallState after = bounce_on({.friction = 1}, {7, -10, 0});
  EXPECT_DOUBLE_EQ(after.vel.x, 5);
  EXPECT_DOUBLE_EQ(after.spin.z, -5 / ball_radius_m);
}

TEST(Bounce, LosesOnlyWhatFrictionAllowsWhenItSlides) {
  EXPECT_DOUBLE_EQ(bounce_on({.friction = 0.1}, {30, -10, 0}).vel.x, 29);
}

TEST(Bounce, IsTheSameAboutAnyNormal) {
  const auto tilt = [](Vec3 v) { return Vec3{v.x, 0.8 * v.y - 0.6 * v.z, 0.6 * v.y + 0.8 * v.z}; };
  const Turf& turf = shipped_turf(Surface::fairway);
  const BallState level = bounce_on(turf, {18, -14, 3}, {20, -90, 400});
  const BallState tilted = bounce_on(turf, tilt({18, -14, 3}), tilt({20, -90, 400}), tilt({0, 1, 0}));
  EXPECT_LT(length(tilted.vel - tilt(level.vel)), 1e-12);
  EXPECT_LT(length(tilted.spin - tilt(level.spin)), 1e-9);
}

TEST(Bounce, ComesBackWithEnoughBackspin) {
  const Turf& green = shipped_turf(Surface::green);
  EXPECT_GT(bounce_on(green, {15, -19, 0}, {0, 0, 200}).vel.x, 0);
  EXPECT_LT(bounce_on(green, {15, -19, 0}, {0, 0, 1100}).vel.x, 0);
}

}  // namespace
}  // namespace loftwire::physics
