#pragma once

#include <variant>
#include <vector>

#include "physics/terrain/terrain_plan.hpp"

namespace loftwire::golf {

/// A rounded rise along a line, or a valley if its height is negative. Along a single point, it is a mound.
struct Ridge {
  std::vector<physics::Point> line;
  double radius_m = 0;  ///< From the crest to the foot.
  double height_m = 0;
};

/// Seeded mounds and hollows everywhere.
struct Undulation {
  double length_m = 60;  ///< About from crest to crest.
  double height_m = 1;   ///< At most, from trough to crest.
  int seed = 1;
};

/// Lifts or sinks the ground inside a shape, which keeps its contours.
struct Shelf {
  physics::Shape shape;
  double raise_m = 0;
  double blend_m = 3;  ///< The width of the bank, outside the shape.
};

/// Makes the ground inside a shape a plane, right up to its edge.
struct Pad {
  physics::Shape shape;
  double raise_m = 0;  ///< Above the mean height that the ground had there.
  physics::Plane tilt{0, 0};
  double blend_m = 10;
};

using Landform = std::variant<Ridge, Undulation, Shelf, Pad>;

/// Earth to be moved, and the grid that holds the result.
struct Earthworks {
  std::vector<Landform> landforms;  ///< Each works on what those before it left.
  physics::Bounds extent;
  double pixel_m = 2;
};

double pixels_of(const Earthworks& works);
/// What baking costs: the pixels that each landform reaches, times its corners.
double work_of(const Earthworks& works);

/// The heightmap of `base` after the works.
physics::TerrainPlan bake(const physics::TerrainPlan& base, const Earthworks& works);

/// A heightmap after more works, on its own grid, so that the ground elsewhere stays as it is.
physics::Heightmap reworked(const physics::Heightmap& map, std::vector<Landform> landforms);

}  // namespace loftwire::golf
