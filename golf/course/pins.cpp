#include "golf/course/pins.hpp"

#include <algorithm>
#include <cmath>

#include "golf/course/outline.hpp"

namespace loftwire::golf {
namespace {

using physics::Point;

constexpr double pin_search_m = 21;
constexpr double pin_search_step_m = 1.5;
constexpr double pin_from_edge_m = 3.5;
constexpr double pins_apart_m = 4.5;
constexpr double steepest_at_pin = 0.028;

bool is_fair_pin(const CoursePlan& plan, const Hole& hole, const physics::Landscape& ground, Point place) {
  const auto is_green = [&](Point point) { return ground.surface_at(point) == physics::Surface::green; };
  for (int step = 0; step < 8; ++step) {
    if (!is_green(place + step / 8.0 * (hole.pin - place))) return false;
  }
  for (int bearing_deg = 0; bearing_deg < 360; bearing_deg += 30) {
    if (!is_green(place + pin_from_edge_m * physics::heading(bearing_deg))) return false;
  }
  // Holes that share a green each keep to their own side of it.
  const auto is_nearer = [&](const Hole& other) {
    return &other != &hole && distance(place, other.pin) < distance(place, hole.pin) + pins_apart_m;
  };
  return in_bounds(plan, place) && std::ranges::none_of(plan.holes, is_nearer) &&
         slope_around(ground.terrain(), place, 1) <= steepest_at_pin;
}

// Each is the fair place that is farthest from those before it.
std::vector<Point> pins_for(const CoursePlan& plan, const Hole& hole, const physics::Landscape& ground) {
  constexpr int steps = static_cast<int>(pin_search_m / pin_search_step_m);
  std::vector<Point> fair;
  for (int row = -steps; row <= steps; ++row) {
    for (int column = -steps; column <= steps; ++column) {
      const Point place = to_centimetres(hole.pin + pin_search_step_m * Point{1.0 * column, 1.0 * row});
      if (distance(place, hole.pin) <= pin_search_m && is_fair_pin(plan, hole, ground, place)) fair.push_back(place);
    }
  }
  std::vector<Point> pins{hole.pin};
  const auto room_m = [&](Point place) {
    double least = pin_search_m;
    for (const Point pin : pins) least = std::min(least, distance(pin, place));
    return least;
  };
  while (!fair.empty() && pins.size() < physics::pin_set_count) {
    const Point farthest = std::ranges::max(fair, {}, room_m);
    if (room_m(farthest) < pins_apart_m) break;
    pins.push_back(farthest);
  }
  return pins;
}

}  // namespace

double slope_around(const physics::Terrain& terrain, Point place, double reach_m) {
  double steepest = 0;
  for (const Point way : {Point{0, 0}, Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
    const Point point = place + reach_m * way;
    const physics::Vec3 normal = terrain.at({point.x, 0, point.z}).normal;
    steepest = std::max(steepest, std::hypot(normal.x, normal.z) / normal.y);
  }
  return steepest;
}

std::vector<std::vector<Point>> pin_positions(const CoursePlan& plan) {
  std::vector<std::vector<Point>> pins;
  if (plan.version == 1) {
    for (const Hole& hole : plan.holes) pins.push_back({hole.pin});
    return pins;
  }
  const physics::Landscape ground({.terrain = plan.landscape.terrain, .areas = plan.landscape.areas});
  for (const Hole& hole : plan.holes) pins.push_back(pins_for(plan, hole, ground));
  return pins;
}

}  // namespace loftwire::golf
