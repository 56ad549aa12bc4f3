#include "golf/round/drops.hpp"

#include <algorithm>
#include <array>
#include <cmath>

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

// Searches ever wider circles, each from straight back round to either side.
std::optional<physics::Point> drop_near(const Course& course, const Hole& hole, physics::Point mark, bool may_be_green,
                                        const physics::Conditions& conditions) {
  const auto suits = [&](physics::Point spot) {
    if (distance(spot, hole.pin) < distance(mark, hole.pin) || !on_course(course, spot)) return false;
    const physics::Surface surface = course.surface_at(spot);
    if (surface == physics::Surface::sand || (surface == physics::Surface::green && !may_be_green)) return false;
    return has_dry_footing(course, spot) && !is_fenced_off(course, mark, spot) && ball_stays(spot, conditions);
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

// The last place on the ball's way that was not over water or by a net, to within a step.
std::optional<physics::Point> last_dry_place(const Course& course, const physics::Trajectory& flight) {
  constexpr double step_m = 0.2;
  constexpr double longest_step_s = 0.05;
  for (double t = flight.duration();;) {
    const physics::Sample ball = flight.at(t);
    const physics::Point place{ball.pos.x, ball.pos.z};
    if (course.surface_at(place) != physics::Surface::water && !is_by_a_net(course, place)) return place;
    if (t <= 0) return std::nullopt;
    // Water has stopped the ball at the very end, so its speed there says nothing.
    const double speed_mps = t < flight.duration() ? length(ball.vel) : physics::limits::max_speed_mps;
    t -= step_m / std::max(speed_mps, step_m / longest_step_s);
  }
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

std::optional<physics::Point> drop_from_cup(const Course& course, const Hole& hole, physics::Point cup,
                                            const physics::Conditions& conditions) {
  return drop_near(course, hole, cup, /*may_be_green=*/true, conditions);
}

}  // namespace loftwire::golf
