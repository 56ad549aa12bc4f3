#include "analysis/stats/stats.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <map>
#include <tuple>
#include <type_traits>
#include <utility>

#include "analysis/stats/mishit.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

constexpr std::size_t min_ellipse_shots = 5;
constexpr double small_gap_m = 7 * physics::units::yard;
constexpr double large_gap_m = 20 * physics::units::yard;

/// A stored shot, flown again.
struct Reflown {
  const StatShot* shot = nullptr;
  double carry_m = 0;
  double total_m = 0;
  Spot carry;
  Spot total;
  bool mishit = false;
  bool counted = false;  ///< In the figures.
};

using ShotGroup = std::vector<Reflown*>;

template <class Key>
auto grouped_by(const ShotGroup& shots, Key key) {
  std::map<std::decay_t<std::invoke_result_t<Key, const StatShot&>>, ShotGroup> groups;
  for (Reflown* each : shots) groups[std::invoke(key, *each->shot)].push_back(each);
  return groups;
}

template <class Measure>
auto measured(const ShotGroup& shots, Measure measure) {
  std::vector<std::decay_t<std::invoke_result_t<Measure, const Reflown&>>> values;
  values.reserve(shots.size());
  for (const Reflown* each : shots) values.push_back(std::invoke(measure, *each));
  return values;
}

ShotGroup only_counted(ShotGroup shots) {
  std::erase_if(shots, [](const Reflown* each) { return !each->counted; });
  return shots;
}

/// Putts, and shots with no club, have no one distance: so neither mishits nor gaps.
bool has_usual_carry(std::optional<golf::Club> club) { return club && club != golf::Club::pt; }

Reflown fly_in_standard_air(const StatShot& shot) {
  const physics::Conditions conditions{
      .surface = shot.club == golf::Club::pt ? physics::Surface::green : physics::Surface::fairway,
      .ball = shot.ball,
      .drag_scale = shot.drag_scale,
      .lift_scale = shot.lift_scale};
  const physics::Outcome outcome = physics::outcome_of(shot.launch, conditions);
  const double along_squared = outcome.carry_m * outcome.carry_m - outcome.offline_m * outcome.offline_m;
  return {.shot = &shot,
          .carry_m = outcome.carry_m,
          .total_m = outcome.total_m,
          .carry = {std::sqrt(std::max(0.0, along_squared)), outcome.offline_m},
          .total = {outcome.rest.x, outcome.rest.z}};
}

Contact contact_of(const Reflown& flown) {
  return {.carry_m = flown.carry_m,
          .vla_deg = flown.shot->launch.vla_deg,
          .bearing_deg = std::atan2(flown.carry.z, flown.carry.x) / physics::units::degree};
}

/// `fellows` are one player's shots with one club.
void mark_mishits(const ShotGroup& fellows) {
  ShotGroup usual = fellows;
  std::erase_if(usual, [](const Reflown* each) { return each->shot->excluded; });
  if (usual.size() < MishitRule::min_shots) return;
  const MishitRule rule(measured(usual, contact_of));
  for (Reflown* each : fellows) each->mishit = rule.marks(contact_of(*each));
}

void choose_counted(const ShotGroup& shots, const StatsOptions& options) {
  const auto club_and_player = [](const StatShot& shot) { return std::pair(shot.club, std::string_view(shot.player)); };
  for (const auto& [key, fellows] : grouped_by(shots, club_and_player)) {
    if (has_usual_carry(key.first)) mark_mishits(fellows);
  }
  for (Reflown* each : shots) each->counted = !each->shot->excluded && !(each->mishit && options.leave_out_mishits);
}

Spreads spreads_of(const ShotGroup& shots) {
  return {.carry_m = spread_of(measured(shots, &Reflown::carry_m)),
          .total_m = spread_of(measured(shots, &Reflown::total_m)),
          .offline_m = spread_of(measured(shots, [](const Reflown& each) { return each.carry.z; })),
          .speed_mps = spread_of(measured(shots, [](const Reflown& each) { return each.shot->launch.speed_mps; }))};
}

SessionStats session_stats(const ShotGroup& shots) {
  const StatShot& newest = *shots.front()->shot;
  SessionStats stats{
      .session = newest.session, .player = newest.player, .bay = newest.bay, .start = newest.time, .end = newest.time};
  for (const Reflown* each : shots) {
    stats.start = std::min(stats.start, each->shot->time);
    stats.end = std::max(stats.end, each->shot->time);
  }
  for (const auto& [club, group] : grouped_by(only_counted(shots), &StatShot::club)) {
    stats.count += group.size();
    stats.clubs.push_back({club, group.size(), spreads_of(group)});
  }
  std::ranges::stable_sort(stats.clubs, std::greater{},
                           [](const SessionClub& each) { return each.spreads.carry_m.median; });
  return stats;
}

std::vector<TrendPoint> trend_of(std::optional<golf::Club> club, const std::vector<SessionStats>& newest_first) {
  std::vector<TrendPoint> trend;
  for (const SessionStats& session : newest_first) {
    const auto found = std::ranges::find(session.clubs, club, &SessionClub::club);
    if (found == session.clubs.end()) continue;
    trend.push_back({session.session, session.start, found->count, found->spreads.carry_m.median});
  }
  std::ranges::reverse(trend);
  return trend;
}

ClubStats club_stats(const ShotGroup& shots, const std::vector<SessionStats>& sessions) {
  const std::optional<golf::Club> club = shots.front()->shot->club;
  const ShotGroup counted = only_counted(shots);
  ClubStats stats{.club = club, .count = counted.size(), .trend = trend_of(club, sessions)};
  for (const Reflown* each : shots) {
    if (each->shot->excluded) {
      ++stats.excluded;
    } else if (each->mishit) {
      ++stats.mishits;
    }
  }
  if (!counted.empty()) stats.spreads = spreads_of(counted);
  if (counted.size() >= min_ellipse_shots) {
    stats.ellipse = Dispersion{.carry = ellipse_of(measured(counted, &Reflown::carry)),
                               .total = ellipse_of(measured(counted, &Reflown::total))};
  }
  return stats;
}

Gap gap_of(double size_m) {
  if (size_m < small_gap_m) return {size_m, "small"};
  if (size_m > large_gap_m) return {size_m, "large"};
  return {size_m, {}};
}

double ranking_carry_m(const ClubStats& club) {
  return club.spreads ? club.spreads->carry_m.median : std::numeric_limits<double>::lowest();
}

void rank_and_gap(std::vector<ClubStats>& clubs) {
  std::ranges::stable_sort(clubs, std::greater{}, ranking_carry_m);
  ClubStats* longer = nullptr;
  for (ClubStats& each : clubs) {
    if (!each.spreads || !has_usual_carry(each.club)) continue;
    if (longer != nullptr) longer->gap = gap_of(ranking_carry_m(*longer) - ranking_carry_m(each));
    longer = &each;
  }
}

PlottedShot plotted(const Reflown& flown) {
  const StatShot& shot = *flown.shot;
  return {shot.id, shot.club, shot.session, flown.carry, flown.total, flown.mishit, shot.excluded};
}

}  // namespace

Stats compute_stats(std::span<const StatShot> newest_first, const StatsOptions& options) {
  std::vector<Reflown> flights(newest_first.size());
  std::ranges::transform(newest_first, flights.begin(), fly_in_standard_air);
  ShotGroup all(flights.size());
  std::ranges::transform(flights, all.begin(), [](Reflown& each) { return &each; });
  choose_counted(all, options);

  Stats stats{.mishits_left_out = options.leave_out_mishits, .shots = measured(all, plotted)};
  for (const auto& [id, shots] : grouped_by(all, &StatShot::session)) stats.sessions.push_back(session_stats(shots));
  std::ranges::sort(stats.sessions, std::greater{},
                    [](const SessionStats& each) { return std::tuple(each.start, each.session); });
  for (const auto& [club, shots] : grouped_by(all, &StatShot::club)) {
    stats.clubs.push_back(club_stats(shots, stats.sessions));
  }
  rank_and_gap(stats.clubs);
  return stats;
}

}  // namespace loftwire::analysis
