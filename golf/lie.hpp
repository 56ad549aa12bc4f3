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
  double side_deg = 0;  ///< The ground falls to the right, which turns and curves the ball that way.

  bool operator==(const Lie&) const = default;
};

/// The launch that the ball gets, which is within the accepted range.
physics::Launch from_lie(physics::Launch launch, const Lie& lie);

/// The same lie, with the factors that its surface has for this kind of strike. A shot keeps them, and so flies the
/// same whatever a later release makes of that surface.
Lie for_strike(Lie lie, const physics::Launch& launch);

/// The launch of a strike that is yet to be made from a lie.
inline physics::Launch struck_from(const Lie& lie, const physics::Launch& launch) {
  return from_lie(launch, for_strike(lie, launch));
}

}  // namespace loftwire::golf
