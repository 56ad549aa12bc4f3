#pragma once

#include "../maths/motion.hpp"
#include "../recorder.hpp"
#include "ground.hpp"

namespace loftwire::physics {

class SolidsInPlay;

/// Up to this slip, skid and roll do not affect each other.
inline constexpr double fast_slip_mps = 10.5;

/// Skids and rolls a ball that is on the ground, in steps of at most `step_s`, and returns it as it stops, sinks,
/// passes the rim of a cup or is thrown off a crest or a ledge. Both ends are recorded as knots. It rebounds from any
/// `solids`.
BallState roll(const BallState& ball, const Ground& ground, double radius_m, double step_s, Recorder& recorder,
               SolidsInPlay* solids = nullptr);

}  // namespace loftwire::physics
