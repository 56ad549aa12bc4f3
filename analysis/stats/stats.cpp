#include "analysis/stats/stats.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <map>
#include <tuple>
#include <type_traits>
#include <utility>

#include "analysis/stats/read_from_each.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {
namespace {

constexpr double small_gap_m = 7 * physics::units::yard;
constexpr double large_gap_m = 20 * physics::units::yard;

using ShotGroup = std::vector<const FlownShot*>;

template <class Key>
auto grouped_by(const ShotGroup& shots, Key key) {
  std::map<std::decay_t<std::invoke_result_t<Key, const StatShot&>>, ShotGroup> groups;
  for (const FlownShot* each : shots) groups[std::invoke(key, *each->shot)].push_back(each);
  return groups;
}

auto club_of(const StatShot& shot) { return std::pair(shot.club, std::string_view(shot.club_label)); }

ShotGroup without_left_out(ShotGroup shots) {
  std::erase_if(shots, [](const FlownShot* each) { return each->left_out.has_value(); });
  return shots;
}

ShotGroup only_counted(ShotGroup shots) {
  std::erase_if(shots, [](const FlownShot* each) { return !each->counted; });
  return shots;
}

Spreads spreads_of(const ShotGroup& shots) {
  return {
      .carry_m = spread_of(read_from_each(shots, &FlownShot::carry_m)),
      .total_m = spread_of(read_from_each(shots, &FlownShot::total_m)),
      .offline_m = spread_of(read_from_each(shots, [](const FlownShot& each) { return each.carry.z; })),
      .speed_mps = spread_of(read_from_each(shots, [](const FlownShot& each) { return each.shot->launch.speed_mps; }))};
}

template <std::size_t figures>
auto spread_of_each(const std::vector<std::array<std::optional<double>, figures>>& shots) {
  std::array<std::optional<CountedSpread>, figures> spreads;
  for (std::size_t figure = 0; figure < figures; ++figure) {
    std::vector<double> values = values_of_figure(shots, figure);
    if (!values.empty()) spreads.at(figure) = CountedSpread{values.size(), spread_of(std::move(values))};
  }
  return spreads;
}

SessionStats session_stats(const ShotGroup& shots) {
  const StatShot& newest = *shots.front()->shot;
  SessionStats stats{.session = newest.session,
                     .player = newest.player,
                     .bay = newest.bay,
                     .start = newest.time,
                     .end = newest.time,
                     .shots = shots.size()};
  for (const FlownShot* each : shots) {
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
  for (const FlownShot* each : shots) {
    if (each->shot->excluded) {
      ++stats.excluded;
    } else if (each->mishit) {
      ++stats.mishits;
    }
  }
  if (!counted.empty()) stats.spreads = spreads_of(counted);
  stats.flight = spread_of_each(read_from_each(counted, flight_figures_of));
  stats.measured = spread_of_each(read_from_each(counted, measured_club_figures_of));
  stats.estimated = spread_of_each(read_from_each(counted, estimated_club_figures_of));
  if (counted.size() >= min_ellipse_shots) {
    stats.ellipse = Dispersion{.carry = ellipse_of(read_from_each(counted, &FlownShot::carry)),
                               .total = ellipse_of(read_from_each(counted, &FlownShot::total))};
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

PlottedShot plotted(const FlownShot& flown) {
  const StatShot& shot = *flown.shot;
  return {shot.id,
          shot.club,
          shot.session,
          flown.carry,
          flown.total,
          flown.mishit,
          shot.excluded,
          shot.club_label,
          flown.left_out,
          shot.hand,
          golf::face_and_path(shot.club_data, club_estimate_of(shot)),
          shot.club_data.horizontal_impact,
          shot.club_data.vertical_impact};
}

}  // namespace

Stats compute_stats(std::span<const StatShot> newest_first, const CountingRule& rule) {
  const std::vector<FlownShot> flights = fly_and_choose(newest_first, rule);
  ShotGroup all(flights.size());
  std::ranges::transform(flights, all.begin(), [](const FlownShot& each) { return &each; });

  Stats stats{.counting = counting_of(newest_first, rule), .shots = read_from_each(all, plotted)};
  for (const auto& [id, shots] : grouped_by(all, &StatShot::session)) stats.sessions.push_back(session_stats(shots));
  std::ranges::sort(stats.sessions, std::greater{},
                    [](const SessionStats& each) { return std::tuple(each.start, each.session); });
  for (const auto& [club, shots] : grouped_by(without_left_out(all), club_of)) {
    stats.clubs.push_back(club_stats(shots, stats.sessions));
  }
  rank_and_gap(stats.clubs);
  return stats;
}

}  // namespace loftwire::analysis
