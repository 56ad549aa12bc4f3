#pragma once

#include <cmath>

#include "units.hpp"
#include "vec3.hpp"

namespace loftwire::physics {

/// A level wind, steady and the same at every height.
struct Wind {
  double speed_mps = 0;
  double from_deg = 0;  ///< In world axes: from 0 is a headwind down the range, from 90 blows from the right.

  bool operator==(const Wind&) const = default;
};

/// The velocity of the air over the ground.
inline Vec3 velocity(const Wind& wind) {
  const double from = wind.from_deg * units::degree;
  return -wind.speed_mps * Vec3{std::cos(from), 0, std::sin(from)};
}

}  // namespace loftwire::physics
