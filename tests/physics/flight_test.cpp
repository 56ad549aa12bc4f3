#include "physics/air/flight.hpp"

#include <cmath>
#include <memory>
#include <numbers>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

class FlightAtStep : public testing::TestWithParam<double> {};
INSTANTIATE_TEST_SUITE_P(Steps, FlightAtStep, testing::ValuesIn(shots::steps_s));

TEST_P(FlightAtStep, IsAParabolaInAVacuum) {
  for (const double vla_deg : {0.01, 12.0, 45.0, 89.0}) {
    const double along = 40 * std::cos(vla_deg * units::degree);
    const double rise = 40 * std::sin(vla_deg * units::degree);
    const Trajectory shot = simulate({40, vla_deg, 0, 3000, 20}, shots::vacuum(), {}, shots::rk4(GetParam()));
    const Outcome& outcome = shot.outcome();
    EXPECT_NEAR(outcome.hang_s, 2 * rise / shots::g, 1e-9);
    EXPECT_NEAR(outcome.carry_m, 2 * along * rise / shots::g, 1e-8);
    EXPECT_NEAR(outcome.apex_m, rise * rise / (2 * shots::g), 1e-9);
    EXPECT_NEAR(outcome.land_deg, vla_deg, 1e-8);
    EXPECT_NEAR(outcome.land_speed_mps, 40, 1e-8);
    const double t = 0.37 * outcome.hang_s;
    EXPECT_NEAR(shot.at(t).pos.y, rise * t - shots::g * t * t / 2, 1e-9);
  }
}

// Dropped under a constant Cd, a ball has speed V·tanh(g·t/V) and has fallen V²/g·ln cosh(g·t/V).
TEST_P(FlightAtStep, ApproachesTerminalVelocity) {
  BallProfile ball = *default_ball();
  for (auto& row : ball.aerodynamics.drag) row.fill(0.3);
  const Conditions conditions{.ball = std::make_shared<const BallProfile>(ball)};
  const double area = std::numbers::pi * ball.radius_m * ball.radius_m;
  const double terminal = std::sqrt(2 * ball.mass_kg * shots::g / (density(conditions.air) * area * 0.3));

  Recorder recorder(Recorder::Keep::path);
  const BallState landed = fly({.pos = {0, 2000, 0}}, Aerodynamics(conditions), WindField(conditions.wind), Terrain(),
                               shots::rk4(GetParam()), Phase::flight, recorder);
  EXPECT_NEAR(-landed.vel.y, terminal, 1e-6);
  const Sample falling = std::move(recorder).finish({}).at(3.33);
  const double phase = shots::g * falling.t / terminal;
  EXPECT_NEAR(-falling.vel.y, terminal * std::tanh(phase), 1e-3);
  EXPECT_NEAR(2000 - falling.pos.y, terminal * terminal / shots::g * std::log(std::cosh(phase)), 1e-3);
}

TEST_P(FlightAtStep, LandsOnASlopeWhereTheParabolaMeetsIt) {
  Recorder recorder(Recorder::Keep::peak_only);
  const BallState landed = fly({.vel = {30, 20, 0}}, Aerodynamics(shots::vacuum()), WindField(),
                               Terrain(shots::tilted(20)), shots::rk4(GetParam()), Phase::flight, recorder);
  EXPECT_NEAR(landed.t, 2 * (20 - 0.2 * 30) / shots::g, 1e-9);
  EXPECT_DOUBLE_EQ(landed.pos.y, 0.2 * landed.pos.x);
}

// The power of the step that the error goes with, two seconds into a sliced drive in a crosswind.
double order_of_convergence(Integrator::Method method, double step_s) {
  const Conditions breezy{.wind = {5, 70}};
  const auto position = [&](const Integrator& integrator) {
    return simulate(shots::slice, breezy, {}, integrator).at(2).pos;
  };
  const Vec3 converged = position(shots::rk4(0.002));
  return std::log2(length(position({method, step_s}) - converged) / length(position({method, step_s / 2}) - converged));
}

TEST(Flight, ConvergesAtTheOrderOfItsMethod) {
  for (const double step_s : {0.2, 0.1, 0.05}) {
    EXPECT_NEAR(order_of_convergence(Integrator::Method::rk4, step_s), 4, 0.25);
    EXPECT_NEAR(order_of_convergence(Integrator::Method::euler, step_s / 10), 1, 0.05);
  }
}

TEST(Flight, CarriesWithinTwoCentimetresOfConvergedAtTheDefaultStep) {
  for (const Launch& launch :
       {shots::drive, shots::slice, shots::seven_iron, shots::wedge, Launch{8, 35, 0, 2500, 0}}) {
    EXPECT_NEAR(outcome_of(launch, {}).carry_m, outcome_of(launch, {}, {}, shots::rk4(0.005)).carry_m, 0.02);
  }
}

// Seen from a frame that moves with the wind, the air is still.
TEST(Flight, FeelsWindOnlyThroughItsAirspeed) {
  const Conditions windy{.wind = {8, 125}};
  const Vec3 wind = velocity(windy.wind);
  const auto land = [](const Conditions& conditions, Vec3 vel) {
    Recorder recorder(Recorder::Keep::peak_only);
    return fly({.vel = vel, .spin = {0, -60, 300}}, Aerodynamics(conditions), WindField(conditions.wind), Terrain(), {},
               Phase::flight, recorder);
  };
  const BallState in_wind = land(windy, Vec3{60, 15, 0});
  const BallState in_calm = land({}, Vec3{60, 15, 0} - wind);
  EXPECT_LT(length(in_wind.pos - (in_calm.pos + in_calm.t * wind)), 1e-8);
}

TEST(Flight, LosesSpinWithTheDistanceFlown) {
  const Trajectory shot = simulate({40, 90, 0, 5000, 0}, shots::vacuum(), {}, shots::rk4(0.25));
  const Sample rising = shot.at(2);  // A knot: between them, spin is on a straight line.
  const BallProfile ball = *default_ball();
  EXPECT_NEAR(rising.spin_rpm, 5000 * std::exp(-ball.spin_decay * rising.pos.y / ball.radius_m), 1e-3);
}

TEST(Flight, HasNoLiftWithoutSpinAndMoreDragWhenSlow) {
  const AeroCoefficients ball = default_ball()->aerodynamics;
  EXPECT_EQ(coefficients(ball, 150'000.0, 0.0).lift, 0);
  EXPECT_GT(coefficients(ball, 20'000.0, 0.1).drag, 1.5 * coefficients(ball, 150'000.0, 0.1).drag);
}

TEST(Flight, GetsNoLiftFromSpinAlongTheAirflow) {
  const Aerodynamics air{Conditions{}};
  const Motion rate = air.rate(Motion{{}, {50, 0, 0}, 600}, Vec3{1, 0, 0}, Vec3{});
  EXPECT_EQ(rate.vel.y, gravity.y);
  EXPECT_EQ(rate.vel.z, 0);
}

}  // namespace
}  // namespace loftwire::physics
