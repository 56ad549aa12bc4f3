#include "formats/osm/elevation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/image/png.hpp"
#include "formats/osm/fetched_heights.hpp"
#include "formats/osm/shaping.hpp"
#include "physics/conditions.hpp"

namespace loftwire::formats::osm {
namespace {

/// Between the four nearest pixels. The top row is the northernmost, and the edges carry on outwards.
double level_in(const physics::HeightGrid& grid, const Bounds& places, Point place) {
  const Point size = places.high - places.low;
  const double x = std::clamp((place.x - places.low.x) / size.x * grid.columns - 0.5, 0.0, grid.columns - 1.0);
  const double z = std::clamp((places.high.z - place.z) / size.z * grid.rows - 0.5, 0.0, grid.rows - 1.0);
  const int column = static_cast<int>(x);
  const int row = static_cast<int>(z);
  const auto along_row = [&](int which) {
    const std::uint16_t* levels = &grid.levels[static_cast<std::size_t>(which) * grid.columns];
    return std::lerp(1.0 * levels[column], 1.0 * levels[std::min(column + 1, grid.columns - 1)], x - column);
  };
  return std::lerp(along_row(row), along_row(std::min(row + 1, grid.rows - 1)), z - row);
}

void check_cover(const Bounds& places, const Projection& projection, std::vector<Draft>& drafts) {
  const Bounds reach = with_margin(places, 10);
  const auto covered = [&](Point point) {
    const Point place = projection.to_place(point);
    return reach.meets({place, place});
  };
  bool any = false;
  for (Draft& draft : drafts) {
    const bool whole = covered(draft.hole.pin) && covered(draft.line.front());
    if (!whole) draft.guesses.emplace_back("the heightmap does not cover it, so the heights at its edge carry on");
    any = any || covered(draft.hole.pin) || covered(draft.line.front());
  }
  if (any) return;
  const Point middle = projection.to_place({});
  throw InputError(
      fmt::format("its bbox covers none of the course, which is at longitude {:.4f} and latitude {:.4f}; "
                  "the order is west, south, east, north",
                  longitude_near(middle.x, 0), middle.z));
}

Line marks_of(const std::vector<Draft>& drafts) {
  Line marks;
  for (const Draft& draft : drafts) marks.insert(marks.end(), {draft.hole.pin, draft.hole.tees.front().place});
  return marks;
}

/// The survey where it has heights, and elsewhere the tiles, raised or lowered to meet it.
Field joined_fields(Field surveyed, Field coarse) {
  constexpr double tile_noise_m = 20;  // The tiles' sources are 10 to 30 m apart, and leave steps.
  remove_spikes(surveyed);
  remove_spikes(coarse);
  if (!fill_gaps(coarse)) {
    fill_gaps(surveyed);
    return surveyed;
  }
  blur(coarse, tile_noise_m);
  for (std::size_t i = 0; i < coarse.heights.size(); ++i) surveyed.heights[i] -= coarse.heights[i];
  if (!fill_gaps(surveyed)) return coarse;
  for (std::size_t i = 0; i < coarse.heights.size(); ++i) surveyed.heights[i] += coarse.heights[i];
  return surveyed;
}

}  // namespace

physics::TerrainPlan relief_from(const HeightPicture& picture, const Bounds& places, const ReliefSite& site) {
  const physics::HeightGrid grid = read_height_png(picture.png);
  if (places.high.x - places.low.x < 1e-7 || places.high.z - places.low.z < 1e-7) {
    throw InputError("its bbox has no area; give west, south, east and north, in degrees");
  }
  check_cover(places, site.projection, site.drafts);
  Field field = field_over(site.extent, [&](Point point) {
    return level_in(grid, places, site.projection.to_place(point)) / white_level * picture.height_m;
  });

  // Large pixels leave creases, and 8 bits leave terraces. A terrace's step is spread until it is a slope of 1%.
  const double pixel_m = metres_apart(places.low, places.high) / std::hypot(grid.columns, grid.rows);
  const bool eight_bits = std::ranges::all_of(grid.levels, [](int level) { return level % 257 == 0; });
  const double spread_m = std::min(std::max(pixel_m, eight_bits ? picture.height_m / 255 / 0.01 : 0), 30.0);
  if (blur(field, spread_m)) {
    site.notes.add(fmt::format("The heightmap has {} bits and pixels of {:.1f} m, so it was smoothed over {:.0f} m",
                               eight_bits ? 8 : 16, pixel_m, spread_m));
  }
  ease_greens(field, site.drafts, [](Point /*point*/) { return false; });
  return terrain_of(field);
}

FetchedRelief relief_from(const FetchedHeights& heights, const ReliefSite& site) {
  const TileHeights tiles(heights.tiles, site.notes);
  const auto tiled_at = [&](Point point) { return tiles.at(site.projection.to_place(point)); };
  const auto surveyed_at = [&](Point point) {
    return heights.lidar ? height_in(*heights.lidar, site.projection.to_place(point)) : std::nan("");
  };
  const auto is_surveyed = [&](Point point) { return !std::isnan(surveyed_at(point)); };
  const auto is_tiled = [&](Point point) { return !is_surveyed(point) && !std::isnan(tiled_at(point)); };
  const Line marks = marks_of(site.drafts);
  const bool any_surveyed = std::ranges::any_of(marks, is_surveyed);
  const bool any_tiled = std::ranges::any_of(marks, is_tiled);
  Field field = joined_fields(field_over(site.extent, surveyed_at), field_over(site.extent, tiled_at));
  if ((!any_surveyed && !any_tiled) || std::isnan(field.heights.front())) {
    site.notes.add("The heights that came cover none of the holes, so the course is level");
    return {};
  }
  for (Draft& draft : site.drafts) {
    if (is_surveyed(draft.hole.pin)) continue;
    if (!is_tiled(draft.hole.pin)) {
      draft.guesses.emplace_back("no heights came for it, so those nearby carry on");
    } else if (any_surveyed) {
      draft.guesses.emplace_back("the lidar does not cover it, so terrain tiles were used");
    }
  }

  double altitude_m = 0;
  for (const Point mark : marks) altitude_m += field.at(mark) / static_cast<double>(marks.size());
  // The tiles have sea beds. A course that is itself below the sea keeps its hollows.
  const double floor_m = altitude_m > 0 ? -1 : altitude_m - 30;
  for (double& height_m : field.heights) height_m = std::max(height_m, floor_m);
  limit_slopes(field, altitude_m);
  shape_features(field, site.drafts, site.ground, is_surveyed);
  ease_greens(field, site.drafts, is_surveyed);
  limit_slopes(field, field.at(marks.front()));
  if (any_tiled) {
    site.notes.add(
        "The terrain tiles are too coarse to show tees, greens and bunkers, so believable ones were shaped into them; "
        "the greens' slopes are invented");
  }

  std::string credit = any_surveyed ? "USGS 3DEP" : "";
  if (!heights.tiles.empty())
    credit += std::string(any_surveyed ? ", " : "") + "Mapzen's Terrain Tiles and their sources";
  return {terrain_of(field),
          std::clamp(std::round(altitude_m), physics::limits::min_altitude_m, physics::limits::max_altitude_m), credit};
}

}  // namespace loftwire::formats::osm
