#pragma once

#include "terrain.hpp"

namespace loftwire::physics {

/// The height above black, on a smooth surface over the pixels. Beyond an edge, the edge's heights carry on outwards.
Terrain::Height height_of(const Heightmap& map, Point point);

/// Of this surface over the square that reaches `pixels` along both axes from a pixel, and outwards from any edge in
/// it.
Terrain::Envelope envelope_of(const Heightmap& map, int column, int row, int pixels);

/// Where the first pixel lies.
Point corner_of(const Heightmap& map);

}  // namespace loftwire::physics
