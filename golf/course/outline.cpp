#include "golf/course/outline.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "physics/maths/hermite.hpp"

namespace loftwire::golf {
namespace {

using physics::Point;

Point unit_along(Point way) { return way == Point{} ? way : (1 / distance({}, way)) * way; }

// The cubic from b to c as t goes from 0 to 1. At each end it runs midway between the sides that meet there, at a pace
// set by its own length, so a short side beside a long one makes no loop.
physics::Hermite<Point> curve_between(Point a, Point b, Point c, Point d) {
  const auto pace = [&](Point before, Point at, Point after) {
    return distance(b, c) * unit_along(unit_along(at - before) + unit_along(after - at));
  };
  return {b, pace(a, b, c), c, pace(b, c, d), 1};
}

int steps_between(Point from, Point to) {
  constexpr double step_m = 3;
  return std::clamp(static_cast<int>(distance(from, to) / step_m), 5, 16);
}

// The half circle from the left of a strip's end, round its tip, to the right. Neither end of it is added.
void add_round_end(physics::Ring& ring, const StripPoint& end, Point ahead) {
  constexpr int steps = 12;
  const Point left{ahead.z, -ahead.x};
  for (int step = 1; step < steps; ++step) {
    const double angle = std::numbers::pi * step / steps;
    ring.push_back(end.place + end.width_m / 2 * (std::cos(angle) * left + std::sin(angle) * ahead));
  }
}

// The left edge from the first point to the last, and the end there.
void add_half_strip(physics::Ring& ring, const std::vector<StripPoint>& strip) {
  Point ahead;
  for (std::size_t i = 0; i + 1 < strip.size(); ++i) {
    const StripPoint& from = strip[i];
    const StripPoint& to = strip[i + 1];
    const auto curve = curve_between(strip[i == 0 ? 0 : i - 1].place, from.place, to.place,
                                     strip[std::min(i + 2, strip.size() - 1)].place);
    const int steps = steps_between(from.place, to.place);
    for (int step = i == 0 ? 0 : 1; step <= steps; ++step) {
      const double t = static_cast<double>(step) / steps;
      const double width_m = std::lerp(from.width_m, to.width_m, t * t * (3 - 2 * t));
      ahead = unit_along(curve.rate(t));
      ring.push_back(curve.value(t) + width_m / 2 * Point{ahead.z, -ahead.x});
    }
  }
  add_round_end(ring, strip.back(), ahead);
}

}  // namespace

physics::Ring smoothed(const physics::Ring& ring) {
  physics::Ring smooth;
  const auto corner = [&](std::size_t index) { return ring[index % ring.size()]; };
  for (std::size_t i = ring.size(); i < 2 * ring.size(); ++i) {
    const auto curve = curve_between(corner(i - 1), corner(i), corner(i + 1), corner(i + 2));
    const int steps = steps_between(corner(i), corner(i + 1));
    for (int step = 0; step < steps; ++step) {
      smooth.push_back(to_centimetres(curve.value(static_cast<double>(step) / steps)));
    }
  }
  return smooth;
}

physics::Ring strip_outline(const std::vector<StripPoint>& strip) {
  physics::Ring ring;
  add_half_strip(ring, strip);
  add_half_strip(ring, {strip.rbegin(), strip.rend()});
  std::ranges::transform(ring, ring.begin(), to_centimetres);
  return ring;
}

std::size_t corners_in(const physics::Polygon& polygon) {
  std::size_t corners = polygon.outline.size();
  for (const physics::Ring& hole : polygon.holes) corners += hole.size();
  return corners;
}

Point to_centimetres(Point point) { return {std::round(100 * point.x) / 100, std::round(100 * point.z) / 100}; }

}  // namespace loftwire::golf
