#pragma once

#include "../conditions.hpp"
#include "../ground/surface.hpp"

namespace loftwire::physics {

/// How a surface plays in these conditions: its entry in the catalogue at the set firmness, for this ball, with greens
/// at the set speed.
Turf turf_for(Surface surface, const Conditions& conditions);

}  // namespace loftwire::physics
