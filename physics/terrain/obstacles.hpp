#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "terrain.hpp"

namespace loftwire::physics {

enum class TreeKind : std::uint8_t { broadleaf, birch, pine, spruce, palm, bush };

/// The public name of each kind, in the order of the enumeration.
inline constexpr std::array<std::string_view, 6> tree_kind_names{"broadleaf", "birch", "pine",
                                                                 "spruce",    "palm",  "bush"};

/// A hard trunk under a crown, which is an ellipsoid of twigs and limbs.
struct Tree {
  Point at;
  TreeKind kind = TreeKind::broadleaf;
  double height_m = 15;
  double crown_m = 10;  ///< Its width.

  /// How far above the ground the crown starts.
  double crown_base_m() const;
  /// The width of the trunk, which reaches the middle of the crown. A bush has none.
  double trunk_m() const;

  bool operator==(const Tree&) const = default;
};

/// What trees of one kind have in common. All of it is estimated.
struct TreeHabit {
  double height_m;          ///< Of a grown one.
  double crown_share;       ///< Its crown's width, as a share of its height.
  double crown_base_share;  ///< Likewise the height at which the crown starts.
  double trunk_share;       ///< Likewise the width of the trunk.
  double free_path_m;       ///< The mean way that a ball goes in the crown before it meets something.
};

const TreeHabit& habit_of(TreeKind kind);

/// Upright walls under a flat roof.
struct Building {
  Ring outline;
  double height_m = 6;  ///< Above the mean height of the ground at its corners.

  bool operator==(const Building&) const = default;
};

/// The height of its roof, which is never less than a metre above the ground at any corner.
double roof_y(const Building& building, const Terrain& terrain);

inline constexpr double flagstick_radius_m = 0.00635;
inline constexpr double flagstick_height_m = 2.13;

namespace limits {
inline constexpr std::size_t max_trees = 40'000;
inline constexpr double min_tree_m = 0.5;  // of height, and of a crown's width
inline constexpr double max_tree_m = 60;
inline constexpr std::size_t max_buildings = 5000;
inline constexpr double min_building_m = 1;
inline constexpr double max_building_m = 300;
}  // namespace limits

}  // namespace loftwire::physics
