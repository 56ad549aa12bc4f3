#include "formats/osm/field.hpp"

#include <deque>
#include <memory>
#include <utility>

namespace loftwire::formats::osm {
namespace {

constexpr double finest_step_m = 2;
constexpr double most_cells_across = 1000;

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

}  // namespace

Field field_over(const Bounds& extent, const std::function<double(Point)>& height_at) {
  const Point size = extent.high - extent.low;
  Field field{extent.low, std::max(finest_step_m, std::ceil(std::max(size.x, size.z) / most_cells_across))};
  field.columns = static_cast<int>(size.x / field.step_m) + 2;
  field.rows = static_cast<int>(size.z / field.step_m) + 2;
  field.heights.reserve(static_cast<std::size_t>(field.columns) * field.rows);
  for (int row = 0; row < field.rows; ++row) {
    for (int column = 0; column < field.columns; ++column) field.heights.push_back(height_at(field.point(column, row)));
  }
  return field;
}

bool blur(Field& field, double spread_m) {
  const int reach = static_cast<int>(spread_m / 2 / field.step_m);
  for (int pass = 0; pass < 4 && reach > 0; ++pass) blur_along(field, reach, pass % 2, 1 - pass % 2);
  return reach > 0;
}

// Heights spread outwards from the known cells, and are then smoothed where they meet.
bool fill_gaps(Field& field) {
  std::deque<std::size_t> known;
  for (std::size_t i = 0; i < field.heights.size(); ++i) {
    if (!std::isnan(field.heights[i])) known.push_back(i);
  }
  if (known.empty() || known.size() == field.heights.size()) return !known.empty();
  Field filled = field;
  for (; !known.empty(); known.pop_front()) {
    const int column = static_cast<int>(known.front() % field.columns);
    const int row = static_cast<int>(known.front() / field.columns);
    for (const std::size_t next : {field.index(column - 1, row), field.index(column + 1, row),
                                   field.index(column, row - 1), field.index(column, row + 1)}) {
      if (!std::isnan(filled.heights[next])) continue;
      filled.heights[next] = filled.heights[known.front()];
      known.push_back(next);
    }
  }
  blur(filled, 12);
  for (std::size_t i = 0; i < field.heights.size(); ++i) {
    if (std::isnan(field.heights[i])) field.heights[i] = filled.heights[i];
  }
  return true;
}

void remove_spikes(Field& field) {
  constexpr double steepest_land = 7;
  constexpr int margin = 2;  // cells
  std::vector<double> kept = field.heights;
  for (int row = 0; row < field.rows; ++row) {
    for (int column = 0; column < field.columns; ++column) {
      if (const double slope = field.slope(column, row); std::isnan(slope) || slope <= steepest_land) continue;
      for (int down = -margin; down <= margin + 1; ++down) {
        for (int right = -margin; right <= margin + 1; ++right)
          kept[field.index(column + right, row + down)] = std::nan("");
      }
    }
  }
  field.heights = std::move(kept);
}

// One pass down the rows and one back up them bring each cell to what its neighbours allow.
void limit_slopes(Field& field, double course_m) {
  const double most_m = 0.3 * physics::limits::max_slope * field.step_m;
  const int count = field.columns * field.rows;
  for (const int way : {1, -1}) {
    for (int i = way == 1 ? 0 : count - 1; i >= 0 && i < count; i += way) {
      const int column = i % field.columns;
      const int row = i / field.columns;
      for (const double beside_m : {field.at(column - way, row), field.at(column, row - way)}) {
        field.heights[i] =
            std::clamp(field.heights[i], std::min(beside_m, course_m) - most_m, std::max(beside_m, course_m) + most_m);
      }
    }
  }
}

physics::Heightmap heightmap_of(const Field& field) {
  const auto [lowest, highest] = std::ranges::minmax(field.heights);
  physics::HeightGrid grid{field.columns, field.rows};
  grid.levels.reserve(field.heights.size());
  for (const double height : field.heights) {
    const double share = highest > lowest ? (height - lowest) / (highest - lowest) : 0;
    grid.levels.push_back(static_cast<std::uint16_t>(std::lround(share * white_level)));
  }
  return {.grid = std::make_shared<const physics::HeightGrid>(std::move(grid)),
          .pixel_m = field.step_m,
          .height_m = highest - lowest,
          .corner = field.corner};
}

physics::TerrainPlan terrain_of(const Field& field) {
  physics::Heightmap map = heightmap_of(field);
  if (map.height_m < 0.001) return {};
  return {.kind = physics::TerrainKind::heightmap, .heightmap = std::move(map)};
}

Field field_of(const physics::Heightmap& map) {
  Field field{map.corner.value_or(Point{}), map.pixel_m, map.grid->columns, map.grid->rows};
  field.heights.reserve(map.grid->levels.size());
  for (const std::uint16_t level : map.grid->levels) field.heights.push_back(map.height_m * level / white_level);
  return field;
}

}  // namespace loftwire::formats::osm
