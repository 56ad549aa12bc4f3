#pragma once

#include "../maths/motion.hpp"
#include "../recorder.hpp"
#include "landscape.hpp"

namespace loftwire::physics {

/// How a ball's meeting with a cup ends.
struct CupPassage {
  BallState ball;  ///< At rest on the bottom, or just outside the rim, on the ground or above it.
  bool holed = false;
};

/// Follows a ball that is at ground level inside a cup's rim until it drops or gets away. Both ends are knots.
CupPassage cross_cup(const BallState& ball, const Cup& cup, const Terrain& terrain, double radius_m, bool flagstick,
                     Recorder& recorder);

}  // namespace loftwire::physics
