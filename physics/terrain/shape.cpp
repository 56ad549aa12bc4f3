#include "shape.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "../units.hpp"
#include "side.hpp"

namespace loftwire::physics {
namespace {

std::array<Point, 4> corners_of(const Rectangle& box) {
  return {box.from, {box.to.x, box.from.z}, box.to, {box.from.x, box.to.z}};
}

bool ring_contains(std::span<const Point> ring, Point point) {
  bool inside = false;
  Point a = ring.back();
  for (const Point b : ring) {
    if (Side{a, b}.crosses_ray(point)) inside = !inside;
    a = b;
  }
  return inside;
}

double first_side(std::span<const Point> ring, Point from, Point to) {
  const Point way = to - from;
  double first = 1;
  Point a = ring.back();
  for (const Point b : ring) {
    first = std::min(first, Side{a, b}.met_at(from, way));
    a = b;
  }
  return first;
}

}  // namespace

double bearing_deg(Point from, Point to) { return std::atan2(to.z - from.z, to.x - from.x) / units::degree; }

Point heading(double bearing_deg) {
  return {std::cos(bearing_deg * units::degree), std::sin(bearing_deg * units::degree)};
}

Point nearest_on_side(Point from, Point to, Point point) {
  const Point side = to - from;
  if (side == Point{}) return from;
  return from + std::clamp(inner(point - from, side) / inner(side, side), 0.0, 1.0) * side;
}

Bounds bounds_of(const Shape& shape) {
  if (const auto* circle = std::get_if<Circle>(&shape)) {
    const auto [x, z] = circle->centre;
    return {{x - circle->radius_m, z - circle->radius_m}, {x + circle->radius_m, z + circle->radius_m}};
  }
  if (const auto* box = std::get_if<Rectangle>(&shape)) return Bounds::around(box->from, box->to);
  const Ring& outline = std::get<Polygon>(shape).outline;
  const auto [least_x, most_x] = std::ranges::minmax(outline, {}, &Point::x);
  const auto [least_z, most_z] = std::ranges::minmax(outline, {}, &Point::z);
  return {{least_x.x, least_z.z}, {most_x.x, most_z.z}};
}

bool contains(const Circle& circle, Point point) {
  const Point offset = point - circle.centre;
  return inner(offset, offset) < circle.radius_m * circle.radius_m;
}

bool contains(const Ring& ring, Point point) { return ring_contains(ring, point); }

bool contains(const Shape& shape, Point point) {
  if (const auto* circle = std::get_if<Circle>(&shape)) return contains(*circle, point);
  if (std::holds_alternative<Rectangle>(shape)) return bounds_of(shape).meets({point, point});
  const auto& polygon = std::get<Polygon>(shape);
  return ring_contains(polygon.outline, point) &&
         std::ranges::none_of(polygon.holes, [&](const Ring& hole) { return ring_contains(hole, point); });
}

// The roots of |from + s·way − centre|² = radius², as a·s² + 2·b·s + c = 0.
double first_edge(const Circle& circle, Point from, Point to) {
  const Point way = to - from;
  const Point offset = from - circle.centre;
  const double a = inner(way, way);
  const double b = inner(way, offset);
  const double discriminant = b * b - a * (inner(offset, offset) - circle.radius_m * circle.radius_m);
  if (a == 0 || discriminant <= 0) return 1;
  for (const double side : {-1, 1}) {
    if (const double s = (side * std::sqrt(discriminant) - b) / a; s >= 0) return std::min(s, 1.0);
  }
  return 1;
}

double first_edge(const Shape& shape, Point from, Point to) {
  if (const auto* circle = std::get_if<Circle>(&shape)) return first_edge(*circle, from, to);
  if (const auto* box = std::get_if<Rectangle>(&shape)) return first_side(corners_of(*box), from, to);
  const auto& polygon = std::get<Polygon>(shape);
  double first = first_side(polygon.outline, from, to);
  for (const Ring& hole : polygon.holes) first = std::min(first, first_side(hole, from, to));
  return first;
}

std::vector<Ring> rings_of(const Shape& shape) {
  if (const auto* polygon = std::get_if<Polygon>(&shape)) {
    std::vector<Ring> rings = polygon->holes;
    rings.push_back(polygon->outline);
    return rings;
  }
  if (const auto* box = std::get_if<Rectangle>(&shape))
    return {{box->from, {box->to.x, box->from.z}, box->to, {box->from.x, box->to.z}}};
  const auto& circle = std::get<Circle>(shape);
  const int corners = std::clamp(static_cast<int>(16 * circle.radius_m), 16, 1024);
  Ring ring;
  for (int corner = 0; corner < corners; ++corner)
    ring.push_back(circle.centre + circle.radius_m * heading(360.0 * corner / corners));
  return {ring};
}

}  // namespace loftwire::physics
