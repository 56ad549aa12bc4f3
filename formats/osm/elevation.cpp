#include "formats/osm/elevation.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/image/png.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr int white_level = 65'535;
constexpr double finest_step_m = 2;
constexpr double most_cells_across = 1000;
/// At a Stimpmeter reading of 13 ft, a ball stays put on a slope of up to about 4%.
constexpr double steepest_green = 0.035;

/// Heights in metres on a square grid over the course.
struct Field {
  Point corner;
  double step_m = 0;
  int columns = 0;
  int rows = 0;
  std::vector<double> heights;

  std::size_t index(int column, int row) const {
    return static_cast<std::size_t>(std::clamp(row, 0, rows - 1)) * columns + std::clamp(column, 0, columns - 1);
  }
  double at(int column, int row) const { return heights[index(column, row)]; }
  Point point(int column, int row) const { return corner + step_m * Point{1.0 * column, 1.0 * row}; }
  double slope(int column, int row) const {
    const double here = at(column, row);
    return std::hypot(at(column + 1, row) - here, at(column, row + 1) - here) / step_m;
  }
};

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

/// The mean of the cells within `reach` along one axis.
void blur_along(Field& field, int reach, int right, int down) {
  std::vector<double> blurred(field.heights.size());
  for (int line = 0; line < (right == 1 ? field.rows : field.columns); ++line) {
    const auto index = [&](int i) { return field.index(right * i + down * line, down * i + right * line); };
    double sum = 0;
    for (int i = -reach; i <= reach; ++i) sum += field.heights[index(i)];
    for (int i = 0; i < (right == 1 ? field.columns : field.rows); ++i) {
      blurred[index(i)] = sum / (2 * reach + 1);
      sum += field.heights[index(i + reach + 1)] - field.heights[index(i - reach)];
    }
  }
  field.heights = std::move(blurred);
}

struct GreenCell {
  std::size_t index;
  double outside_m;  ///< Past the cells that shape the green. 0 for those.
  double slope;
};

constexpr double green_blend_m = 16;

std::vector<GreenCell> cells_around(const Field& field, const Draft& draft) {
  const bool mapped = draft.green != nullptr && draft.green->figure == Figure::area;
  const Polygon green{mapped ? thinned(draft.green->points(), 1, 48) : ring_around(draft.hole.pin, 13)};
  const double apron_m = 2 * field.step_m;
  const Bounds window = golf::grown(box_of(green.outline), apron_m + green_blend_m);
  const Point middle = (1 / field.step_m) * (draft.hole.pin - field.corner);
  const int reach = static_cast<int>(90 / field.step_m) + 3;
  const int pin_column = static_cast<int>(middle.x);
  const int pin_row = static_cast<int>(middle.z);
  std::vector<GreenCell> cells;
  for (int row = std::max(pin_row - reach, 0); row < std::min(pin_row + reach, field.rows); ++row) {
    for (int column = std::max(pin_column - reach, 0); column < std::min(pin_column + reach, field.columns); ++column) {
      const Point point = field.point(column, row);
      if (!window.meets({point, point})) continue;
      // The second term fades out a green that is too large to be one.
      const double outside_m = std::max({-depth_in(green, point) - apron_m, distance(point, draft.hole.pin) - 70, 0.0});
      if (outside_m < green_blend_m) cells.push_back({field.index(column, row), outside_m, field.slope(column, row)});
    }
  }
  return cells;
}

// A steep green keeps its shape, scaled about its mean height. Each cell becomes a weighted mean of its own height and
// of what the greens near it ask for. A green's weight grows without limit towards its edge, so that it has its way
// there whatever its neighbours ask.
void ease_greens(Field& field, std::vector<Draft>& drafts) {
  std::vector<double> changes(field.heights.size(), 0);
  std::vector<double> weights(field.heights.size(), 1);
  for (Draft& draft : drafts) {
    const std::vector<GreenCell> cells = cells_around(field, draft);
    double steepest = steepest_green;
    double sum = 0;
    int count = 0;
    for (const GreenCell& cell : cells) {
      if (cell.outside_m > 0) continue;
      steepest = std::max(steepest, cell.slope);
      sum += field.heights[cell.index];
      ++count;
    }
    if (steepest > steepest_green)
      draft.guesses.emplace_back("the green is too steep to putt on, so it was eased to 3.5%");
    for (const GreenCell& cell : cells) {
      const double t = cell.outside_m / green_blend_m;
      const double own_share = std::max(t * t * (3 - 2 * t), 1e-6);
      const double weight = (1 - own_share) / own_share;
      changes[cell.index] +=
          weight * (steepest_green / steepest - 1) * (field.heights[cell.index] - sum / std::max(count, 1));
      weights[cell.index] += weight;
    }
  }
  for (std::size_t i = 0; i < changes.size(); ++i) field.heights[i] += changes[i] / weights[i];
}

physics::TerrainPlan terrain_of(const Field& field) {
  const auto [lowest, highest] = std::ranges::minmax(field.heights);
  if (highest - lowest < 0.001) return {};
  physics::HeightGrid grid{field.columns, field.rows};
  grid.levels.reserve(field.heights.size());
  for (const double height : field.heights) {
    grid.levels.push_back(
        static_cast<std::uint16_t>(std::lround((height - lowest) / (highest - lowest) * white_level)));
  }
  return {.kind = physics::TerrainKind::heightmap,
          .heightmap = {.grid = std::make_shared<const physics::HeightGrid>(std::move(grid)),
                        .pixel_m = field.step_m,
                        .height_m = highest - lowest,
                        .corner = field.corner}};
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

}  // namespace

physics::TerrainPlan relief_from(const HeightPicture& picture, const Bounds& places, const Projection& projection,
                                 const Bounds& extent, std::vector<Draft>& drafts, Notes& notes) {
  const physics::HeightGrid grid = read_height_png(picture.png);
  if (places.high.x - places.low.x < 1e-7 || places.high.z - places.low.z < 1e-7) {
    throw InputError("its bbox has no area; give west, south, east and north, in degrees");
  }
  check_cover(places, projection, drafts);

  const Point size = extent.high - extent.low;
  Field field{extent.low, std::max(finest_step_m, std::ceil(std::max(size.x, size.z) / most_cells_across))};
  field.columns = static_cast<int>(size.x / field.step_m) + 2;
  field.rows = static_cast<int>(size.z / field.step_m) + 2;
  for (int row = 0; row < field.rows; ++row) {
    for (int column = 0; column < field.columns; ++column) {
      const double level = level_in(grid, places, projection.to_place(field.point(column, row)));
      field.heights.push_back(level / white_level * picture.height_m);
    }
  }

  // Large pixels leave creases, and 8 bits leave terraces. A terrace's step is spread until it is a slope of 1%.
  const double pixel_m = metres_apart(places.low, places.high) / std::hypot(grid.columns, grid.rows);
  const bool eight_bits = std::ranges::all_of(grid.levels, [](int level) { return level % 257 == 0; });
  const double spread_m = std::min(std::max(pixel_m, eight_bits ? picture.height_m / 255 / 0.01 : 0), 30.0);
  if (const int reach = static_cast<int>(spread_m / 2 / field.step_m); reach > 0) {
    for (int pass = 0; pass < 4; ++pass) blur_along(field, reach, pass % 2, 1 - pass % 2);
    notes.add(fmt::format("The heightmap has {} bits and pixels of {:.1f} m, so it was smoothed over {:.0f} m",
                          eight_bits ? 8 : 16, pixel_m, spread_m));
  }
  ease_greens(field, drafts);
  return terrain_of(field);
}

}  // namespace loftwire::formats::osm
