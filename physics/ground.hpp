#pragma once

#include "conditions.hpp"
#include "surface.hpp"
#include "vec3.hpp"

namespace loftwire::physics {

/// The ground at one place: all that flight, bounce and roll know of it.
struct Footing {
  Vec3 point;   ///< On the ground.
  Vec3 normal;  ///< A unit vector, out of the ground.
  Surface surface;
  const Turf& turf;
};

/// The rise of the ground for each metre along the x and z axes.
struct Slope {
  double x = 0;
  double z = 0;
};

/// A plane through the origin, covered with one surface.
class Ground {
 public:
  Ground(Surface surface, const Turf& turf, Slope slope = {});

  /// The shipped turf of the conditions' surface, at their green speed.
  explicit Ground(const Conditions& conditions, Slope slope = {});

  /// The ground straight below or above `pos`. It refers to this object.
  Footing under(Vec3 pos) const {
    // Starting the sum at 0 keeps the height of level ground from being −0.
    return {{pos.x, 0 + slope_.x * pos.x + slope_.z * pos.z, pos.z}, normal_, surface_, turf_};
  }

 private:
  Slope slope_;
  Vec3 normal_;
  Surface surface_;
  Turf turf_;
};

}  // namespace loftwire::physics
