#include "heightmap.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>

// The pixels are the control points of a uniform cubic B-spline. Unlike a surface through them, it never overshoots,
// it softens the steps of an 8-bit picture, and its curvature is continuous, so a rolling ball feels no seams.

namespace loftwire::physics {
namespace {

double metres_per_level(const Heightmap& map) { return map.height_m / 65'535; }

int level_at(const HeightGrid& grid, int column, int row) {
  return grid.levels[static_cast<std::size_t>(row) * grid.columns + column];
}

// One of the four pixels along an axis that count at a place.
struct Tap {
  int index;
  double weight;
  double rate;  // of the weight, for each pixel moved
};

// At a share t of the way from the second pixel to the third, and with s = 1 − t, the weights are
//   s³/6      (4 − 6·t² + 3·t³)/6      (4 − 6·s² + 3·s³)/6      t³/6
std::array<Tap, 4> taps_at(double pixels, int count) {
  const double place = std::clamp(pixels, -1.0, static_cast<double>(count));
  const double whole = std::floor(place);
  const double t = place - whole;
  const double s = 1 - t;
  const auto index = [&](int offset) { return std::clamp(static_cast<int>(whole) + offset, 0, count - 1); };
  return {{{index(-1), s * s * s / 6, -s * s / 2},
           {index(0), 2.0 / 3 - t * t * (1 - t / 2), t * (1.5 * t - 2)},
           {index(1), 2.0 / 3 - s * s * (1 - s / 2), s * (2 - 1.5 * s)},
           {index(2), t * t * t / 6, t * t / 2}}};
}

}  // namespace

Point corner_of(const Heightmap& map) { return map.corner.value_or(Point{0, (1 - map.grid->rows) * map.pixel_m / 2}); }

Terrain::Height height_of(const Heightmap& map, Point point) {
  const HeightGrid& grid = *map.grid;
  const Point offset = point - corner_of(map);
  const std::array columns = taps_at(offset.x / map.pixel_m, grid.columns);
  const std::array rows = taps_at(offset.z / map.pixel_m, grid.rows);
  // Levels count from a nearby one, so that level ground comes out exactly level.
  const int base = level_at(grid, columns[1].index, rows[1].index);
  Terrain::Height sum;
  for (const Tap& row : rows) {
    double level = 0;
    double rate = 0;
    for (const Tap& column : columns) {
      const double above_base = level_at(grid, column.index, row.index) - base;
      level += column.weight * above_base;
      rate += column.rate * above_base;
    }
    sum.y += row.weight * level;
    sum.rise_x += row.weight * rate;
    sum.rise_z += row.rate * level;
  }
  const double scale = metres_per_level(map);
  return {scale * (base + sum.y), scale / map.pixel_m * sum.rise_x, scale / map.pixel_m * sum.rise_z};
}

// The spline's rise along an axis is a weighted mean of the rises between neighbouring pixels.
double steepest(const Heightmap& map) {
  const HeightGrid& grid = *map.grid;
  int along_x = 0;
  int along_z = 0;
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      const int level = level_at(grid, column, row);
      along_x = std::max(along_x, std::abs(level - level_at(grid, std::max(column - 1, 0), row)));
      along_z = std::max(along_z, std::abs(level - level_at(grid, column, std::max(row - 1, 0))));
    }
  }
  return std::hypot(along_x, along_z) * metres_per_level(map) / map.pixel_m;
}

}  // namespace loftwire::physics
