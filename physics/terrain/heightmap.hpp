#pragma once

#include "terrain.hpp"

namespace loftwire::physics {

/// The height above black, on a smooth surface over the pixels. Beyond an edge, the edge's heights carry on outwards.
Terrain::Height height_of(const Heightmap& map, Point point);

/// A slope that this surface nowhere exceeds, as rise over run.
double steepest(const Heightmap& map);

/// Where the first pixel lies.
Point corner_of(const Heightmap& map);

}  // namespace loftwire::physics
