#include "formats/osm/fetched_heights.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "base/error.hpp"
#include "formats/osm/globe.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr double no_height = std::numeric_limits<double>::quiet_NaN();
constexpr double mercator_world_m = 2 * std::numbers::pi * 6'378'137;

double if_on_earth(double height_m) { return height_m > -11'000 && height_m < 9000 ? height_m : no_height; }

/// In shares of the square Web Mercator map, from its north-west corner.
Point on_world_map(Point place) {
  const double latitude = std::clamp(place.z, -85.0, 85.0) * physics::units::degree;
  return {longitude_near(place.x, 0) / 360 + 0.5, 0.5 - std::asinh(std::tan(latitude)) / (2 * std::numbers::pi)};
}

/// Between the four pixels whose middles are nearest to a place, which is in pixels from the picture's corner.
template <typename Pixel>
double between_pixels(Point place, Pixel pixel) {
  const double column = std::floor(place.x - 0.5);
  const double row = std::floor(place.z - 0.5);
  const auto along = [&](double which) {
    return pixel(column, which) + (place.x - 0.5 - column) * (pixel(column + 1, which) - pixel(column, which));
  };
  const double upper = along(row);
  return upper + (place.z - 0.5 - row) * (along(row + 1) - upper);
}

}  // namespace

TileHeights::TileHeights(const std::vector<TerrainTile>& tiles, Notes& notes) {
  constexpr int max_tile_pixels = 512;
  for (const TerrainTile& tile : tiles) {
    if (tile.zoom != tiles.front().zoom) throw InputError("the terrain tiles must all be of one zoom");
    try {
      ColourPicture picture = read_colour_png(tile.png, max_tile_pixels);
      if (side_ == 0) side_ = picture.columns;
      if (picture.columns != side_ || picture.rows != side_) throw InputError("it has another size");
      zoom_ = tile.zoom;
      pictures_.emplace(std::pair(tile.column, tile.row), std::move(picture));
    } catch (const InputError&) {
      notes.count("Terrain tiles left out for being damaged");
    }
  }
}

//   metres = R·256 + G + B/256 − 32768
double TileHeights::pixel(double column, double row) const {
  const auto found =
      pictures_.find({static_cast<int>(std::floor(column / side_)), static_cast<int>(std::floor(row / side_))});
  if (found == pictures_.end()) return no_height;
  const auto place = static_cast<std::size_t>(std::fmod(row, side_) * side_ + std::fmod(column, side_));
  const std::uint8_t* colour = &found->second.bytes[3 * place];
  return if_on_earth(colour[0] * 256.0 + colour[1] + colour[2] / 256.0 - 32'768);
}

double TileHeights::at(Point place) const {
  if (pictures_.empty()) return no_height;
  return between_pixels(std::ldexp(side_, zoom_) * on_world_map(place),
                        [this](double column, double row) { return pixel(column, row); });
}

double height_in(const LidarGrid& lidar, Point place) {
  const auto [west, south, east, north] = lidar.extent;
  const Point share = on_world_map(place);
  const Point pixels{((share.x - 0.5) * mercator_world_m - west) / (east - west) * lidar.columns,
                     (north - (0.5 - share.z) * mercator_world_m) / (north - south) * lidar.rows};
  return between_pixels(pixels, [&](double column, double row) {
    if (column < 0 || column >= lidar.columns || row < 0 || row >= lidar.rows) return no_height;
    return if_on_earth(lidar.heights_m[static_cast<std::size_t>(row * lidar.columns + column)]);
  });
}

}  // namespace loftwire::formats::osm
