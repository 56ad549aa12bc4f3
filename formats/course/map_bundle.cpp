#include "formats/course/map_bundle.hpp"

#include <bit>
#include <cstring>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_binder.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/json/landscape.hpp"

namespace loftwire::formats {
namespace {

constexpr std::size_t max_terrain_tiles = 64;
constexpr int max_lidar_pixels = 2000;

JsonBinder& add_base64(JsonBinder& binder, std::string key, std::string takes, std::string& bytes) {
  const auto read = [&bytes](const Json& value) {
    if (value.is_string()) bytes = from_base64(value.get_ref<const std::string&>());
    return value.is_string();
  };
  return binder.custom(std::move(key), std::move(takes), read, nullptr).required();
}

HeightPicture read_height_picture(const Json& json) {
  HeightPicture picture;
  std::array<double, 4> bbox{};
  JsonBinder binder;
  add_base64(binder, "png_base64", "a PNG file in base64", picture.png);
  binder.number("height_m", picture.height_m, 0, max_heightmap_m).required();
  const bool has_bbox = json.contains("bbox") && !json["bbox"].is_null();
  if (has_bbox) {
    binder.numbers("bbox", bbox, -360, 360);
  } else {
    binder.ignore("bbox");
  }
  binder.read(json);
  if (has_bbox) picture.bbox = bbox;
  return picture;
}

JsonBinder terrain_tile_binder(TerrainTile& tile) {
  constexpr int max_zoom = 20;
  JsonBinder binder;
  binder.integer("z", tile.zoom, 0, max_zoom).required();
  binder.integer("x", tile.column, 0, 1 << max_zoom).required().integer("y", tile.row, 0, 1 << max_zoom).required();
  add_base64(binder, "png_base64", "a PNG file in base64", tile.png);
  return binder;
}

LidarGrid read_lidar(const Json& json) {
  static_assert(std::endian::native == std::endian::little);
  LidarGrid grid;
  std::string bytes;
  JsonBinder binder;
  binder.numbers("extent", grid.extent, -3e7, 3e7).required();
  binder.integer("width", grid.columns, 2, max_lidar_pixels).required();
  binder.integer("height", grid.rows, 2, max_lidar_pixels).required();
  add_base64(binder, "floats_base64", "32-bit floats in base64", bytes).read(json);
  if (grid.extent[2] - grid.extent[0] < 1 || grid.extent[3] - grid.extent[1] < 1) {
    throw InputError("its extent has no area; the order is xmin, ymin, xmax, ymax");
  }
  // The service may send a mask of the pixels that have data after the heights.
  const std::size_t count = static_cast<std::size_t>(grid.columns) * grid.rows;
  if (bytes.size() < count * sizeof(float)) {
    throw InputError(fmt::format("{} by {} heights take {} bytes, and there are {}", grid.columns, grid.rows,
                                 count * sizeof(float), bytes.size()));
  }
  grid.heights_m.resize(count);
  std::memcpy(grid.heights_m.data(), bytes.data(), count * sizeof(float));
  return grid;
}

}  // namespace

bool is_map_bundle(const Json& json) { return json.contains("map") || json.contains("geojson"); }

const Json& read_map_bundle(const Json& bundle, CourseOptions& options) {
  const auto has = [&](const char* key) { return bundle.contains(key) && !bundle[key].is_null(); };
  JsonBinder binder;
  binder.ignore("map").ignore("geojson").ignore("heightmap").ignore("lidar");
  binder.text("prefer", options.prefer, course_limits::max_text_bytes);
  binder.list("terrain_tiles", options.fetched.tiles, max_terrain_tiles, terrain_tile_binder).read(bundle);
  if (has("lidar")) options.fetched.lidar = within("lidar", [&] { return read_lidar(bundle["lidar"]); });
  if (!options.heightmap && has("heightmap")) {
    options.heightmap = within("heightmap", [&] { return read_height_picture(bundle["heightmap"]); });
  }
  return bundle[bundle.contains("map") ? "map" : "geojson"];
}

}  // namespace loftwire::formats
