#pragma once

#include "physics/ground/surface.hpp"
#include "physics/launch.hpp"

namespace loftwire::golf {

/// What the ground under a ball on a course does to a strike that was measured off a level mat.
struct Lie {
  physics::Surface surface = physics::Surface::tee;
  double speed_factor = 1;
  double spin_factor = 1;
  double tilt_deg = 0;  ///< Added to the launch angle.

  bool operator==(const Lie&) const = default;
};

/// The launch that the ball gets, which is within the accepted range.
physics::Launch from_lie(physics::Launch launch, const Lie& lie);

}  // namespace loftwire::golf
