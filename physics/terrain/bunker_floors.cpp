#include "bunker_floors.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "heightmap.hpp"
#include "map_index.hpp"

namespace loftwire::physics {
namespace {

constexpr double floor_pixel_m = BunkerFloors::pixel_m;
// A height is a blend of the pixels up to two away.
constexpr double blended_m = 2 * floor_pixel_m;

// One bunker's grid, while it is being dug. Every grid lies on the same lattice.
class Digging {
 public:
  Digging(const Bounds& reach, const MapIndex& index) : index_(index) {
    const Bounds box = grown(reach, blended_m);
    corner_ = floor_pixel_m * Point{std::floor(box.low.x / floor_pixel_m), std::floor(box.low.z / floor_pixel_m)};
    columns_ = static_cast<int>((box.high.x - corner_.x) / floor_pixel_m) + 2;
    rows_ = static_cast<int>((box.high.z - corner_.z) / floor_pixel_m) + 2;
    seen_ = grown(box, BunkerFloors::face_m + floor_pixel_m);
    to_edge_m_.assign(static_cast<std::size_t>(columns_) * rows_, BunkerFloors::face_m);
  }

  const Bounds& seen() const { return seen_; }

  // Any area's outline can be an edge of the sand, for as far as it has sand on one side only.
  void add_side(Point from, Point to) {
    constexpr double piece_m = 0.5;
    constexpr double beside_m = 0.02;
    const double length_m = distance(from, to);
    if (length_m == 0 || !Bounds::around(from, to).meets(seen_)) return;
    const Point way = (1 / length_m) * (to - from);
    const Point beside = beside_m * Point{way.z, -way.x};
    const double middle_m = inner(0.5 * (seen_.low + seen_.high) - from, way);
    const double half_m = distance(seen_.low, seen_.high) / 2;
    const auto first = static_cast<int>(std::max(0.0, middle_m - half_m) / piece_m);
    for (int piece = first; piece * piece_m < std::min(length_m, middle_m + half_m); ++piece) {
      const Point a = from + piece * piece_m * way;
      const Point b = from + std::min(length_m, (piece + 1) * piece_m) * way;
      if (is_sand(0.5 * (a + b) + beside) != is_sand(0.5 * (a + b) - beside)) add_edge(a, b);
    }
  }

  // A share s of the way from the edge to the foot of the face, the depth is a share s²·(3 − 2·s) of the floor's.
  Heightmap grid(double depth_m) const {
    HeightGrid grid{columns_, rows_};
    for (int row = 0; row < rows_; ++row) {
      for (int column = 0; column < columns_; ++column) {
        const double share = is_sand(place_of(column, row)) ? to_edge_m_[grid.levels.size()] / BunkerFloors::face_m : 0;
        grid.levels.push_back(static_cast<std::uint16_t>(std::lround(65'535 * share * share * (3 - 2 * share))));
      }
    }
    return {.grid = std::make_shared<const HeightGrid>(std::move(grid)),
            .pixel_m = floor_pixel_m,
            .height_m = depth_m,
            .corner = corner_};
  }

 private:
  bool is_sand(Point point) const { return index_.surface_at(point) == Surface::sand; }
  Point place_of(int column, int row) const { return corner_ + Point{column * floor_pixel_m, row * floor_pixel_m}; }

  void add_edge(Point a, Point b) {
    const Bounds near = grown(Bounds::around(a - corner_, b - corner_), BunkerFloors::face_m);
    const auto pixel = [](double offset_m, int count) {
      return static_cast<int>(std::clamp(offset_m / floor_pixel_m, 0.0, count - 1.0));
    };
    for (int row = pixel(near.low.z, rows_); row <= pixel(near.high.z, rows_); ++row) {
      for (int column = pixel(near.low.x, columns_); column <= pixel(near.high.x, columns_); ++column) {
        const Point place = place_of(column, row);
        double& least_m = to_edge_m_[static_cast<std::size_t>(row) * columns_ + column];
        least_m = std::min(least_m, distance(place, nearest_on_side(a, b, place)));
      }
    }
  }

  const MapIndex& index_;
  Point corner_;
  int columns_;
  int rows_;
  Bounds seen_;  // Edges outside it make no difference.
  std::vector<double> to_edge_m_;
};

using BoxedRings = std::vector<std::pair<Bounds, Ring>>;

// A bunker looks up the surface at each pixel and beside each nearby side, and each look-up may try every nearby ring.
double steps_to_dig(const Bounds& reach, double pixels, const BoxedRings& rings) {
  const Bounds seen = grown(reach, BunkerFloors::face_m + 1);
  double nearby = 0;
  double corners = 0;
  for (const auto& [box, ring] : rings) {
    if (!box.meets(seen)) continue;
    ++nearby;
    corners += static_cast<double>(ring.size());
  }
  return static_cast<double>(rings.size()) + nearby * (pixels + corners * nearby);
}

// The reach of each bunker that is dug. One that touches sand that is not dug would end in a step, so it is not either.
std::vector<Bounds> reaches_to_dig(const LandscapePlan& plan, const BoxedRings& rings) {
  constexpr double max_steps = 1e9;  // Only a map of heaped bunkers comes near it.
  double steps = 0;
  std::vector<Bounds> dug;
  std::vector<Bounds> level;
  double pixels = 0;
  for (const Area& area : plan.areas) {
    if (area.surface != Surface::sand) continue;
    const Bounds reach = grown(bounds_of(area.shape), blended_m);
    const Point size = reach.high - reach.low;
    const bool is_bunker = std::max(size.x, size.z) <= BunkerFloors::longest_m;
    if (is_bunker && steps <= max_steps) {
      const double own_pixels = (size.x / floor_pixel_m + 6) * (size.z / floor_pixel_m + 6);
      pixels += own_pixels;
      steps += steps_to_dig(reach, own_pixels, rings);
    }
    (is_bunker && pixels <= BunkerFloors::max_pixels && steps <= max_steps ? dug : level).push_back(reach);
  }
  for (std::size_t next = 0; next < level.size(); ++next) {
    const auto touching =
        std::stable_partition(dug.begin(), dug.end(), [&](const Bounds& reach) { return !reach.meets(level[next]); });
    level.insert(level.end(), touching, dug.end());
    dug.erase(touching, dug.end());
  }
  return dug;
}

}  // namespace

// The face is steepest halfway up, at 3/2 of its mean slope, and no steeper than that along either axis.
BunkerFloors::BunkerFloors(const LandscapePlan& plan, const MapIndex& index)
    : max_slope_(std::numbers::sqrt2 * 1.5 * plan.bunker_depth_m / face_m) {
  BoxedRings rings;
  for (const Area& area : plan.areas) {
    for (Ring& ring : rings_of(area.shape)) rings.emplace_back(bounds_of(Polygon{ring}), std::move(ring));
  }
  reaches_ = reaches_to_dig(plan, rings);
  if (reaches_.empty()) return;
  for (const Bounds& reach : reaches_) {
    Digging digging(reach, index);
    for (const auto& [box, ring] : rings) {
      if (!box.meets(digging.seen())) continue;
      for (std::size_t i = 0; i < ring.size(); ++i) digging.add_side(ring[i], ring[(i + 1) % ring.size()]);
    }
    grids_.push_back(digging.grid(plan.bunker_depth_m));
  }
  index_grids();
}

void BunkerFloors::index_grids() {
  Ring corners;
  for (const Bounds& reach : reaches_) corners.insert(corners.end(), {reach.low, reach.high});
  extent_ = bounds_of(Polygon{corners});
  cells_per_m_ = {cells_along / (extent_.high.x - extent_.low.x), cells_along / (extent_.high.z - extent_.low.z)};
  cells_.resize(std::size_t{cells_along} * cells_along);
  for (std::uint32_t grid = 0; grid < reaches_.size(); ++grid) {
    const auto [first_column, first_row] = cell_of(reaches_[grid].low);
    const auto [last_column, last_row] = cell_of(reaches_[grid].high);
    for (int row = first_row; row <= last_row; ++row) {
      for (int column = first_column; column <= last_column; ++column)
        cells_[row * cells_along + column].push_back(grid);
    }
  }
}

std::pair<int, int> BunkerFloors::cell_of(Point point) const {
  const auto cell = [](double place) { return static_cast<int>(std::min(std::max(0.0, place), cells_along - 1.0)); };
  return {cell((point.x - extent_.low.x) * cells_per_m_.x), cell((point.z - extent_.low.z) * cells_per_m_.z)};
}

Terrain::Height BunkerFloors::at(Point point) const {
  const auto [column, row] = cell_of(point);
  for (const std::uint32_t grid : cells_[row * cells_along + column]) {
    if (!reaches_[grid].meets({point, point})) continue;
    const Terrain::Height depth = height_of(grids_[grid], point);
    return {-depth.y, -depth.rise_x, -depth.rise_z};
  }
  return {};
}

bool BunkerFloors::meets(const Bounds& box) const {
  const auto [first_column, first_row] = cell_of(box.low);
  const auto [last_column, last_row] = cell_of(box.high);
  for (int row = first_row; row <= last_row; ++row) {
    for (int column = first_column; column <= last_column; ++column) {
      for (const std::uint32_t grid : cells_[row * cells_along + column]) {
        if (reaches_[grid].meets(box)) return true;
      }
    }
  }
  return false;
}

}  // namespace loftwire::physics
