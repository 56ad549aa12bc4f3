#include "golf/round/trouble.hpp"

#include <algorithm>

#include "golf/round/address.hpp"
#include "physics/terrain/solid_index.hpp"

namespace loftwire::golf {
namespace {

// Whether the straight way from just above a ball to this height above another place meets something.
bool is_blocked(const Course& course, physics::Point from, physics::Point to, double height_m) {
  const physics::SolidIndex* solids = course.landscape()->solids();
  return solids != nullptr && solids->blocks(course.on_ground(from) + physics::Vec3{0, 0.1, 0},
                                             course.on_ground(to) + physics::Vec3{0, height_m, 0});
}

}  // namespace

bool is_stymied(const Course& course, const Hole& hole, physics::Point place) {
  constexpr double usual_climb = 0.3;
  const physics::LandscapePlan& landscape = course.plan().landscape;
  if (landscape.trees.empty() && landscape.buildings.empty()) return false;
  const physics::Point target = aim_point(hole, place);
  const double way_m = std::min(distance(place, target) / 2, 35.0);
  return is_blocked(course, place, place + way_m * physics::heading(bearing_deg(place, target)), usual_climb * way_m);
}

std::vector<physics::Point> ways_out(const Course& course, const Hole& hole, physics::Point place) {
  std::vector<physics::Point> targets;
  const auto consider = [&](physics::Point target) {
    const bool is_safe = course.in_bounds(target) && course.surface_at(target) != physics::Surface::water;
    if (is_safe && distance(place, target) > 4 && !is_blocked(course, place, target, 1.5)) targets.push_back(target);
  };
  const std::vector<physics::Point> line = line_of(hole, hole.tees.front());
  const double abreast_m = station_of(line, place).along;
  for (const double ahead_m : {110, 80, 55, 35, 20, 10, 0, -15}) {
    const physics::Point target = place_along(line, std::max(abreast_m + ahead_m, 0.0));
    if (targets.empty() || target != targets.back()) consider(target);
  }
  if (!targets.empty()) return targets;
  for (const double turn_deg : {20, -20, 45, -45, 70, -70, 110, -110}) {
    consider(place + 20 * physics::heading(bearing_deg(place, hole.pin) + turn_deg));
  }
  return targets;
}

Club chip_out_club(physics::Surface surface) {
  return surface == physics::Surface::sand || surface == physics::Surface::deep_rough ? Club::i8 : Club::i5;
}

}  // namespace loftwire::golf
