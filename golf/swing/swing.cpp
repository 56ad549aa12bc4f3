#include "golf/swing/swing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "golf/shot.hpp"
#include "golf/swing/full_swing.hpp"
#include "physics/batch/batch.hpp"

namespace loftwire::golf {
namespace {

using physics::Surface;

// Speeds flown for each club. More make the tables slower to build, and leave `launch_of` less to correct.
constexpr std::size_t table_speeds = 12;
// `launch_of` stops within this share of the distance asked for, or after this many flights.
constexpr double close_enough = 0.001;
constexpr int max_corrections = 12;
// The tilt of the spin axis at a shape of 1: a hook or a slice. A quarter of it is a draw or a fade.
constexpr double full_shape_deg = 20;

// Two speeds, of which the first falls short of a distance and the second does not.
struct SpeedBracket {
  SpeedAndDistance low;
  SpeedAndDistance high;

  // A slow ball's distance grows as the square of its speed, so the root of distance is the straighter line.
  double speed_for(double total_m) const {
    const double span = std::sqrt(high.total_m) - std::sqrt(low.total_m);
    if (span <= 0) return high.speed_mps;
    return std::lerp(low.speed_mps, high.speed_mps, (std::sqrt(total_m) - std::sqrt(low.total_m)) / span);
  }
};

// A ball that spins back may go less far for more speed. The first crossing is the gentlest swing that gets there.
SpeedBracket bracket_of(const std::vector<SpeedAndDistance>& rows, double total_m) {
  const auto high = std::find_if(rows.begin() + 1, rows.end() - 1,
                                 [total_m](const SpeedAndDistance& row) { return row.total_m >= total_m; });
  return {*(high - 1), *high};
}

// The inverse of `SpeedBracket::speed_for`, over a whole table.
double total_at(const std::vector<SpeedAndDistance>& rows, double speed_mps) {
  const auto high = std::find_if(rows.begin() + 1, rows.end() - 1,
                                 [speed_mps](const SpeedAndDistance& row) { return row.speed_mps >= speed_mps; });
  const auto low = high - 1;
  const double share = (speed_mps - low->speed_mps) / (high->speed_mps - low->speed_mps);
  return std::pow(std::lerp(std::sqrt(low->total_m), std::sqrt(high->total_m), share), 2);
}

// No table can follow every kink that the bounces put in a curve, so the last step is the physics itself:
// false position, halving the bracket instead on every third flight in case one end sticks.
double speed_that_goes(double total_m, SpeedBracket bracket, const physics::Launch& full,
                       const physics::Conditions& conditions) {
  for (int flight = 1; flight <= max_corrections; ++flight) {
    const double speed_mps =
        flight % 3 == 0 ? (bracket.low.speed_mps + bracket.high.speed_mps) / 2 : bracket.speed_for(total_m);
    const double flown_m = physics::outcome_of(part_swing(full, speed_mps), conditions).total_m;
    if (std::abs(flown_m - total_m) <= close_enough * total_m) return speed_mps;
    (flown_m < total_m ? bracket.low : bracket.high) = {speed_mps, flown_m};
  }
  return (total_m - bracket.low.total_m < bracket.high.total_m - total_m ? bracket.low : bracket.high).speed_mps;
}

physics::Launch aimed_and_shaped(physics::Launch launch, const Swing& swing) {
  launch.hla_deg = swing.aim_deg;
  launch.axis_deg = swing.club == Club::pt ? 0 : swing.shape * full_shape_deg;
  return launch;
}

}  // namespace

ClubTables::ClubTables(const Bag& bag, const physics::Conditions& conditions)
    : conditions_(table_conditions(conditions)) {
  std::vector<physics::Launch> launches;
  for (std::size_t club = 0; club < club_codes.size(); ++club) {
    const physics::Launch full = full_swing(bag, static_cast<Club>(club));
    for (std::size_t step = 1; step < table_speeds; ++step) {
      launches.push_back(part_swing(full, full.speed_mps * static_cast<double>(step) / table_speeds));
    }
    launches.push_back(full);
  }
  std::vector<physics::Outcome> outcomes = physics::batch_outcomes(launches, conditions_);

  for (std::size_t club = 0; club < club_codes.size(); ++club) {
    const std::size_t last = (club + 1) * table_speeds - 1;
    outcomes[last] = physics::outcome_of(launches[last], conditions_);  // A range is exactly what a full swing gives.
    Table made{.full = {static_cast<Club>(club), launches[last], outcomes[last].carry_m, outcomes[last].total_m},
               .rows = {SpeedAndDistance{}}};
    for (std::size_t i = club * table_speeds; i <= last; ++i) {
      made.rows.push_back({launches[i].speed_mps, outcomes[i].total_m});
    }
    if (made.full.club != Club::pt && bag.contains(made.full.club)) ranges_.push_back(made.full);
    tables_.push_back(std::move(made));
  }
  std::sort(ranges_.begin(), ranges_.end(), [](const ClubRange& a, const ClubRange& b) {
    return std::pair(b.total_m, a.club) < std::pair(a.total_m, b.club);
  });
  ranges_.push_back(range_of(Club::pt));
}

physics::Launch ClubTables::launch_of(const Swing& swing) const {
  if (swing.power >= 1) return estimate(swing);
  const auto& [full, rows] = table(swing.club);
  const double total_m = swing.power * full.total_m;
  const double speed_mps = speed_that_goes(total_m, bracket_of(rows, total_m), full.launch, conditions_);
  return aimed_and_shaped(part_swing(full.launch, speed_mps), swing);
}

physics::Launch ClubTables::estimate(const Swing& swing) const {
  const auto& [full, rows] = table(swing.club);
  if (swing.power >= 1) return aimed_and_shaped(full.launch, swing);
  const double total_m = swing.power * full.total_m;
  return aimed_and_shaped(part_swing(full.launch, bracket_of(rows, total_m).speed_for(total_m)), swing);
}

Club ClubTables::club_for(double distance_m, const Lie& lie) const {
  if (lie.surface == Surface::green) return Club::pt;
  std::optional<Club> chosen;
  for (const ClubRange& range : ranges_) {
    if (!suits(range.club, lie.surface)) continue;
    const double reach_m = total_at(rows_of(range.club), range.launch.speed_mps * lie.speed_factor);
    if (!chosen || reach_m >= distance_m) chosen = range.club;
  }
  return chosen.value_or(ranges_.front().club);
}

bool suits(Club club, Surface surface) {
  if (club == Club::pt) return false;
  if (surface == Surface::deep_rough) return club >= Club::i7;
  if (surface == Surface::sand) return club >= Club::i5;
  if (surface == Surface::rough) return club >= Club::w7;
  return surface == Surface::tee || club != Club::dr;
}

physics::Conditions table_conditions(physics::Conditions conditions) {
  conditions.wind = {};
  conditions.zone = {};
  conditions.pin_set = 0;
  conditions.solid_posts = true;
  conditions.landscape = physics::flat_landscape();
  return without_soft_bodies(std::move(conditions));
}

}  // namespace loftwire::golf
