#include "film.hpp"

#include <algorithm>
#include <cmath>

namespace loftwire::physics {

void Film::add_frame(double at_t, std::span<const Vec3> points, Vec3 origin) {
  constexpr double least_scale_m = 1e-6;
  double furthest_m = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec3 offset = points[i] - origin - rest[i];
    furthest_m = std::max({furthest_m, std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)});
  }
  Frame& frame = frames.emplace_back(Frame{at_t, origin, std::max(least_scale_m, furthest_m / 127), {}});
  frame.offsets.reserve(3 * points.size());
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec3 steps = 1 / frame.scale_m * (points[i] - origin - rest[i]);
    for (const double each : {steps.x, steps.y, steps.z}) {
      frame.offsets.push_back(static_cast<std::int8_t>(std::lrint(each)));
    }
  }
}

Vec3 Film::point(const Frame& frame, std::size_t index) const {
  const auto offset = [&](std::size_t axis) { return frame.scale_m * frame.offsets[3 * index + axis]; };
  return frame.origin + rest[index] + Vec3{offset(0), offset(1), offset(2)};
}

}  // namespace loftwire::physics
