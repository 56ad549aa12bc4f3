#include "golf/practice_green.hpp"

#include <utility>

namespace loftwire::golf {

bool putts_on_practice_green(const BaySetup& setup) {
  return setup.club == Club::pt && setup.conditions.landscape->terrain().level();
}

physics::Point practice_cup(const BaySetup& setup) { return setup.target_m * physics::heading(setup.aim_deg); }

std::shared_ptr<const physics::Landscape> practice_green_of(const BaySetup& setup) {
  const auto [rise_pct, break_pct] = setup.practice_green;
  const physics::Point uphill =
      rise_pct * physics::heading(setup.aim_deg) + break_pct * physics::heading(setup.aim_deg - 90);
  physics::LandscapePlan plan = setup.conditions.landscape->plan();
  if (uphill != physics::Point{}) plan.terrain = {.kind = physics::TerrainKind::plane, .plane = {uphill.x, uphill.z}};
  if (setup.conditions.landscape->cup_at(practice_cup(setup)) == nullptr) plan.cups.push_back({practice_cup(setup)});
  return physics::landscape_of(std::move(plan));
}

}  // namespace loftwire::golf
