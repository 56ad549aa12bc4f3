#pragma once

#include "../maths/motion.hpp"
#include "ground.hpp"

namespace loftwire::physics {

/// The ball just after it strikes the ground, which it must be moving into. It has less energy than before, and
/// either leaves the ground or moves along it.
BallState bounce(const BallState& ball, const Footing& footing, double radius_m);

}  // namespace loftwire::physics
