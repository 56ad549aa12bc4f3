#pragma once

#include <algorithm>
#include <cmath>
#include <variant>
#include <vector>

namespace loftwire::physics {

/// A place on the map: world axes seen from above, in metres.
struct Point {
  double x = 0;
  double z = 0;

  bool operator==(const Point&) const = default;

  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.z - b.z}; }
  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.z + b.z}; }
  friend constexpr Point operator*(double k, Point a) { return {k * a.x, k * a.z}; }
};

constexpr double inner(Point a, Point b) { return a.x * b.x + a.z * b.z; }
/// Positive where `b` points to the right of `a`.
constexpr double outer(Point a, Point b) { return a.x * b.z - a.z * b.x; }
inline double distance(Point a, Point b) { return std::sqrt(inner(b - a, b - a)); }

/// Right of the x axis, from -180 to 180.
double bearing_deg(Point from, Point to);
/// The unit vector of a bearing.
Point heading(double bearing_deg);
/// The point between `from` and `to` that is nearest to `point`.
Point nearest_on_side(Point from, Point to, Point point);

struct Circle {
  Point centre;
  double radius_m = 0;

  bool operator==(const Circle&) const = default;
};

/// Its sides run along the axes, between any two opposite corners.
struct Rectangle {
  Point from;
  Point to;

  bool operator==(const Rectangle&) const = default;
};

/// At least three corners, in either direction. The last is joined to the first.
using Ring = std::vector<Point>;

struct Polygon {
  Ring outline;
  std::vector<Ring> holes;

  bool operator==(const Polygon&) const = default;
};

using Shape = std::variant<Circle, Rectangle, Polygon>;

/// The least rectangle around something, for ruling it out cheaply.
struct Bounds {
  Point low;
  Point high;

  static Bounds around(Point a, Point b) {
    return {{std::min(a.x, b.x), std::min(a.z, b.z)}, {std::max(a.x, b.x), std::max(a.z, b.z)}};
  }

  bool meets(const Bounds& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.z <= other.high.z && other.low.z <= high.z;
  }
};

/// A box with a margin on every side.
inline Bounds grown(const Bounds& box, double margin_m) {
  return {box.low - Point{margin_m, margin_m}, box.high + Point{margin_m, margin_m}};
}

Bounds bounds_of(const Shape& shape);
/// Its holes, and last its outline. A circle becomes a ring of many corners.
std::vector<Ring> rings_of(const Shape& shape);

bool contains(const Circle& circle, Point point);
bool contains(const Ring& ring, Point point);
bool contains(const Shape& shape, Point point);

/// The share of the straight way from `from` to `to` at which it first meets an edge, or 1 if it meets none.
double first_edge(const Circle& circle, Point from, Point to);
double first_edge(const Shape& shape, Point from, Point to);

}  // namespace loftwire::physics
