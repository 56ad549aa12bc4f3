#include "config/landscape.hpp"

#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/file.hpp"
#include "formats/image/png.hpp"

namespace loftwire::config {
namespace {

constexpr std::size_t max_heightmap_bytes = std::size_t{64} * 1024 * 1024;

physics::HeightGrid load_height_grid(const std::string& file) {
  if (file.empty()) throw InputError("a heightmap needs a PNG file, and none is named");
  const std::string bytes = read_file(file, max_heightmap_bytes);
  return within(printable(file), [&] { return formats::read_height_png(bytes); });
}

}  // namespace

std::shared_ptr<const physics::Landscape> load_landscape(physics::LandscapePlan plan) {
  const physics::TerrainKind kind = plan.terrain.kind;
  if (kind == physics::TerrainKind::heightmap) {
    physics::Heightmap& map = plan.terrain.heightmap;
    map.grid = std::make_shared<const physics::HeightGrid>(
        within("ground.terrain.heightmap.file", [&] { return load_height_grid(map.file); }));
  }
  auto landscape = physics::landscape_of(std::move(plan));
  if (const double slope = landscape->terrain().max_slope(); slope > physics::limits::max_slope) {
    throw InputError(fmt::format(
        "ground.terrain.{} has a slope of {:.0f}%, and the limit is {:.0f}%; make it wider or less high",
        physics::terrain_kind_names.at(static_cast<std::size_t>(kind)), 100 * slope, 100 * physics::limits::max_slope));
  }
  return landscape;
}

}  // namespace loftwire::config
