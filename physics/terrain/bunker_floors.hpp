#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "terrain.hpp"

namespace loftwire::physics {

struct LandscapePlan;
class MapIndex;

/// How far the sand lies below the ground around it. Each bunker has a level floor, and a face that rises from that to
/// its edge. That is finer than a course's heights, so each has a small grid of depths of its own.
class BunkerFloors {
 public:
  static constexpr double face_m = 1;  ///< From the edge of the sand to the foot of its face.
  static constexpr double pixel_m = 0.25;
  /// Sand that is longer than this is a beach or a waste area, and lies level with its surroundings.
  static constexpr double longest_m = 120;
  static constexpr double max_pixels = 4e6;  ///< Of all the grids together. Further bunkers are not dug.

  BunkerFloors(const LandscapePlan& plan, const MapIndex& index);

  /// For each bunker, the box outside which it has no depth.
  std::span<const Bounds> reaches() const { return reaches_; }
  /// Its height is 0 or less.
  Terrain::Height at(Point point) const;
  bool meets(const Bounds& box) const;
  /// No face is steeper, as rise over run.
  double max_slope() const { return max_slope_; }

 private:
  static constexpr int cells_along = 64;

  /// The column and the row of the cell that a point is in, or is nearest to.
  std::pair<int, int> cell_of(Point point) const;
  void index_grids();

  std::vector<Heightmap> grids_;  ///< Of depths. Where they overlap they agree.
  std::vector<Bounds> reaches_;
  Bounds extent_;
  Point cells_per_m_;
  std::vector<std::vector<std::uint32_t>> cells_;  ///< The grids that reach into each, row by row.
  double max_slope_;
};

}  // namespace loftwire::physics
