#pragma once

#include "analysis/batch_simulator.hpp"
#include "golf/club.hpp"

namespace loftwire::analysis {

struct LaunchPoint {
  double vla_deg = 0;
  double spin_rpm = 0;
  double carry_m = 0;
  double total_m = 0;
  bool possible = true;  ///< The club can give it.
};

/// How far one ball speed goes, hit straight, at each launch angle and spin.
struct LaunchMap {
  double speed_mps = 0;
  std::vector<double> vlas_deg;
  std::vector<double> spins_rpm;
  std::vector<LaunchPoint> points;  ///< A row of spins for each angle.
  LaunchPoint mine;
  LaunchPoint best_carry;
  LaunchPoint best_total;
  /// The longest total within 3° and 750 rpm of `mine`, which a change of tee height or club could give.
  LaunchPoint within_reach;
};

/// On level ground. The map is widened if need be, to hold `mine`. Only what `club` can give is suggested.
LaunchMap launch_map(const physics::Launch& mine, golf::Club club, const physics::Conditions& conditions,
                     const BatchSimulator& simulator);

}  // namespace loftwire::analysis
