#include "heightmap.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

// The pixels are the control points of a uniform cubic B-spline. Unlike a surface through them, it never overshoots,
// it softens the steps of an 8-bit picture, and its curvature is continuous, so a rolling ball feels no seams.

namespace loftwire::physics {
namespace {

int level_at(const HeightGrid& grid, int column, int row) {
  return grid.levels[static_cast<std::size_t>(row) * grid.columns + column];
}

// The four pixels along an axis that count at a place.
struct Taps {
  std::array<int, 4> index;
  std::array<double, 4> weight;
  std::array<double, 4> rate;  // of the weight, for each pixel moved
};

[[gnu::always_inline]] inline Taps taps_at(double pixels, int count) {
  const double place = std::min<double>(std::max(-1.0, pixels), count);
  const int whole = static_cast<int>(place + 1) - 1;
  Taps taps{{whole - 1, whole, whole + 1, whole + 2}, spline_weights(place - whole), spline_rates(place - whole)};
  if (whole < 1 || whole + 2 >= count) {
    for (int& index : taps.index) index = std::clamp(index, 0, count - 1);
  }
  return taps;
}

}  // namespace

Point corner_of(const Heightmap& map) { return map.corner.value_or(Point{0, (1 - map.grid->rows) * map.pixel_m / 2}); }

Terrain::Height height_of(const Heightmap& map, Point point) {
  const HeightGrid& grid = *map.grid;
  const Point offset = point - corner_of(map);
  const Taps columns = taps_at(offset.x / map.pixel_m, grid.columns);
  const Taps rows = taps_at(offset.z / map.pixel_m, grid.rows);
  // Levels count from a nearby one, so that level ground comes out exactly level.
  const int base = level_at(grid, columns.index[1], rows.index[1]);
  Terrain::Height sum;
#pragma GCC unroll 4
  for (int i = 0; i < 4; ++i) {
    const std::uint16_t* row = &grid.levels[static_cast<std::size_t>(rows.index[i]) * grid.columns];
    const auto above_base = [&](int tap) -> double { return row[columns.index[tap]] - base; };
    const std::array levels{above_base(0), above_base(1), above_base(2), above_base(3)};
    const double level = weighted(columns.weight, levels);
    sum.y += rows.weight[i] * level;
    sum.rise_x += rows.weight[i] * weighted(columns.rate, levels);
    sum.rise_z += rows.rate[i] * level;
  }
  const double scale = metres_per_level(map);
  return {scale * (base + sum.y), scale / map.pixel_m * sum.rise_x, scale / map.pixel_m * sum.rise_z};
}

// The spline's height is a weighted mean of the pixels around, and its rise along an axis one of the rises between
// them.
Terrain::Envelope envelope_of(const Heightmap& map, int column, int row, int pixels) {
  const HeightGrid& grid = *map.grid;
  const int first_x = std::max(column - 1, 0);
  const int first_z = std::max(row - 1, 0);
  int top = 0;
  int along_x = 0;
  int along_z = 0;
  for (int z = first_z; z < std::min(row + pixels + 2, grid.rows); ++z) {
    for (int x = first_x; x < std::min(column + pixels + 2, grid.columns); ++x) {
      const int level = level_at(grid, x, z);
      top = std::max(top, level);
      along_x = std::max(along_x, std::abs(level - level_at(grid, std::max(x - 1, first_x), z)));
      along_z = std::max(along_z, std::abs(level - level_at(grid, x, std::max(z - 1, first_z))));
    }
  }
  return {top * metres_per_level(map), std::hypot(along_x, along_z) * metres_per_level(map) / map.pixel_m};
}

}  // namespace loftwire::physics
