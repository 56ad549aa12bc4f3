#include "golf/round/address.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

constexpr double pin_in_reach_m = 160;  // More cuts more corners.
constexpr double bend_too_near_m = 60;  // Less asks for more short lay-ups.
// A bend this far off both the way that the hole runs and the line to the pin would send a ball across the hole.
constexpr double bend_too_wide_deg = 25;

// Maps do not say which green is whose. Two thirds lets a putt cross the bay of a kidney-shaped one.
bool mostly_green_between(const Course& course, physics::Point from, physics::Point to) {
  constexpr int samples = 24;
  int green = 0;
  for (int i = 0; i < samples; ++i) {
    if (course.surface_at(from + (i + 0.5) / samples * (to - from)) == physics::Surface::green) ++green;
  }
  return 3 * green >= 2 * samples;
}

// The index of the corner that ends the nearest leg of a line.
std::size_t end_of_nearest_leg(const std::vector<physics::Point>& line, physics::Point place) {
  std::size_t end = 1;
  double least_m = std::numeric_limits<double>::infinity();
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double off_m = distance(place, nearest_on_side(line[i - 1], line[i], place));
    // Beyond a corner both of its legs are equally near, and it has been passed.
    if (off_m <= least_m + 1e-6) end = i;
    least_m = std::min(least_m, off_m);
  }
  return end;
}

}  // namespace

physics::Surface playing_surface(const Course& course, const Hole& hole, physics::Point place) {
  const physics::Surface surface = course.surface_at(place);
  const bool wrong_green = surface == physics::Surface::green && !mostly_green_between(course, place, hole.pin);
  return wrong_green ? physics::Surface::fairway : surface;
}

// Ground with the normal n rises along the level unit vector d by   tan(tilt) = −(n·d) / n_y
Lie lie_at(const Course& course, physics::Point place, physics::Surface surface, double bearing_deg) {
  const physics::Vec3 normal = course.landscape()->terrain().undug_at({place.x, 0, place.z}).normal;
  const auto rise_deg = [normal](double towards_deg) {
    return std::atan2(0 - inner({normal.x, normal.z}, physics::heading(towards_deg)), normal.y) /
           physics::units::degree;
  };
  // Real tees are built level, even where a coarse heightmap has them on a hillside.
  if (surface == physics::Surface::tee) return {.surface = surface, .tilt_deg = std::max(rise_deg(bearing_deg), 0.0)};
  return {.surface = surface, .tilt_deg = rise_deg(bearing_deg), .side_deg = rise_deg(bearing_deg - 90)};
}

physics::Launch usual_strike(double to_pin_m) {
  constexpr physics::Launch pitch{16, 35, 0, 4500};
  constexpr physics::Launch iron{48, 18, 0, 6000};
  const double share = std::clamp((to_pin_m - 20) / 110, 0.0, 1.0);
  return {std::lerp(pitch.speed_mps, iron.speed_mps, share), std::lerp(pitch.vla_deg, iron.vla_deg, share), 0,
          std::lerp(pitch.spin_rpm, iron.spin_rpm, share)};
}

physics::Point aim_point(const Hole& hole, physics::Point place) {
  const double to_pin_m = distance(place, hole.pin);
  if (hole.par <= 3 || to_pin_m <= pin_in_reach_m) return hole.pin;
  const std::vector<physics::Point> line = line_of(hole, hole.tees.front());
  for (std::size_t i = end_of_nearest_leg(line, place); i + 1 < line.size(); ++i) {
    const double across_deg = std::remainder(bearing_deg(place, line[i]) - bearing_deg(line[i - 1], line[i]), 360);
    const double off_pin_deg = std::remainder(bearing_deg(place, line[i]) - bearing_deg(place, hole.pin), 360);
    const bool is_across = std::min(std::abs(across_deg), std::abs(off_pin_deg)) > bend_too_wide_deg;
    if (distance(place, line[i]) >= bend_too_near_m && distance(line[i], hole.pin) < to_pin_m && !is_across)
      return line[i];
  }
  return hole.pin;
}

}  // namespace loftwire::golf
