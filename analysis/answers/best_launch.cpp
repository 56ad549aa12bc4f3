#include "analysis/answers/best_launch.hpp"

#include <algorithm>
#include <cmath>

#include "golf/impact.hpp"
#include "golf/swing/swing.hpp"

namespace loftwire::analysis {
namespace {

constexpr double vla_reach_deg = 3;
constexpr double spin_reach_rpm = 750;

/// Whole steps from `low` to `high`, and as many more as leave `reach` about `mine`, within what is accepted.
std::vector<double> map_axis(double step, double low, double high, double mine, double reach, double least,
                             double most) {
  const auto first = static_cast<int>(std::floor(std::max(least, std::min(low, mine - reach)) / step));
  const auto last = static_cast<int>(std::ceil(std::min(most, std::max(high, mine + reach)) / step));
  std::vector<double> values;
  for (int i = first; i <= last; ++i) values.push_back(i * step);
  return values;
}

/// A teed driver can be met on the way up, and comes in many lofts. Another club is hit from the turf, and the hands
/// change its loft, and the angle between its face and its travel, only a little.
bool can_give(const physics::Launch& launch, golf::Club club, const physics::Launch& mine) {
  const bool is_driver = club == golf::Club::dr;
  const double attack_deg = golf::attack_needed_deg(launch);
  const double own_attack_deg = golf::attack_needed_deg(mine);
  const double loft_change_deg = golf::loft_needed_deg(launch) - golf::loft_needed_deg(mine);
  const bool keeps_loft =
      std::abs(loft_change_deg) <= 5 && std::abs(loft_change_deg - (attack_deg - own_attack_deg)) <= 4;
  return attack_deg <= std::max(is_driver ? 7.0 : 1.0, own_attack_deg) &&
         attack_deg >= std::min(-10.0, own_attack_deg) && (is_driver || keeps_loft);
}

}  // namespace

LaunchMap launch_map(const physics::Launch& mine, golf::Club club, const physics::Conditions& conditions,
                     const BatchSimulator& simulator) {
  namespace limits = physics::limits;
  LaunchMap map{mine.speed_mps,
                map_axis(1, 4, 30, mine.vla_deg, vla_reach_deg, limits::min_vla_deg, limits::max_vla_deg),
                map_axis(250, 1000, 6000, mine.spin_rpm, 2 * spin_reach_rpm, 0, limits::max_spin_rpm)};
  LaunchBatch batch{.conditions = golf::table_conditions(conditions)};
  batch.conditions.wind = without_gusts(conditions).wind;
  for (const double vla_deg : map.vlas_deg) {
    for (const double spin_rpm : map.spins_rpm) batch.launches.push_back({mine.speed_mps, vla_deg, 0, spin_rpm});
  }
  batch.launches.push_back({mine.speed_mps, mine.vla_deg, 0, mine.spin_rpm});
  const std::vector<physics::Outcome> outcomes = simulator.fly(batch);
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    map.points.push_back({batch.launches[i].vla_deg, batch.launches[i].spin_rpm, outcomes[i].carry_m,
                          outcomes[i].total_m, can_give(batch.launches[i], club, mine)});
  }

  map.mine = map.best_carry = map.best_total = map.within_reach = map.points.back();
  map.points.pop_back();
  for (const LaunchPoint& point : map.points) {
    if (!point.possible) continue;
    if (point.carry_m > map.best_carry.carry_m) map.best_carry = point;
    if (point.total_m > map.best_total.total_m) map.best_total = point;
    const bool near = std::abs(point.vla_deg - mine.vla_deg) <= vla_reach_deg &&
                      std::abs(point.spin_rpm - mine.spin_rpm) <= spin_reach_rpm;
    if (near && point.total_m > map.within_reach.total_m) map.within_reach = point;
  }
  return map;
}

}  // namespace loftwire::analysis
