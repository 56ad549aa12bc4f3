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
  std::optional<Uncounted> left_out;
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

auto club_of(const StatShot& shot) { return std::pair(shot.club, std::string_view(shot.club_label)); }

ShotGroup without_left_out(ShotGroup shots) {
  std::erase_if(shots, [](const Reflown* each) { return each->left_out.has_value(); });
  return shots;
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

/// Flies the shots into `flights`, decides which of them count, and returns them all.
ShotGroup fly_and_choose(std::span<const StatShot> shots, const CountingRule& rule, std::vector<Reflown>& flights) {
  flights.resize(shots.size());
  std::ranges::transform(shots, flights.begin(), fly_in_standard_air);
  ShotGroup all(flights.size());
  std::ranges::transform(flights, all.begin(), [](Reflown& each) { return &each; });
  for (Reflown* each : all) each->left_out = rule.leaves_out(each->shot->uncounted_kinds);

  const ShotGroup wanted = without_left_out(all);
  const auto club_and_player = [](const StatShot& shot) {
    return std::pair(club_of(shot), std::string_view(shot.player));
  };
  for (const auto& [key, fellows] : grouped_by(wanted, club_and_player)) {
    if (has_usual_carry(key.first.first)) mark_mishits(fellows);
  }
  for (Reflown* each : wanted) each->counted = !each->shot->excluded && !(each->mishit && rule.leave_out_mishits);
  return all;
}

Counting counting_of(std::span<const StatShot> shots, const CountingRule& rule) {
  Counting counting{rule};
  for (const StatShot& shot : shots) {
    if (const auto kind = rule.leaves_out(shot.uncounted_kinds))
      ++counting.left_out.at(static_cast<std::size_t>(*kind));
  }
  return counting;
}

Spreads spreads_of(const ShotGroup& shots) {
  return {.carry_m = spread_of(measured(shots, &Reflown::carry_m)),
          .total_m = spread_of(measured(shots, &Reflown::total_m)),
          .offline_m = spread_of(measured(shots, [](const Reflown& each) { return each.carry.z; })),
          .speed_mps = spread_of(measured(shots, [](const Reflown& each) { return each.shot->launch.speed_mps; }))};
}

SessionStats session_stats(const ShotGroup& shots) {
  const StatShot& newest = *shots.front()->shot;
  SessionStats stats{.session = newest.session,
                     .player = newest.player,
                     .bay = newest.bay,
                     .start = newest.time,
                     .end = newest.time,
                     .shots = shots.size()};
  for (const Reflown* each : shots) {
    stats.start = std::min(stats.start, each->shot->time);
    stats.end = std::max(stats.end, each->shot->time);
  }
  for (const auto& [club, group] : grouped_by(only_counted(shots), club_of)) {
    stats.count += group.size();
    stats.clubs.push_back({club.first, group.size(), spreads_of(group), std::string(club.second)});
  }
  std::ranges::stable_sort(stats.clubs, std::greater{},
                           [](const SessionClub& each) { return each.spreads.carry_m.median; });
  return stats;
}

std::vector<TrendPoint> trend_of(const StatShot& example, const std::vector<SessionStats>& newest_first) {
  std::vector<TrendPoint> trend;
  for (const SessionStats& session : newest_first) {
    const auto found = std::ranges::find_if(session.clubs, [&](const SessionClub& each) {
      return each.club == example.club && each.club_label == example.club_label;
    });
    if (found == session.clubs.end()) continue;
    trend.push_back({session.session, session.start, found->count, found->spreads.carry_m.median});
  }
  std::ranges::reverse(trend);
  return trend;
}

ClubStats club_stats(const ShotGroup& shots, const std::vector<SessionStats>& sessions) {
  const StatShot& newest = *shots.front()->shot;
  const ShotGroup counted = only_counted(shots);
  ClubStats stats{.club = newest.club,
                  .count = counted.size(),
                  .trend = trend_of(newest, sessions),
                  .club_label = newest.club_label};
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
  return {shot.id,      shot.club,     shot.session,    flown.carry,   flown.total,
          flown.mishit, shot.excluded, shot.club_label, flown.left_out};
}

}  // namespace

Stats compute_stats(std::span<const StatShot> newest_first, const CountingRule& rule) {
  std::vector<Reflown> flights;
  const ShotGroup all = fly_and_choose(newest_first, rule, flights);

  Stats stats{.counting = counting_of(newest_first, rule), .shots = measured(all, plotted)};
  for (const auto& [id, shots] : grouped_by(all, &StatShot::session)) stats.sessions.push_back(session_stats(shots));
  std::ranges::sort(stats.sessions, std::greater{},
                    [](const SessionStats& each) { return std::tuple(each.start, each.session); });
  for (const auto& [club, shots] : grouped_by(without_left_out(all), club_of)) {
    stats.clubs.push_back(club_stats(shots, stats.sessions));
  }
  rank_and_gap(stats.clubs);
  return stats;
}

Counting keep_counted(std::vector<StatShot>& shots, const CountingRule& rule) {
  const Counting counting = counting_of(shots, rule);
  std::erase_if(shots, [&](const StatShot& shot) { return shot.excluded || rule.leaves_out(shot.uncounted_kinds); });
  if (rule.leave_out_mishits) {  // Only a flight tells a mishit.
    std::vector<Reflown> flights;
    shots =
        measured(only_counted(fly_and_choose(shots, rule, flights)), [](const Reflown& each) { return *each.shot; });
  }
  return counting;
}

}  // namespace loftwire::analysis
