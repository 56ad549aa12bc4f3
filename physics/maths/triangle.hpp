#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

#include "vec3.hpp"

namespace loftwire::physics {

/// A point of a triangle, and the weight that each corner has in it.
struct OnTriangle {
  Vec3 point;
  std::array<double, 3> weights{};
};

/// The point of a triangle that is nearest to `to`. The triangle may have no area.
inline OnTriangle nearest_on_triangle(const std::array<Vec3, 3>& corners, Vec3 to) {
  const auto& [a, b, c] = corners;
  const Vec3 area = cross(b - a, c - a);
  if (const double squared = dot(area, area); squared > 0) {
    const double of_b = dot(cross(to - a, c - a), area) / squared;
    const double of_c = dot(cross(b - a, to - a), area) / squared;
    if (of_b >= 0 && of_c >= 0 && of_b + of_c <= 1) {
      return {a + of_b * (b - a) + of_c * (c - a), {1 - of_b - of_c, of_b, of_c}};
    }
  }
  OnTriangle nearest{a, {1, 0, 0}};
  for (std::size_t from = 0; from < 3; ++from) {
    const std::size_t next = (from + 1) % 3;
    const Vec3 side = corners[next] - corners[from];
    const double share = std::clamp(dot(to - corners[from], side) / (dot(side, side) + 1e-18), 0.0, 1.0);
    const Vec3 point = corners[from] + share * side;
    if (dot(to - point, to - point) >= dot(to - nearest.point, to - nearest.point)) continue;
    nearest = {point, {}};
    nearest.weights[from] = 1 - share;
    nearest.weights[next] = share;
  }
  return nearest;
}

}  // namespace loftwire::physics
