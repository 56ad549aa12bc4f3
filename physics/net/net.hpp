#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "../terrain/terrain.hpp"

namespace loftwire::physics {

/// A target is a wall with rings on it.
enum class NetShape : std::uint8_t { wall, target, goal };

/// The public name of each shape, in the order of the enumeration.
inline constexpr std::array<std::string_view, 3> net_shape_names{"wall", "target", "goal"};

/// Netting between two posts.
struct Net {
  NetShape shape = NetShape::wall;
  Point from;  ///< A goal's left post, as the kicker sees it.
  Point to;
  double height_m = 0;  ///< Above the ground at the posts.
  double depth_m = 2;   ///< How far a goal reaches behind them.

  bool operator==(const Net&) const = default;
};

/// The frame of one cloth: a parallelogram.
struct Panel {
  Vec3 origin;
  Vec3 along;
  Vec3 up;
  std::size_t net = 0;  ///< Its net's place in the list.

  Vec3 at(double u, double v) const { return origin + u * along + v * up; }
  Vec3 normal() const { return direction(cross(along, up)); }
  /// The u and v at which `at` is straight in front of or behind `point`.
  std::array<double, 2> shares_of(Vec3 point) const;
};

/// One for each wall or target. A goal has four: its back, left, right and roof. Their feet reach into any dip.
std::vector<Panel> panels_of(std::span<const Net> nets, const Terrain& terrain);

/// A round post or bar of a net's frame.
struct Post {
  Vec3 from;
  Vec3 to;
  double radius_m = 0;
};

/// The post at each end, and the bar between their tops if it is a goal or a target.
std::vector<Post> posts_of(const Net& net, const Terrain& terrain);

/// The open front of a goal. Its normal points out.
Panel mouth_of(const Net& goal, const Terrain& terrain);

namespace limits {
inline constexpr std::size_t max_nets = 64;
inline constexpr double min_net_m = 1;  // of length, height and depth
inline constexpr double max_net_length_m = 1000;
inline constexpr double max_net_height_m = 80;
inline constexpr double max_goal_depth_m = 20;
}  // namespace limits

}  // namespace loftwire::physics
