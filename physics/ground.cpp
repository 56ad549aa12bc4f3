#include "ground.hpp"

#include "turf.hpp"

namespace loftwire::physics {

Ground::Ground(Surface surface, const Turf& turf, Slope slope)
    : slope_(slope), normal_(direction({-slope.x, 1, -slope.z})), surface_(surface), turf_(turf) {}

Ground::Ground(const Conditions& conditions, Slope slope)
    : Ground(conditions.surface, turf_for(conditions.surface, conditions), slope) {}

}  // namespace loftwire::physics
