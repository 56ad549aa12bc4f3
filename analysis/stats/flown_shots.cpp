#include "analysis/stats/flown_shots.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

#include "analysis/stats/mishit.hpp"
#include "physics/batch/batch.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

FlownShot flown_shot_of(const StatShot& shot, const physics::Outcome& outcome) {
  const double along_squared = outcome.carry_m * outcome.carry_m - outcome.offline_m * outcome.offline_m;
  return {.shot = &shot,
          .carry_m = outcome.carry_m,
          .total_m = outcome.total_m,
          .apex_m = outcome.apex_m,
          .descent_deg = outcome.land_deg,
          .carry = {std::sqrt(std::max(0.0, along_squared)), outcome.offline_m},
          .total = {outcome.rest.x, outcome.rest.z}};
}

/// Even a lone shot takes the batch path, so that its figures never depend on the shots beside it.
std::vector<FlownShot> fly_in_standard_air(std::span<const StatShot> shots) {
  std::map<std::tuple<bool, const physics::BallProfile*, double, double>, std::vector<std::size_t>> alike;
  for (std::size_t i = 0; i < shots.size(); ++i)
    alike[{shots[i].club == golf::Club::pt, shots[i].ball.get(), shots[i].drag_scale, shots[i].lift_scale}].push_back(
        i);
  std::vector<FlownShot> flights(shots.size());
  for (const auto& [kind, places] : alike) {
    const StatShot& first = shots[places.front()];
    const physics::Conditions conditions{
        .surface = first.club == golf::Club::pt ? physics::Surface::green : physics::Surface::fairway,
        .ball = first.ball,
        .drag_scale = first.drag_scale,
        .lift_scale = first.lift_scale};
    std::vector<physics::Launch> launches;
    for (const std::size_t place : places) launches.push_back(shots[place].launch);
    const std::vector<physics::Outcome> outcomes = physics::batch_outcomes(launches, conditions);
    for (std::size_t i = 0; i < places.size(); ++i) flights[places[i]] = flown_shot_of(shots[places[i]], outcomes[i]);
  }
  return flights;
}

Contact contact_of(const FlownShot& flown) {
  return {.carry_m = flown.carry_m,
          .vla_deg = flown.shot->launch.vla_deg,
          .bearing_deg = std::atan2(flown.carry.z, flown.carry.x) / physics::units::degree};
}

/// `fellows` are one player's shots with one club.
void mark_mishits(const std::vector<FlownShot*>& fellows) {
  std::vector<Contact> usual;
  for (const FlownShot* each : fellows) {
    if (!each->shot->excluded) usual.push_back(contact_of(*each));
  }
  if (usual.size() < MishitRule::min_shots) return;
  const MishitRule rule(usual);
  for (FlownShot* each : fellows) each->mishit = rule.marks(contact_of(*each));
}

}  // namespace

std::vector<FlownShot> fly_and_choose(std::span<const StatShot> shots, const CountingRule& rule) {
  std::vector<FlownShot> flights = fly_in_standard_air(shots);
  std::map<std::tuple<std::optional<golf::Club>, std::string_view, std::string_view>, std::vector<FlownShot*>> fellows;
  for (FlownShot& each : flights) {
    const StatShot& shot = *each.shot;
    each.left_out = rule.leaves_out(shot.uncounted_kinds);
    if (!each.left_out && has_usual_carry(shot.club))
      fellows[{shot.club, shot.club_label, shot.player}].push_back(&each);
  }
  for (const auto& entry : fellows) mark_mishits(entry.second);
  for (FlownShot& each : flights)
    each.counted = !each.left_out && !each.shot->excluded && !(each.mishit && rule.leave_out_mishits);
  return flights;
}

Counting counting_of(std::span<const StatShot> shots, const CountingRule& rule) {
  Counting counting{rule};
  for (const StatShot& shot : shots) {
    if (const auto kind = rule.leaves_out(shot.uncounted_kinds))
      ++counting.left_out.at(static_cast<std::size_t>(*kind));
  }
  return counting;
}

Counting keep_counted(std::vector<StatShot>& shots, const CountingRule& rule) {
  const Counting counting = counting_of(shots, rule);
  std::erase_if(shots, [&](const StatShot& shot) { return shot.excluded || rule.leaves_out(shot.uncounted_kinds); });
  if (!rule.leave_out_mishits) return counting;  // Only a flight tells a mishit.
  std::vector<StatShot> kept;
  for (const FlownShot& each : fly_and_choose(shots, rule)) {
    if (each.counted) kept.push_back(*each.shot);
  }
  shots = std::move(kept);
  return counting;
}

}  // namespace loftwire::analysis
