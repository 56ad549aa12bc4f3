#pragma once

#include <algorithm>
#include <cmath>
#include <memory>
#include <random>
#include <vector>

#include "tests/physics/shots.hpp"

/// Terrains and measures that the tests of uneven ground share.
namespace loftwire::physics::terrains {

/// A heightmap whose pixels are `share(column, row)` of the way from black to white.
template <typename Share>
TerrainPlan pictured(int columns, int rows, double pixel_m, double height_m, Share share) {
  HeightGrid grid{columns, rows};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      grid.levels.push_back(static_cast<std::uint16_t>(std::lround(65'535 * share(column, row))));
    }
  }
  return {.kind = TerrainKind::heightmap,
          .heightmap = {.grid = std::make_shared<const HeightGrid>(grid), .pixel_m = pixel_m, .height_m = height_m}};
}

/// Every kind as it comes, and then as steep and broken as is accepted.
inline std::vector<TerrainPlan> all() {
  std::mt19937 random(1);
  const auto noise = [&](int /*column*/, int /*row*/) { return std::uniform_real_distribution<>()(random); };
  return {{},
          {.kind = TerrainKind::plane},
          {.kind = TerrainKind::bowl},
          {.kind = TerrainKind::waves},
          pictured(40, 40, 10, 6, noise),
          shots::tilted(-50, 50),
          {.kind = TerrainKind::bowl, .bowl = {{5, 0}, 10, 30}},
          {.kind = TerrainKind::waves, .waves = {4, 6}},
          pictured(200, 200, 1, 3, noise)};
}

inline double height_above(const Terrain& terrain, Vec3 pos) { return pos.y - terrain.at(pos).point.y; }

/// A ball of the default size that rolls without slipping.
inline BallState rolling_ball(Vec3 pos, Vec3 vel) {
  return {0, pos, vel, cross(Vec3{0, 1, 0}, vel) / default_ball()->radius_m};
}

inline std::ptrdiff_t count_of(const Trajectory& shot, EventKind kind) {
  return std::ranges::count(shot.events(), kind, &Event::kind);
}

}  // namespace loftwire::physics::terrains
