#pragma once

#include <algorithm>
#include <variant>
#include <vector>

namespace loftwire::physics {

/// A place on the map: world axes seen from above, in metres.
struct Point {
  double x = 0;
  double z = 0;

  bool operator==(const Point&) const = default;

  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.z - b.z}; }
};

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

Bounds bounds_of(const Shape& shape);

bool contains(const Circle& circle, Point point);
bool contains(const Shape& shape, Point point);

/// The share of the straight way from `from` to `to` at which it first meets an edge, or 1 if it meets none.
double first_edge(const Circle& circle, Point from, Point to);
double first_edge(const Shape& shape, Point from, Point to);

}  // namespace loftwire::physics
