#include "analysis/fit/ground_evidence.hpp"

#include <array>
#include <cmath>
#include <string_view>

#include "physics/contact/bounce.hpp"
#include "physics/contact/turf.hpp"
#include "physics/shot_parts.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

namespace units = physics::units;
using physics::BallState;
using physics::Conditions;

struct Arrival {
  std::string_view name;
  double forward_mps;
  double down_mps;
  double backspin_rpm;
};

struct Stroke {
  std::string_view name;
  physics::Launch launch;
};

constexpr auto filmed_arrivals = std::to_array<Arrival>({{"driver", 22.8, 17.3, 2300},
                                                         {"low-spinning driver", 24, 15.5, 1700},
                                                         {"5 iron", 19.5, 17.5, 4000},
                                                         {"7 iron", 16.7, 16.5, 5500},
                                                         {"wedge", 15.5, 16, 7500},
                                                         {"half wedge", 13.5, 11.5, 5700},
                                                         {"pitch", 11.3, 6.9, 3400},
                                                         {"lob", 9, 8, 4300}});

BallState arriving(double speed_mps, double angle_deg, double backspin_rpm) {
  const double angle = angle_deg * units::degree;
  return {.vel = {speed_mps * std::cos(angle), -speed_mps * std::sin(angle), 0},
          .spin = {0, 0, backspin_rpm * units::rpm}};
}

// Biber, Jones, Champneys, Green and Szalai (2023). With p = (forward speed / R, upward speed / R, backspin), all in
// 1/s, the ball leaves with A·p + b. There is one pair for a ball that grips, and one for a ball that slips.
BallState filmed_rebound(const BallState& ball, double radius_m) {
  using Row = std::array<double, 4>;
  constexpr std::array<Row, 3> gripping{
      {{0.326, 0.222, -0.213, 175}, {0.185, -0.008, -0.076, 90.4}, {-0.333, -0.147, 0.224, -171}}};
  constexpr std::array<Row, 3> slipping{
      {{0.606, 0.649, -0.007, 117}, {0.146, -0.089, -0.006, 49.3}, {-0.192, 1.01, 0.887, 35}}};
  const auto apply = [&](const Row& row) {
    return (row[0] * ball.vel.x + row[1] * ball.vel.y) / radius_m + row[2] * ball.spin.z + row[3];
  };
  const std::array<Row, 3>& map = apply({0.377, 2.25, 1, 485}) < 0 ? gripping : slipping;
  return {.vel = {radius_m * apply(map[0]), radius_m * apply(map[1]), 0}, .spin = {0, 0, apply(map[2])}};
}

BallState rebound_in(const Conditions& conditions, const BallState& ball) {
  const physics::Turf turf = physics::turf_for(conditions.surface, conditions);
  return physics::bounce(ball, {{}, {0, 1, 0}, conditions.surface, turf}, conditions.ball->radius_m);
}

double run_m(const Conditions& conditions, const BallState& landing) {
  return physics::rest_after(landing, conditions).x;
}

/// The air acts on a hop, so it is flown as a shot that starts as the ball rebounds.
double first_hop_m(Conditions conditions, const BallState& landing) {
  const BallState ball = rebound_in(conditions, landing);
  conditions.surface = physics::Surface::water;
  const double forward = ball.vel.x < 0 ? -1 : 1;
  return forward * physics::outcome_of({length(ball.vel), std::atan2(ball.vel.y, std::abs(ball.vel.x)) / units::degree,
                                        0, std::abs(ball.spin.z) / units::rpm, forward * ball.spin.z < 0 ? 180.0 : 0.0},
                                       conditions)
                       .carry_m;
}

std::string whole_text(double number) { return std::to_string(std::lround(number)); }

}  // namespace

GroundChecks filmed_bounces(const Conditions& conditions) {
  GroundChecks checks;
  for (const auto& [name, forward_mps, down_mps, backspin_rpm] : filmed_arrivals) {
    const BallState landing{.vel = {forward_mps, -down_mps, 0}, .spin = {0, 0, backspin_rpm * units::rpm}};
    const BallState filmed = filmed_rebound(landing, conditions.ball->radius_m);
    const BallState ours = rebound_in(conditions, landing);
    checks.push_back({std::string(name) + ": up, m/s", filmed.vel.y, ours.vel.y, 0.25 * filmed.vel.y});
    checks.push_back({std::string(name) + ": forward, m/s", filmed.vel.x, ours.vel.x, 2});
    checks.push_back(
        {std::string(name) + ": backspin, rpm", filmed.spin.z / units::rpm, ours.spin.z / units::rpm, 4000});
  }
  return checks;
}

// USGA and R&A (2021): landing at α degrees, at 75 to 90 ft/s and 1,800 rpm, a ball runs 88.3 − 1.79·α yards.
GroundChecks firm_range_runs(const Conditions& conditions) {
  GroundChecks checks;
  for (const double angle_deg : {12, 20, 24, 28, 32, 36}) {
    const double wanted_yd = 88.3 - 1.79 * angle_deg;
    checks.push_back({"run from " + whole_text(angle_deg) + "°, yd", wanted_yd,
                      run_m(conditions, arriving(82.5 * units::foot, angle_deg, 1800)) / units::yard,
                      0.15 * wanted_yd});
  }
  return checks;
}

GroundChecks runs_beyond_normal(const Conditions& conditions) {
  constexpr auto strokes = std::to_array<Stroke>({{"drive", {72, 11, 0, 2600}},
                                                  {"amateur's drive", {60, 13, 0, 3200}},
                                                  {"amateur's 7 iron", {46, 18, 0, 6000}},
                                                  {"sand wedge pitch", {14, 32, 0, 4200}},
                                                  {"7 iron chip", {7, 16, 0, 1000}},
                                                  {"putt", {6, 0, 0, 0}}});
  Conditions normal = conditions;
  normal.firmness = physics::Firmness::normal;
  GroundChecks checks;
  for (const auto& [name, launch] : strokes) {
    const double wanted_yd = 4.0 / 3 * physics::outcome_of(launch, normal).roll_m / units::yard;
    checks.push_back({std::string(name) + ": run, yd", wanted_yd,
                      physics::outcome_of(launch, conditions).roll_m / units::yard, 0.25 * wanted_yd});
  }
  return checks;
}

// USGA and R&A (2007): landing at θ degrees, at 66 to 85 ft/s and up to 10,000 rpm, the first hop is 72.3 − 1.2·θ feet
// long, and takes about 4,690 rpm off the backspin. Which speeds and spins went with which angles is not known here.
// The first landings pair them as play does, and the others are all in the middle of both.
GroundChecks firm_green_hops(const Conditions& conditions) {
  GroundChecks checks;
  double spin_taken_rpm = 0;
  constexpr std::array<std::array<double, 3>, 8> landings{{{36, 83, 3000},
                                                           {42, 80, 4500},
                                                           {48, 75, 6000},
                                                           {54, 71, 7500},
                                                           {59, 68, 8500},
                                                           {36, 75, 5000},
                                                           {48, 75, 5000},
                                                           {59, 75, 5000}}};
  for (const auto& [angle_deg, speed_fps, backspin_rpm] : landings) {
    const BallState landing = arriving(speed_fps * units::foot, angle_deg, backspin_rpm);
    checks.push_back({"first hop from " + whole_text(angle_deg) + "° at " + whole_text(backspin_rpm) + " rpm, ft",
                      72.3 - 1.2 * angle_deg, first_hop_m(conditions, landing) / units::foot, 7});
    spin_taken_rpm += (backspin_rpm - rebound_in(conditions, landing).spin.z / units::rpm) / landings.size();
  }
  checks.push_back({"backspin taken, rpm", 4690, spin_taken_rpm, 2000});
  return checks;
}

// Whitlark and Pringle (2012): 13.5 ft up a slope of 1.5% and 32.5 ft down it, and 9 to 12 ft more on firmer turf.
// That softer turf takes as much off is an estimate.
GroundChecks green_runs(const Conditions& conditions) {
  Conditions quick = conditions;
  quick.stimp_ft = 12;
  const double wanted_ft = (13.5 + 32.5) / 2 + 10.5 * (static_cast<int>(conditions.firmness) - 1);
  return {{"7 iron's run, ft", wanted_ft, run_m(quick, arriving(55 * units::mph, 46, 5100)) / units::foot, 5}};
}

GroundChecks short_game_runs(const Conditions& conditions) {
  constexpr auto strokes = std::to_array<Stroke>({{"7 iron chip", {7, 16, 0, 1000}},
                                                  {"long 7 iron chip", {11, 16, 0, 1600}},
                                                  {"pitching wedge chip", {6.2, 24, 0, 1500}},
                                                  {"long pitching wedge chip", {11, 24, 0, 2700}},
                                                  {"sand wedge chip", {5.6, 32, 0, 1700}},
                                                  {"sand wedge pitch", {14, 32, 0, 4200}},
                                                  {"half wedge", {24, 30, 0, 6500}},
                                                  {"amateur's wedge", {36, 27, 0, 8000}},
                                                  {"tour wedge", {45, 24, 0, 9300}},
                                                  {"amateur's 7 iron", {46, 18, 0, 6000}}});
  const Conditions released{.surface = physics::Surface::green, .ball = physics::version_1_default_ball()};
  GroundChecks checks;
  for (const auto& [name, launch] : strokes) {
    const double wanted_yd = physics::outcome_of(launch, released).roll_m / units::yard;
    checks.push_back({std::string(name) + ": run, yd", wanted_yd,
                      physics::outcome_of(launch, conditions).roll_m / units::yard,
                      launch.speed_mps < 20 ? 0.12 * wanted_yd : 2.5});
  }
  return checks;
}

}  // namespace loftwire::analysis
