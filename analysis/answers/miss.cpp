#include "analysis/answers/miss.hpp"

#include <algorithm>
#include <cmath>

#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

constexpr double least_gain_m = 1;

/// Pure backspin, or pure topspin if that is nearer.
golf::Shot with_level_axis(golf::Shot shot) {
  double& axis_deg = shot.strike.launch.axis_deg;
  axis_deg = std::abs(axis_deg) > 90 ? 180 : 0;
  return shot;
}

golf::Shot started_at(golf::Shot shot, double hla_deg) {
  shot.strike.launch.hla_deg = std::clamp(hla_deg, -physics::limits::max_hla_deg, physics::limits::max_hla_deg);
  return shot;
}

}  // namespace

Miss explain_miss(golf::Shot shot) {
  shot.conditions = golf::without_soft_bodies(shot.conditions);  // A net would hide where it was going.
  golf::Shot in_calm = shot;
  in_calm.conditions.wind = {};
  const physics::Outcome real = outcome_of(shot);
  const physics::Outcome calm = outcome_of(in_calm);
  const double start_line_m = outcome_of(with_level_axis(in_calm)).offline_m;
  Miss miss{real.offline_m, start_line_m, calm.offline_m - start_line_m, real.offline_m - calm.offline_m,
            real.carry_m - calm.carry_m};

  const double blown_deg = std::atan2(miss.wind_m, real.carry_m) / physics::units::degree;
  const std::array<std::pair<Remedy, golf::Shot>, 3> changes{{
      {Remedy::start_on_line, started_at(shot, 0)},
      {Remedy::take_out_curve, with_level_axis(shot)},
      {Remedy::allow_for_wind, started_at(shot, shot.strike.launch.hla_deg - blown_deg)},
  }};
  double least_m = std::abs(real.offline_m) - least_gain_m;
  for (const auto& [remedy, changed] : changes) {
    physics::Trajectory flight = fly(changed);
    if (std::abs(flight.outcome().offline_m) >= least_m) continue;
    least_m = std::abs(flight.outcome().offline_m);
    miss.ghost = {remedy, changed, std::move(flight)};
  }
  return miss;
}

}  // namespace loftwire::analysis
