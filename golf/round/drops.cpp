#include "golf/round/drops.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "golf/round/address.hpp"
#include "golf/round/trouble.hpp"
#include "physics/terrain/side.hpp"

namespace loftwire::golf {
namespace {

constexpr std::array drop_distances_m{1.0, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0, 16.0, 24.0, 32.0, 48.0};
constexpr int drop_bearings = 24;

bool has_dry_footing(const Course& course, physics::Point spot) {
  constexpr std::array<physics::Point, 5> feet{{{0, 0}, {0.5, 0}, {-0.5, 0}, {0, 0.5}, {0, -0.5}}};
  return std::ranges::none_of(
      feet, [&](physics::Point foot) { return course.surface_at(spot + foot) == physics::Surface::water; });
}

bool ball_stays(physics::Point spot, const physics::Conditions& conditions) {
  const physics::Outcome let_go = physics::outcome_of({}, conditions, {spot.x, spot.z}, {.soft_bodies = false});
  return !let_go.holed && let_go.total_m < 0.01;
}

bool is_fenced_off(const Course& course, physics::Point a, physics::Point b) {
  return std::ranges::any_of(course.plan().nets, [&](const physics::Net& net) {
    return physics::Side{net.from, net.to}.met_at(a, b - a) < 1;
  });
}

// A ball there could be in a pocket, on the far side of the posts, or over a goal.
bool is_by_a_net(const Course& course, physics::Point place) {
  constexpr double pocket_m = 2;
  return std::ranges::any_of(course.plan().nets, [&](const physics::Net& net) {
    const double reach_m = pocket_m + (net.shape == physics::NetShape::goal ? net.depth_m : 0);
    return distance(place, nearest_on_side(net.from, net.to, place)) < reach_m;
  });
}

constexpr double swing_room_m = 1.2;

// Whether a ball may be dropped at `spot` in place of `mark`, whatever the surface there.
bool takes_a_drop(const Course& course, const Hole& hole, physics::Point mark, physics::Point spot,
                  const physics::Conditions& conditions) {
  constexpr double from_trunk_m = 0.5;
  return distance(spot, hole.pin) >= distance(mark, hole.pin) && on_course(course, spot) &&
         has_dry_footing(course, spot) && !course.is_beside(physics::EventKind::building, spot, swing_room_m) &&
         !course.is_beside(physics::EventKind::trunk, spot, from_trunk_m) && !is_fenced_off(course, mark, spot) &&
         ball_stays(spot, conditions);
}

// Searches ever wider circles, each from straight back round to either side.
std::optional<physics::Point> drop_near(const Course& course, const Hole& hole, physics::Point mark, bool may_be_green,
                                        const physics::Conditions& conditions) {
  const auto suits = [&](physics::Point spot) {
    const physics::Surface surface = course.surface_at(spot);
    if (surface == physics::Surface::sand || (surface == physics::Surface::green && !may_be_green)) return false;
    return takes_a_drop(course, hole, mark, spot, conditions);
  };
  const double back_deg = bearing_deg(hole.pin, mark);
  for (const double away_m : drop_distances_m) {
    for (int i = 0; i < drop_bearings; ++i) {
      const int steps = i % 2 == 0 ? -i / 2 : (i + 1) / 2;
      const physics::Point spot = mark + away_m * physics::heading(back_deg + steps * 360.0 / drop_bearings);
      if (suits(spot)) return spot;
    }
  }
  return std::nullopt;
}

// The last place on the ball's way that was not over water or by a net or a building, to within a step.
std::optional<physics::Point> last_dry_place(const Course& course, const physics::Trajectory& flight) {
  constexpr double step_m = 0.2;
  constexpr double longest_step_s = 0.05;
  for (double t = flight.duration();;) {
    const physics::Sample ball = flight.at(t);
    const physics::Point place{ball.pos.x, ball.pos.z};
    if (course.surface_at(place) != physics::Surface::water && !is_by_a_net(course, place) &&
        !course.is_beside(physics::EventKind::building, place, 0.1))
      return place;
    if (t <= 0) return std::nullopt;
    // Water has stopped the ball at the very end, so its speed there says nothing.
    const double speed_mps = t < flight.duration() ? length(ball.vel) : physics::limits::max_speed_mps;
    t -= step_m / std::max(speed_mps, step_m / longest_step_s);
  }
}

// The first of `spots` that takes a drop and has a clear shot, or else the first that takes one.
std::optional<physics::Point> best_of(const std::vector<physics::Point>& spots, const Course& course, const Hole& hole,
                                      physics::Point mark, const physics::Conditions& conditions) {
  std::optional<physics::Point> first;
  for (const physics::Point spot : spots) {
    const bool clear = !is_stymied(course, hole, spot);
    if (course.surface_at(spot) == physics::Surface::green || (first && !clear)) continue;
    if (!takes_a_drop(course, hole, mark, spot, conditions)) continue;
    if (clear) return spot;
    first = spot;
  }
  return first;
}

// Two club-lengths away, from either side round to straight back.
std::optional<physics::Point> drop_to_the_side(const Course& course, const Hole& hole, physics::Point ball,
                                               const physics::Conditions& conditions) {
  constexpr double two_club_lengths_m = 2.3;
  const auto is_sand = [&](physics::Point place) { return course.surface_at(place) == physics::Surface::sand; };
  std::vector<physics::Point> spots;
  for (const double turn_deg : {90, -90, 60, -60, 30, -30, 0}) {
    const physics::Point spot = ball + two_club_lengths_m * physics::heading(bearing_deg(hole.pin, ball) + turn_deg);
    if (is_sand(spot) == is_sand(ball)) spots.push_back(spot);
  }
  return best_of(spots, course, hole, ball, conditions);
}

// On the line from the pin through the mark, and out of sand.
std::optional<physics::Point> drop_back_on_line(const Course& course, const Hole& hole, physics::Point mark,
                                                const physics::Conditions& conditions) {
  std::vector<physics::Point> spots;
  for (const double back_m : {8, 12, 16, 24, 32, 48, 64}) {
    const physics::Point spot = mark + back_m * physics::heading(bearing_deg(hole.pin, mark));
    if (course.surface_at(spot) != physics::Surface::sand) spots.push_back(spot);
  }
  return best_of(spots, course, hole, mark, conditions);
}

DropOption play_again(const Shot& shot, DropReason reason, int penalty) {
  return {DropKind::stroke_and_distance,
          reason,
          {shot.stance.x, shot.stance.z},
          penalty,
          shot.lie.surface == physics::Surface::green};
}

}  // namespace

bool on_course(const Course& course, physics::Point place) {
  return std::max(std::abs(place.x), std::abs(place.z)) <= physics::limits::max_place_m && course.in_bounds(place);
}

std::optional<physics::Point> drop_back_along(const Course& course, const Hole& hole, const physics::Trajectory& flight,
                                              const physics::Conditions& conditions) {
  const std::optional<physics::Point> margin = last_dry_place(course, flight);
  return margin ? drop_near(course, hole, *margin, /*may_be_green=*/false, conditions) : std::nullopt;
}

std::vector<DropOption> drops_from_water(const Course& course, const Hole& hole, const Shot& shot,
                                         const physics::Trajectory& flight) {
  std::vector<DropOption> drops;
  if (const std::optional<physics::Point> margin = last_dry_place(course, flight)) {
    if (const auto spot = drop_near(course, hole, *margin, /*may_be_green=*/false, shot.conditions)) {
      drops.push_back({DropKind::lateral, DropReason::water, *spot});
    }
    if (const auto spot = drop_back_on_line(course, hole, *margin, shot.conditions)) {
      drops.push_back({DropKind::back_on_line, DropReason::water, *spot});
    }
  }
  drops.push_back(play_again(shot, DropReason::water, 0));
  return drops;
}

std::vector<DropOption> drops_from_lie(const Course& course, const Hole& hole, const Shot& shot, physics::Point ball) {
  const physics::Surface surface = playing_surface(course, hole, ball);
  if (surface == physics::Surface::green) return {};
  std::vector<DropOption> drops;
  const auto offer = [&](DropKind kind, DropReason reason, int penalty, const std::optional<physics::Point>& spot) {
    if (spot) drops.push_back({kind, reason, *spot, penalty});
  };
  if (course.is_beside(physics::EventKind::building, ball, swing_room_m)) {
    offer(DropKind::free, DropReason::building, 0,
          drop_near(course, hole, ball, /*may_be_green=*/false, shot.conditions));
  }
  offer(DropKind::lateral, DropReason::unplayable, 1, drop_to_the_side(course, hole, ball, shot.conditions));
  offer(DropKind::back_on_line, DropReason::unplayable, surface == physics::Surface::sand ? 2 : 1,
        drop_back_on_line(course, hole, ball, shot.conditions));
  if (ball != physics::Point{shot.stance.x, shot.stance.z})
    drops.push_back(play_again(shot, DropReason::unplayable, 1));
  return drops;
}

std::optional<physics::Point> drop_from_cup(const Course& course, const Hole& hole, physics::Point cup,
                                            const physics::Conditions& conditions) {
  return drop_near(course, hole, cup, /*may_be_green=*/true, conditions);
}

}  // namespace loftwire::golf
