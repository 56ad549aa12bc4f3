#include "obstacles.hpp"

#include <algorithm>
#include <limits>

namespace loftwire::physics {

const TreeHabit& habit_of(TreeKind kind) {
  static constexpr std::array<TreeHabit, tree_kind_names.size()> habits{{
      {16, 0.70, 0.22, 0.036, 2.0},  // broadleaf
      {14, 0.42, 0.25, 0.020, 3.0},  // birch
      {21, 0.40, 0.48, 0.024, 2.4},  // pine
      {18, 0.34, 0.10, 0.024, 1.2},  // spruce
      {12, 0.45, 0.72, 0.030, 3.0},  // palm
      {2, 1.40, 0, 0, 0.6},          // bush
  }};
  return habits.at(static_cast<std::size_t>(kind));
}

double Tree::crown_base_m() const { return habit_of(kind).crown_base_share * height_m; }
double Tree::trunk_m() const { return habit_of(kind).trunk_share * height_m; }

double roof_y(const Building& building, const Terrain& terrain) {
  double sum = 0;
  double highest = -std::numeric_limits<double>::infinity();
  for (const Point corner : building.outline) {
    const double y = terrain.at({corner.x, 0, corner.z}).point.y;
    sum += y;
    highest = std::max(highest, y);
  }
  return std::max(sum / static_cast<double>(building.outline.size()) + building.height_m, highest + 1);
}

}  // namespace loftwire::physics
