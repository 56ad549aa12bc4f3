#pragma once

#include <utility>
#include <vector>

#include "film.hpp"

namespace loftwire::physics {

struct Polyhedron {
  std::vector<Vec3> corners;
  std::vector<std::pair<std::uint16_t, std::uint16_t>> edges;
  std::vector<Face> faces;
};

/// A football's 60 corners, on the unit sphere, with its 90 edges and its 12 pentagons and 20 hexagons.
/// A pentagon faces straight down, and the plane z = 0 mirrors it all.
const Polyhedron& truncated_icosahedron();

}  // namespace loftwire::physics
