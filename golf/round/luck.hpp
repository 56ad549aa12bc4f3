#pragma once

#include "physics/air/wind.hpp"

/// What a round leaves to chance. The same arguments give the same answer on every platform.
namespace loftwire::golf {

/// From any side, at a quarter to all of `max_mps`.
physics::Wind drawn_wind(int seed, double max_mps);

int drawn_pin_set(int seed);

/// One to three putts from this far. `occasion` tells apart the holes and players of a round.
int drawn_putts(int seed, int occasion, double distance_m);

}  // namespace loftwire::golf
