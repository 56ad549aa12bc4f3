#include "analysis/answers/putting_pace.hpp"

#include <algorithm>
#include <vector>

#include "analysis/stats/spread.hpp"
#include "golf/swing/swing.hpp"
#include "physics/simulate.hpp"

namespace loftwire::analysis {

double level_putt_m(double speed_mps, const physics::Conditions& conditions) {
  physics::Conditions level = golf::table_conditions(conditions);
  level.surface = physics::Surface::green;
  return physics::outcome_of({.speed_mps = speed_mps}, level).total_m;
}

double putt_speed_for(double distance_m, const physics::Conditions& conditions) {
  double low_mps = 0;
  double high_mps = physics::limits::max_putt_mps;
  for (int halvings = 0; halvings < 18; ++halvings) {
    const double middle_mps = (low_mps + high_mps) / 2;
    (level_putt_m(middle_mps, conditions) < distance_m ? low_mps : high_mps) = middle_mps;
  }
  return high_mps;
}

PaceMatch match_pace(std::span<const golf::Shot> putts, double distance_m) {
  constexpr double slowest_mps = 0.05;
  std::vector<double> speeds_mps;
  for (const golf::Shot& putt : putts) speeds_mps.push_back(putt.strike.launch.speed_mps);
  const double speed_mps = std::max(slowest_mps, median_of(std::move(speeds_mps)));
  const physics::Conditions& conditions = putts.front().conditions;
  return {level_putt_m(speed_mps, conditions), putt_speed_for(distance_m, conditions) / speed_mps};
}

}  // namespace loftwire::analysis
