#pragma once

#include "shape.hpp"

namespace loftwire::physics {

/// One straight piece of a ring.
struct Side {
  Point a;
  Point b;

  /// Whether the ray from `point` along x crosses it. From inside a ring, it crosses an odd number of sides.
  bool crosses_ray(Point point) const {
    return (a.z > point.z) != (b.z > point.z) && point.x < a.x + (b.x - a.x) * (point.z - a.z) / (b.z - a.z);
  }

  /// Solves from + s·way = a + u·(b − a) for s. The side is met where 0 ≤ u ≤ 1; if it is not, this is 1 or more.
  double met_at(Point from, Point way) const {
    const double skew = outer(way, b - a);
    if (skew == 0) return 1;
    const double s = outer(a - from, b - a) / skew;
    const double u = outer(a - from, way) / skew;
    return s >= 0 && u >= 0 && u <= 1 ? s : 1;
  }
};

}  // namespace loftwire::physics
