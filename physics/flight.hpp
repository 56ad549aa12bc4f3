#pragma once

#include "aerodynamics.hpp"
#include "ground.hpp"
#include "integrator.hpp"
#include "recorder.hpp"

namespace loftwire::physics {

/// Whether a ball that touches the ground is about to leave it: it moves away, or its lift exceeds its weight.
bool takes_off(const BallState& ball, const Aerodynamics& air, Vec3 wind, Vec3 normal);

/// Flies a ball until it next touches the ground, and returns it as it touches. Both ends are recorded as knots.
BallState fly(const BallState& ball, const Aerodynamics& air, Vec3 wind, const Ground& ground,
              const Integrator& integrator, Phase phase, Recorder& recorder);

}  // namespace loftwire::physics
