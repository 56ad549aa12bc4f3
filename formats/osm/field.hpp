#pragma once

#include <algorithm>
#include <cmath>
#include <functional>
#include <vector>

#include "formats/osm/geometry.hpp"
#include "physics/terrain/terrain_plan.hpp"

namespace loftwire::formats::osm {

inline constexpr int white_level = 65'535;

/// Heights in metres on a square grid over the course.
struct Field {
  Point corner;
  double step_m = 0;
  int columns = 0;
  int rows = 0;
  std::vector<double> heights;

  std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(std::clamp(row, 0, rows - 1)) * columns + std::clamp(column, 0, columns - 1);
  }
  double at(int column, int row) const { return heights[index(column, row)]; }
  /// That of the nearest cell.
  double at(Point place) const {
    const Point steps = (1 / step_m) * (place - corner);
    return at(static_cast<int>(std::lround(steps.x)), static_cast<int>(std::lround(steps.z)));
  }
  Point point(int column, int row) const { return corner + step_m * Point{1.0 * column, 1.0 * row}; }
  double slope(int column, int row) const {
    const double here = at(column, row);
    return std::hypot(at(column + 1, row) - here, at(column, row + 1) - here) / step_m;
  }
};

/// A grid over `extent`, with the height that `height_at` gives for each place, which may be NaN for a gap.
Field field_over(const Bounds& extent, const std::function<double(Point)>& height_at);
/// Gives each gap the heights around it. Returns false, and changes nothing, if there are none to give.
bool fill_gaps(Field& field);
/// Returns false, and changes nothing, if `spread_m` is too little for the grid.
bool blur(Field& field, double spread_m);
/// Makes a gap wherever the height jumps more than land does, as at a pixel of bad data.
void remove_spikes(Field& field);
/// Eases any cliff to a slope that the physics accepts, by moving its farther side towards `course_m`.
void limit_slopes(Field& field, double course_m);

physics::Heightmap heightmap_of(const Field& field);
/// Level if it hardly rises.
physics::TerrainPlan terrain_of(const Field& field);
Field field_of(const physics::Heightmap& map);

}  // namespace loftwire::formats::osm
