// The PNG file that the setting ground.terrain.heightmap.file names.

#include <zlib.h>

#include "formats/image/png.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

/// Nearly every mutation would stop at a checksum. A chunk is a length, a type, data, and the CRC of those two.
std::string with_right_checksums(std::string png) {
  constexpr std::size_t signature_bytes = 8;
  for (std::size_t at = signature_bytes; at + 12 <= png.size();) {
    std::uint64_t length = 0;
    for (std::size_t i = 0; i < 4; ++i) length = length << 8 | static_cast<unsigned char>(png[at + i]);
    if (at + 12 + length > png.size()) break;
    const uLong crc = crc32_z(0, reinterpret_cast<const Bytef*>(&png[at + 4]), 4 + length);
    at += 8 + length;
    for (int shift = 24; shift >= 0; shift -= 8) png[at++] = static_cast<char>(crc >> shift);
  }
  return png;
}

const Registration heightmap_target("heightmap", [](std::string_view input) {
  const std::string png = with_right_checksums(std::string(input));
  const auto grid = accepted([&] { return formats::read_height_png(png); });
  if (!grid) return;
  for (const int side : {grid->columns, grid->rows}) {
    require(side >= 1 && side <= physics::limits::max_grid_pixels, "a grid's sides are in range");
  }
  require(grid->levels.size() == static_cast<std::size_t>(grid->columns) * grid->rows, "each pixel has a level");

  physics::LandscapePlan plan;
  plan.terrain.kind = physics::TerrainKind::heightmap;
  plan.terrain.heightmap = {.grid = std::make_shared<const physics::HeightGrid>(*grid), .pixel_m = 20};
  const auto landscape = std::make_shared<const physics::Landscape>(std::move(plan));
  require(landscape->terrain().max_slope() <= physics::limits::max_slope, "20 m in a pixel of 20 m is not too steep");
  require_playable({.landscape = landscape});
});

}  // namespace
}  // namespace loftwire::fuzz
