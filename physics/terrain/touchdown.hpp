#pragma once

#include <optional>

#include "../maths/hermite.hpp"
#include "../maths/motion.hpp"
#include "terrain.hpp"

namespace loftwire::physics {

/// How far a ball is above the ground, and how fast that grows.
struct Clearance {
  double height;
  double rate;
};

inline Clearance clearance(Vec3 pos, Vec3 vel, const Terrain& terrain) {
  const Relief ground = terrain.at(pos);
  return {pos.y - ground.point.y, dot(vel, ground.normal) / ground.normal.y};
}

/// The first time at which a step that starts on or above curved ground comes down to it.
std::optional<double> touchdown_on_curve(const Motion& from, const Motion& to, double h, const Terrain& terrain);

/// The first time within a step of length `h` at which the ball touches the ground, even if it is clear by the end.
inline std::optional<double> touchdown(const Motion& from, const Motion& to, double h, const Terrain& terrain) {
  if (terrain.level()) return first_descent({from.pos.y, from.vel.y, to.pos.y, to.vel.y, h});
  if (terrain.curved()) return touchdown_on_curve(from, to, h, terrain);
  const Clearance start = clearance(from.pos, from.vel, terrain);
  const Clearance end = clearance(to.pos, to.vel, terrain);
  return first_descent({start.height, start.rate, end.height, end.rate, h});
}

}  // namespace loftwire::physics
