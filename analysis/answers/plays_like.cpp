#include "analysis/answers/plays_like.hpp"

#include <algorithm>
#include <cmath>

#include "golf/shot.hpp"
#include "golf/swing/full_swing.hpp"
#include "golf/swing/swing.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

using physics::Conditions;
using physics::Launch;
using physics::Outcome;

/// A full swing that falls short by no more than this share is still the club to take.
constexpr double stretch = 0.015;

Launch at_speed(const Launch& strike, double speed_mps) {
  Launch launch = golf::part_swing(strike, speed_mps);
  launch.spin_rpm = std::min(launch.spin_rpm, physics::limits::max_spin_rpm);
  return launch;
}

/// In axes with the target on x, over an even slope up to it. A ball that lands on that slope at the target's distance
/// has landed on the target. It is water, so that no time goes on bounces.
Conditions towards(const Target& target, Conditions conditions) {
  conditions = golf::without_soft_bodies(without_gusts(conditions));
  conditions.wind.from_deg -= target.bearing_deg;
  conditions.surface = physics::Surface::water;
  conditions.zone = {};
  conditions.landscape = physics::landscape_of(
      {.terrain = {.kind = physics::TerrainKind::plane, .plane = {100 * target.rise_m / target.distance_m, 0}}});
  return conditions;
}

Launch straight(Launch launch) {
  launch.hla_deg = launch.axis_deg = 0;
  return launch;
}

std::size_t club_to_take(const std::vector<Outcome>& full, double distance_m) {
  const auto shortfall = [&](const Outcome& outcome) {
    const double spare_m = outcome.carry_m - (1 - stretch) * distance_m;
    return std::pair(spare_m < 0, std::abs(spare_m));
  };
  return std::min_element(full.begin(), full.end(), [&](auto& a, auto& b) { return shortfall(a) < shortfall(b); }) -
         full.begin();
}

}  // namespace

// Each round flies a row of speeds at once, and keeps the two that the distance lies between.
double speed_for(double distance_m, double Outcome::*measure, const Launch& strike, const golf::Lie& lie,
                 const Conditions& conditions, const BatchSimulator& simulator) {
  constexpr int steps = 16;
  double low = 0;
  double high = physics::limits::max_speed_mps;
  double low_m = 0;
  double high_m = 0;
  for (int round = 0; round < 2; ++round) {
    const double step = (high - low) / steps;
    LaunchBatch batch{.conditions = conditions};
    for (int i = 1; i <= steps; ++i) batch.launches.push_back(golf::struck_from(lie, at_speed(strike, low + i * step)));
    const std::vector<Outcome> outcomes = simulator.fly(batch);
    const auto far =
        std::find_if(outcomes.begin(), outcomes.end(), [&](auto& each) { return each.*measure >= distance_m; });
    if (far == outcomes.end()) return high;
    if (far != outcomes.begin()) low_m = *(far - 1).*measure;
    high_m = *far.*measure;
    low += static_cast<double>(far - outcomes.begin()) * step;
    high = low + step;
  }
  return std::lerp(low, high, (distance_m - low_m) / (high_m - low_m));
}

PlaysLike plays_like(const Repertoire& repertoire, const Target& target, const Conditions& conditions,
                     const golf::Lie& lie, const BatchSimulator& simulator) {
  const Conditions windy = towards(target, conditions);
  Conditions sloping = windy;
  sloping.wind = {};
  const Conditions level = golf::table_conditions(sloping);
  Conditions standard = level;
  standard.air = {};

  LaunchBatch full{.conditions = windy};
  for (const ClubHabit& habit : repertoire) full.launches.push_back(golf::struck_from(lie, straight(habit.typical())));
  const std::vector<Outcome> reaches = simulator.fly(full);
  const std::size_t chosen = club_to_take(reaches, target.distance_m);
  const Launch usual = straight(repertoire[chosen].typical());

  // A target out of reach plays as much longer, in proportion, as the farthest one that can be reached.
  const bool in_reach = reaches[chosen].carry_m >= (1 - stretch) * target.distance_m;
  const double solved_m = in_reach ? target.distance_m : std::clamp(reaches[chosen].carry_m, 0.1, target.distance_m);
  const double scale = target.distance_m / solved_m;
  const auto landing_there = [&](const Launch& strike, const golf::Lie& from, const Conditions& in) {
    return at_speed(strike, speed_for(solved_m, &Outcome::carry_m, strike, from, in, simulator));
  };
  // Aiming off changes how the wind meets the ball, so the aim and the speed are found in turns.
  Launch swing = usual;
  for (int turn = 0; turn < 3; ++turn) {
    swing = landing_there({usual.speed_mps, usual.vla_deg, swing.hla_deg, usual.spin_rpm}, lie, windy);
    const Outcome landed = simulator.fly({{golf::struck_from(lie, swing)}, windy}).front();
    const double off_deg =
        std::asin(std::clamp(landed.offline_m / std::max(landed.carry_m, 1e-3), -1.0, 1.0)) / physics::units::degree;
    swing.hla_deg = std::clamp(swing.hla_deg - off_deg, -45.0, 45.0);
  }

  const std::vector<Outcome> as_if = simulator.fly({{landing_there(usual, {}, level), landing_there(usual, lie, level),
                                                     landing_there(usual, lie, sloping), swing, usual},
                                                    standard});
  const auto plays_m = [&](std::size_t stage) { return scale * as_if[stage].carry_m; };
  return {.distance_m = plays_m(3),
          .air_m = plays_m(0) - target.distance_m,
          .lie_m = plays_m(1) - plays_m(0),
          .rise_m = plays_m(2) - plays_m(1),
          .wind_m = plays_m(3) - plays_m(2),
          .club = repertoire[chosen].club,
          .reaches = in_reach,
          .launch = swing,
          .power = plays_m(3) / std::max(as_if[4].carry_m, 1e-3)};
}

}  // namespace loftwire::analysis
