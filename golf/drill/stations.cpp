#include "golf/drill/stations.hpp"

#include <algorithm>
#include <cmath>
#include <random>

#include "golf/rule_error.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

namespace units = physics::units;

/// The clubs that were asked for as the player's bag has them, or else all from `longest` down, the shortest first.
std::vector<OwnClub> clubs_to_measure(const DrillRequest& request, const std::vector<OwnClub>& own,
                                      const std::vector<Club>& preset, Club longest) {
  std::vector<OwnClub> clubs;
  for (const OwnClub& asked : request.clubs) {
    const OwnClub* found = club_of_kind(own, asked.kind, asked.details.label);
    if (!asked.details.label.empty() && (found == nullptr || found != club_labelled(own, asked.details.label)))
      throw RuleError("the player's bag has no " + std::string(code(asked.kind)) + " with that label");
    if (asked.kind == Club::pt) throw RuleError("a putter has no one distance to measure; try the putting ladder");
    const OwnClub& club = found == nullptr ? asked : *found;
    if (std::ranges::count(clubs, club) == 0) clubs.push_back(club);
  }
  if (!clubs.empty()) return clubs;
  const auto is_wanted = [longest](Club kind) { return kind >= longest && kind != Club::pt; };
  std::ranges::copy_if(own, std::back_inserter(clubs), is_wanted, &OwnClub::kind);
  for (const Club kind : clubs.empty() ? preset : std::vector<Club>()) {
    if (is_wanted(kind)) clubs.push_back({kind});
  }
  std::ranges::stable_sort(clubs, std::greater{}, &OwnClub::kind);
  return clubs;
}

std::vector<DrillStation> club_stations(const std::vector<OwnClub>& clubs, const std::vector<SwingLength>& swings,
                                        int shots) {
  std::vector<DrillStation> stations;
  for (const OwnClub& club : clubs) {
    for (const SwingLength swing : swings) {
      const int wanted = swing == SwingLength::full && swings.size() > 1 ? std::max(shots, usual_station_shots) : shots;
      stations.push_back({.club = club.kind, .club_label = club.details.label, .swing = swing, .wanted = wanted});
    }
  }
  return stations;
}

DrillStation putt_of(double distance_m, PracticeGreen slope = {}) {
  return {.club = Club::pt, .aim = StationAim::cup, .distance_m = distance_m, .slope = slope};
}

/// Two shots at each set distance, and then one from each band of 20 yd, so that no draw is much easier than another.
std::vector<DrillStation> test_stations(int seed) {
  std::vector<DrillStation> stations;
  for (int yards = 60; yards <= 180; yards += 20)
    stations.push_back({.aim = StationAim::green, .distance_m = yards * units::yard, .wanted = 2});
  std::mt19937 random(seed);  // The standard library's distributions differ between platforms.
  std::vector<int> bands{50, 70, 90, 110, 130, 150};
  while (!bands.empty()) {
    const auto band = bands.begin() + static_cast<std::ptrdiff_t>(random() % bands.size());
    stations.push_back(
        {.aim = StationAim::green, .distance_m = (*band + static_cast<int>(random() % 20)) * units::yard});
    bands.erase(band);
  }
  return stations;
}

std::vector<DrillStation> ladder_stations() {
  std::vector<DrillStation> stations;
  for (const int feet : {10, 20, 30, 40, 50, 50, 40, 30, 20, 10}) stations.push_back(putt_of(feet * units::foot));
  return stations;
}

std::vector<DrillStation> short_putt_stations() {
  std::vector<DrillStation> stations;
  double rise_pct = 1;
  for (const int feet : {3, 4, 5, 6, 8}) {
    stations.insert(stations.end(),
                    {putt_of(feet * units::foot, {rise_pct, 2}), putt_of(feet * units::foot, {-rise_pct, -2})});
    rise_pct = -rise_pct;
  }
  return stations;
}

DrillStation station_like(const GainedStroke& stroke) {
  const double length_m = stroke.from.distance_m;
  if (stroke.group == StrokeGroup::putting) return putt_of(std::clamp(length_m, 3 * units::foot, 60 * units::foot));
  if (stroke.group == StrokeGroup::tee)
    return {.aim = StationAim::fairway, .distance_m = std::clamp(length_m, 250 * units::yard, 650 * units::yard)};
  return {.aim = StationAim::green, .distance_m = std::clamp(length_m, 8 * units::yard, 200 * units::yard)};
}

/// The lengths of their ten worst shots in their weakest group. With fewer shots, it goes round again.
std::vector<DrillStation> weakest_stations(const PlayedStrokes& played) {
  const std::optional<StrokeGroup> focus = played.weakest();
  if (!focus) throw RuleError("play at least three holes of a round first, to find out what to practise");
  std::vector<GainedStroke> shots;
  std::ranges::copy_if(played.strokes, std::back_inserter(shots),
                       [&](const GainedStroke& each) { return each.kind == GainedKind::shot && each.group == focus; });
  std::ranges::stable_sort(shots, {}, [](const GainedStroke& each) { return each.gained({}); });
  std::vector<DrillStation> stations;
  while (stations.size() < 10) stations.push_back(station_like(shots[stations.size() % shots.size()]));
  return stations;
}

}  // namespace

std::vector<DrillStation> stations_for(const DrillRequest& request, const std::vector<OwnClub>& own,
                                       const std::vector<Club>& preset, const PlayedStrokes& played) {
  using enum SwingLength;
  switch (request.kind) {
    case DrillKind::bag_map:
      return club_stations(clubs_to_measure(request, own, preset, Club::dr), {full},
                           request.shots.value_or(usual_station_shots));
    case DrillKind::wedge_matrix:
      return club_stations(clubs_to_measure(request, own, preset, Club::pw), {half, three_quarter, full},
                           request.shots.value_or(min_station_shots));
    case DrillKind::distance_test:
      return test_stations(request.seed ? *request.seed : static_cast<int>(std::random_device()() / 2));
    case DrillKind::putting_ladder: return ladder_stations();
    case DrillKind::short_putts: return short_putt_stations();
    default: return weakest_stations(played);
  }
}

}  // namespace loftwire::golf
