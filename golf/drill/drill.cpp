#include "golf/drill/drill.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/names.hpp"
#include "golf/gained/expected_strokes.hpp"
#include "golf/practice_green.hpp"
#include "golf/rule_error.hpp"
#include "golf/sport.hpp"

namespace loftwire::golf {
namespace {

constexpr double half_fairway_m = 16;
constexpr double trees_from_m = 35;  ///< Either side of the centre line.

physics::Circle green_of(const DrillStation& station) {
  return {{station.distance_m, 0}, std::min(0.6 * station.distance_m, 14.0)};
}

/// Level ground and calm standard air. Clubs are measured with the bay's own golf ball, and tests use the default one.
physics::Conditions conditions_at(const DrillStation& station, const physics::Conditions& own) {
  physics::Conditions conditions{.putt_launch = own.putt_launch};
  if (station.aim == StationAim::none && traits_of(*own.ball).is_hit_with_clubs) {
    conditions.ball = own.ball;
    conditions.drag_scale = own.drag_scale;
    conditions.lift_scale = own.lift_scale;
  }
  if (station.aim == StationAim::green || station.aim == StationAim::fairway) {
    conditions.zone = {physics::Surface::green, green_of(station)};
    conditions.landscape = physics::landscape_of({.cups = {{green_of(station).centre}}});
  }
  return conditions;
}

void tag_as(SwingLength swing, std::vector<std::string>& tags) {
  std::erase_if(tags, [](const std::string& tag) {
    return same_name(tag, part_swing_tag) || swing_length_of({tag}) != SwingLength::full;
  });
  if (swing == SwingLength::full) return;
  tags.resize(std::min(tags.size(), max_tags - 2));
  tags.insert(tags.end(), {std::string(part_swing_tag), std::string(tag_of(swing))});
}

LieKind lie_at_rest(const DrillStation& station, physics::Point rest) {
  const physics::Circle green = green_of(station);
  if (station.aim == StationAim::cup || distance(rest, green.centre) <= green.radius_m) return LieKind::green;
  if (std::abs(rest.z) > trees_from_m) return LieKind::recovery;
  return std::abs(rest.z) <= half_fairway_m && rest.x < station.distance_m ? LieKind::fairway : LieKind::rough;
}

double score_of(const DrillShot& shot, const DrillStation& station, DrillUnit unit) {
  if (unit == DrillUnit::putts_holed) return shot.holed ? 1 : 0;
  if (unit == DrillUnit::pace_error_pct)
    return shot.holed ? 0 : std::min(100.0, 100 * std::abs(shot.total_m - station.distance_m) / station.distance_m);
  constexpr std::array lie_by_aim{LieKind::fairway, LieKind::fairway, LieKind::green, LieKind::tee};
  const Position from{lie_by_aim.at(static_cast<std::size_t>(station.aim)), station.distance_m};
  return Baseline().gained(from, {lie_at_rest(station, shot.rest), shot.left_m.value()}, 1);
}

/// The standard deviation of where its shots landed, as a share of their mean carry. It needs two.
double scatter_pct_of(const DrillStation& station) {
  const auto count = static_cast<double>(station.shots.size());
  physics::Point middle;
  for (const DrillShot& shot : station.shots)
    middle = middle + 1 / count * physics::Point{shot.carry_m, shot.offline_m};
  double squares = 0;
  for (const DrillShot& shot : station.shots) squares += std::pow(distance(middle, {shot.carry_m, shot.offline_m}), 2);
  return 100 * std::sqrt(squares / (count - 1)) / std::max(middle.x, 1.0);
}

/// Those of its shots, or of its stations if it measures clubs.
std::vector<double> scores_in(const Drill& drill) {
  std::vector<double> scores;
  for (const DrillStation& station : drill.stations) {
    if (measures_clubs(drill.kind) && station.shots.size() >= 3) scores.push_back(scatter_pct_of(station));
    for (const DrillShot& shot : station.shots) {
      if (shot.score) scores.push_back(*shot.score);
    }
  }
  return scores;
}

DrillStation& station_in_play(Drill& drill) {
  const std::optional<std::size_t> station = drill.station();
  if (!station) throw RuleError("the drill is finished");
  return drill.stations[*station];
}

}  // namespace

std::optional<std::size_t> Drill::station() const {
  const auto found = std::ranges::find_if_not(stations, &DrillStation::is_done);
  return found == stations.end() ? std::nullopt : std::optional<std::size_t>(found - stations.begin());
}

bool Drill::has_shots() const {
  return std::ranges::any_of(stations, [](const DrillStation& each) { return !each.shots.empty(); });
}

std::optional<double> Drill::score() const {
  const std::vector<double> scores = scores_in(*this);
  if (scores.empty()) return std::nullopt;
  const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
  // It is rounded as it is shown, so that a score that looks the same is no new best.
  return std::round(100 * (less_is_better(kind) ? sum / static_cast<double>(scores.size()) : sum)) / 100;
}

std::optional<double> Drill::margin() const {
  const std::vector<double> scores = scores_in(*this);
  if (unit_of(kind) != DrillUnit::strokes_gained || scores.size() < 2) return std::nullopt;
  const auto count = static_cast<double>(scores.size());
  const double mean = std::accumulate(scores.begin(), scores.end(), 0.0) / count;
  double squares = 0;
  for (const double each : scores) squares += std::pow(each - mean, 2);
  return 2 * std::sqrt(count * squares / (count - 1));
}

std::string Drill::series() const {
  std::set<std::string> parts;
  if (focus) parts.emplace(name(*focus));
  for (const DrillStation& each : stations) {
    if (measures_clubs(kind))
      parts.insert(std::string(code(each.club.value_or(Club::dr))) + folded_name(each.club_label));
  }
  return fmt::format("{}", fmt::join(parts, "\n"));
}

std::optional<double> Drill::rank() const {
  const auto is_whole = [](const DrillStation& each) {
    return std::ssize(each.shots) == each.wanted && std::ranges::all_of(each.shots, &DrillShot::real);
  };
  const std::optional<double> now = score();
  if (!now || !std::ranges::all_of(stations, is_whole)) return std::nullopt;
  return less_is_better(kind) ? *now : -*now;
}

bool Drill::is_best() const {
  if (!rank()) return false;
  return !previous_best || (less_is_better(kind) ? score() < previous_best->score : score() > previous_best->score);
}

void Drill::set_up(BaySetup& setup) const {
  const DrillStation& here = stations.at(station().value());
  setup.player = player;
  setup.hand = hand;
  setup.aim_deg = 0;
  setup.conditions = conditions_at(here, setup.conditions);
  setup.practice_green = here.slope;
  if (here.aim != StationAim::none) setup.target_m = here.distance_m;
  if (here.club || here.chosen_club) {
    setup.club = here.club ? *here.club : *here.chosen_club;
    setup.club_label = here.club ? here.club_label : here.chosen_label;
  }
  tag_as(here.swing, setup.tags);
}

bool Drill::prepare(Shot& shot) const {
  const DrillStation& here = stations.at(station().value());
  shot.conditions = conditions_at(here, shot.conditions);
  if (here.aim == StationAim::green)
    add_tag(shot.equipment.tags, part_swing_tag);  // It is hit to a length, not in full.
  if (here.aim == StationAim::cup) {
    shot.conditions.surface = physics::Surface::green;
    shot.conditions.landscape = practice_green_of({.target_m = here.distance_m, .practice_green = here.slope});
  }
  const bool counts = !here.club || shot.club == here.club;
  if (!counts) tag_as(SwingLength::full, shot.equipment.tags);
  return counts;
}

void Drill::record(ShotId shot, const physics::Outcome& outcome, bool real) {
  DrillStation& here = station_in_play(*this);
  DrillShot hit{shot, outcome.carry_m, outcome.total_m, outcome.offline_m, resting_place(outcome), outcome.holed};
  hit.real = real;
  if (here.aim != StationAim::none) {
    hit.left_m = hit.holed ? 0 : distance(hit.rest, {here.distance_m, 0});
    hit.score = score_of(hit, here, unit_of(kind));
  }
  here.shots.push_back(hit);
}

void Drill::skip() {
  if (!measures_clubs(kind)) throw RuleError("every shot of this drill counts, so none can be skipped");
  station_in_play(*this).skipped = true;
}

std::optional<ShotId> Drill::undo() {
  const auto last = std::find_if(stations.rbegin(), stations.rend(),
                                 [](const DrillStation& each) { return each.skipped || !each.shots.empty(); });
  if (last == stations.rend()) throw RuleError("there is nothing to undo");
  if (std::exchange(last->skipped, false)) return std::nullopt;
  const ShotId shot = last->shots.back().shot_id;
  last->shots.pop_back();
  return shot;
}

}  // namespace loftwire::golf
