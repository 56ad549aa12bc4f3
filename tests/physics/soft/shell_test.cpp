#include "physics/soft/shell.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <gtest/gtest.h>

#include "physics/soft/truncated_icosahedron.hpp"
#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

constexpr Pad hard_floor{.normal = {0, 1, 0}, .friction = 0.5};

Shell after_time_on_floor(double pressure_bar, double falling_mps, double seconds, double step_share = 1) {
  Pad floor = hard_floor;
  Shell shell(*shots::inflated_ball(), pressure_bar, {.vel = {0, -falling_mps, 0}}, floor);
  while (shell.ball().t < seconds) shell.step(floor, step_share * shell.longest_step());
  return shell;
}

double height_of_shell(const Shell& shell) { return std::ranges::max(shell.body().pos, {}, &Vec3::y).y; }

Conditions with_shell(Surface surface, double pressure_bar = Conditions{}.pressure_bar) {
  return {.surface = surface, .ball = shots::inflated_ball(), .soft_shell = true, .pressure_bar = pressure_bar};
}

// Of a ball that is kicked straight up, as a share of its first height.
double rebound_in(const Conditions& conditions) {
  const Trajectory shot = simulate({8, 90, 0, 0, 0}, conditions);
  double height_m = 0;
  for (int i = 1; i < 200; ++i) height_m = std::max(height_m, shot.at(shot.outcome().hang_s + 0.01 * i).pos.y);
  return height_m / shot.outcome().apex_m;
}

TEST(TruncatedIcosahedron, HasTwelvePentagonsAndTwentyHexagons) {
  const Polyhedron& shape = truncated_icosahedron();
  EXPECT_EQ(shape.corners.size(), 60);
  EXPECT_EQ(shape.edges.size(), 90);
  EXPECT_EQ(shape.faces.size(), 32);
  EXPECT_EQ(std::ranges::count(shape.faces, 5U, &Face::size), 12);
  EXPECT_EQ(std::ranges::count(shape.faces, 6U, &Face::size), 20);
  // Its circumradius is ¼·√(58 + 18·√5) edges, and its volume ¼·(125 + 43·√5) cubed edges.
  const double edge = 4 / std::sqrt(58 + 18 * std::sqrt(5.0));
  for (const auto& [from, to] : shape.edges) EXPECT_NEAR(length(shape.corners[to] - shape.corners[from]), edge, 1e-12);
  const SpringBody solid{.pos = shape.corners, .faces = shape.faces};
  EXPECT_NEAR(solid.volume(), (125 + 43 * std::sqrt(5.0)) / 4 * std::pow(edge, 3), 1e-12);
}

TEST(Shell, RestsWithoutCollapsing) {
  const Shell shell = after_time_on_floor(0.8, 0, 0.6);
  EXPECT_NEAR(height_of_shell(shell), 0.22, 0.005);
  EXPECT_NEAR(shell.body().volume() / (4.0 / 3 * std::numbers::pi * std::pow(0.11, 3)), 1, 0.002);
  EXPECT_LT(length(shell.ball().vel), 0.01);
}

// The casing's friction makes it sag at a few centimetres a second.
TEST(Shell, CollapsesWithoutPressure) { EXPECT_LT(height_of_shell(after_time_on_floor(0, 0, 4)), 0.01); }

TEST(Shell, BouncesHigherWithMorePressure) {
  double last_mps = 0;
  for (const double bar : {limits::min_pressure_bar, 0.5, 0.8, 1.1, limits::max_pressure_bar}) {
    const double rising_mps = after_time_on_floor(bar, 6.26, 0.03).ball().vel.y;
    EXPECT_GT(rising_mps, last_mps) << bar << " bar";
    EXPECT_LT(rising_mps, 6.26);
    last_mps = rising_mps;
  }
  EXPECT_GT(rebound_in(with_shell(Surface::fairway, 1.2)), rebound_in(with_shell(Surface::fairway, 0.4)) + 0.02);
}

TEST(Shell, ConvergesAsTheStepShrinks) {
  EXPECT_NEAR(after_time_on_floor(0.8, 10, 0.02).ball().vel.y, after_time_on_floor(0.8, 10, 0.02, 0.1).ball().vel.y,
              0.2);
}

TEST(Shell, FeelsTheSurfaceAboutAsTheRigidBallDoes) {
  double last = 1;
  for (const Surface surface : {Surface::path, Surface::fairway, Surface::rough, Surface::sand}) {
    Conditions conditions = with_shell(surface);
    const double soft = rebound_in(conditions);
    EXPECT_LT(soft, last) << name(surface);
    conditions.soft_shell = false;
    EXPECT_NEAR(soft, rebound_in(conditions), 0.1) << name(surface);
    last = soft;
  }
}

TEST(Shell, IsRigidInTheAirAndSquashesOnTurfAndNet) {
  Conditions conditions = with_shell(Surface::fairway);
  constexpr Launch kick{27, 25, 0, 300, 0};
  const Trajectory shot = simulate(kick, conditions);
  EXPECT_EQ(shot.outcome().carry_m, outcome_of(kick, {.ball = conditions.ball}).carry_m);
  const Film& film = shot.films().front();
  EXPECT_EQ(film.kind, Film::Kind::shell_on_ground);
  double flattest_m = 1;
  for (const Film::Frame& frame : film.frames) {
    std::vector<double> heights;
    for (std::size_t i = 0; i < film.rest.size(); ++i) heights.push_back(film.point(frame, i).y);
    flattest_m = std::min(flattest_m, std::ranges::max(heights) - std::ranges::min(heights));
  }
  EXPECT_LT(flattest_m, 0.21);
  EXPECT_GT(flattest_m, 0.15);

  conditions.nets = {{.from = {10, -4}, .to = {10, 4}, .height_m = 7}};
  const Trajectory netted = simulate(kick, conditions);
  EXPECT_EQ(std::ranges::count(netted.films(), Film::Kind::shell_on_net, &Film::kind), 1);
  EXPECT_LT(netted.outcome().rest.x, 10);
}

TEST(Shell, LeavesAGolfBallAlone) {
  EXPECT_EQ(outcome_of(shots::drive, {.soft_shell = true}), outcome_of(shots::drive, {}));
}

}  // namespace
}  // namespace loftwire::physics
