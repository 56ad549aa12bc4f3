#include "net.hpp"

#include <algorithm>
#include <cmath>

namespace loftwire::physics {
namespace {

double ground_y(const Terrain& terrain, Point place) { return terrain.at({place.x, 0, place.z}).point.y; }

// From a straight top edge down to below the ground.
Panel hung(Point from, Point to, double from_top, double to_top, const Terrain& terrain) {
  constexpr int soundings = 64;
  constexpr double spare_m = 0.5;  // for a dip between two soundings
  const int parts = terrain.curved() ? soundings : 1;
  double drop_m = limits::min_net_m;
  for (int i = 0; i <= parts; ++i) {
    const double share = static_cast<double>(i) / parts;
    drop_m = std::max(drop_m, std::lerp(from_top, to_top, share) - ground_y(terrain, from + share * (to - from)));
  }
  if (terrain.curved()) drop_m += spare_m + terrain.max_slope() * distance(from, to) / (2 * soundings);
  return {{from.x, from_top - drop_m, from.z}, {to.x - from.x, to_top - from_top, to.z - from.z}, {0, drop_m, 0}};
}

// A goal's crossbar and roof are level.
double crossbar_y(const Net& goal, const Terrain& terrain) {
  return goal.height_m + std::max(ground_y(terrain, goal.from), ground_y(terrain, goal.to));
}

void add_goal(const Net& goal, const Terrain& terrain, std::vector<Panel>& panels) {
  const Point across = goal.to - goal.from;
  const Point back = goal.depth_m / distance(goal.from, goal.to) * Point{across.z, -across.x};
  const double top = crossbar_y(goal, terrain);
  panels.push_back(hung(goal.from + back, goal.to + back, top, top, terrain));
  panels.push_back(hung(goal.from, goal.from + back, top, top, terrain));
  panels.push_back(hung(goal.to, goal.to + back, top, top, terrain));
  panels.push_back({{goal.from.x, top, goal.from.z}, {across.x, 0, across.z}, {back.x, 0, back.z}});
}

}  // namespace

std::array<double, 2> Panel::shares_of(Vec3 point) const {
  const Vec3 area = cross(along, up);
  return {dot(cross(point - origin, up), area) / dot(area, area),
          dot(cross(along, point - origin), area) / dot(area, area)};
}

std::vector<Panel> panels_of(std::span<const Net> nets, const Terrain& terrain) {
  std::vector<Panel> panels;
  panels.reserve(nets.size());
  for (std::size_t index = 0; index < nets.size(); ++index) {
    const Net& net = nets[index];
    const std::size_t first = panels.size();
    if (net.shape == NetShape::goal) {
      add_goal(net, terrain, panels);
    } else {
      panels.push_back(hung(net.from, net.to, ground_y(terrain, net.from) + net.height_m,
                            ground_y(terrain, net.to) + net.height_m, terrain));
    }
    for (std::size_t i = first; i < panels.size(); ++i) panels[i].net = index;
  }
  return panels;
}

std::vector<Post> posts_of(const Net& net, const Terrain& terrain) {
  double radius_m = net.shape == NetShape::goal ? 0.06 : 0.05;
  if (net.shape == NetShape::wall) radius_m = std::min(0.04 + 0.011 * net.height_m, 0.3);
  const auto post_at = [&](Point place) {
    const double foot_y = ground_y(terrain, place);
    const double top_y = net.shape == NetShape::goal ? crossbar_y(net, terrain) : foot_y + net.height_m;
    return Post{{place.x, foot_y - 1, place.z}, {place.x, top_y, place.z}, radius_m};
  };
  std::vector<Post> posts{post_at(net.from), post_at(net.to)};
  if (net.shape != NetShape::wall) posts.push_back({posts[0].to, posts[1].to, radius_m});
  return posts;
}

Panel mouth_of(const Net& goal, const Terrain& terrain) {
  const double top = crossbar_y(goal, terrain);
  return hung(goal.from, goal.to, top, top, terrain);
}

}  // namespace loftwire::physics
