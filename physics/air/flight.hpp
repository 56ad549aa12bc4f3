#pragma once

#include "../maths/integrator.hpp"
#include "../recorder.hpp"
#include "../terrain/terrain.hpp"
#include "aerodynamics.hpp"
#include "wind.hpp"

namespace loftwire::physics {

class SolidsInPlay;

/// Whether a ball that touches the ground is about to leave it: it moves away, its lift exceeds its weight, or the
/// ground curves away faster than it can fall.
bool takes_off(const BallState& ball, const Aerodynamics& air, const WindField& wind, const Terrain& terrain);

/// Flies a ball until it next touches the ground, and returns it as it touches. Both ends are recorded as knots.
/// It rebounds from any `solids` on its way, and ends at rest above the ground if they hold it.
BallState fly(const BallState& ball, const Aerodynamics& air, const WindField& wind, const Terrain& terrain,
              const Integrator& integrator, Phase phase, Recorder& recorder, SolidsInPlay* solids = nullptr);

struct Carry {
  BallState landing;
  Vec3 over_level;  ///< From the start to where it would have landed on level ground.
};

/// `fly` for a ball just struck, which would take off from level ground as well.
Carry fly_from_strike(const BallState& ball, const Aerodynamics& air, const Wind& wind, const Terrain& terrain,
                      const Integrator& integrator, Recorder& recorder, SolidsInPlay* solids);

}  // namespace loftwire::physics
