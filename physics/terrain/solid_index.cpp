#include "solid_index.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace loftwire::physics {
namespace {

// Far enough down that no ground is lower.
constexpr double foundations_m = 1e4;

}  // namespace

SolidIndex::SolidIndex(const LandscapePlan& plan, const Terrain& terrain) : buildings_(plan.buildings) {
  for (const Tree& tree : plan.trees) add(tree, terrain);
  for (const Building& building : buildings_) add(building, terrain);
  for (const Cup& cup : plan.cups) {
    if (!plan.flagsticks) break;
    const Vec3 foot = terrain.at({cup.centre.x, 0, cup.centre.z}).point;
    solids_.push_back(
        Solid::bar(EventKind::flagstick, foot, foot + Vec3{0, flagstick_height_m, 0}, flagstick_radius_m));
    solids_.back().pin_sets = cup.pin_sets;
  }
  extent_ = solids_.front().box;
  for (const Solid& solid : solids_) extent_ = extent_.with(solid.box.low).with(solid.box.high);
  choose_cells();
  fill_cells();
}

void SolidIndex::add(const Tree& tree, const Terrain& terrain) {
  const Vec3 foot = terrain.at({tree.at.x, 0, tree.at.z}).point;
  const Vec3 radii{tree.crown_m / 2, (tree.height_m - tree.crown_base_m()) / 2, tree.crown_m / 2};
  const Vec3 middle = foot + Vec3{0, tree.height_m - radii.y, 0};
  solids_.push_back({.form = Solid::Form::crown,
                     .kind = EventKind::leaves,
                     .a = middle,
                     .b = radii,
                     .size_m = habit_of(tree.kind).free_path_m,
                     .box = {middle - radii, middle + radii}});
  if (tree.trunk_m() == 0) return;
  const Vec3 root = foot - Vec3{0, limits::max_slope * tree.trunk_m(), 0};
  solids_.push_back(Solid::bar(EventKind::trunk, root, middle, tree.trunk_m() / 2));
}

void SolidIndex::add(const Building& building, const Terrain& terrain) {
  const double top = roof_y(building, terrain);
  const auto add_part = [&](Solid::Form form, Point from, Point to) {
    const Vec3 a{from.x, top, from.z};
    const Vec3 b{to.x, top, to.z};
    solids_.push_back({.form = form,
                       .kind = EventKind::building,
                       .a = a,
                       .b = b,
                       .outline = &building.outline,
                       .box = Box::around(a, b - Vec3{0, foundations_m, 0})});
  };
  const Bounds plot = bounds_of(Polygon{building.outline, {}});
  add_part(Solid::Form::roof, plot.low, plot.high);
  Point last = building.outline.back();
  for (const Point corner : building.outline) {
    add_part(Solid::Form::wall, last, corner);
    last = corner;
  }
}

// Cells are about as wide as a crown, unless that would take too much memory.
void SolidIndex::choose_cells() {
  constexpr double most_cells_and_entries = 1e6;
  const Vec3 size = extent_.high - extent_.low;
  for (cells_per_m_ = 1.0 / 16;; cells_per_m_ /= 2) {
    columns_ = static_cast<int>(size.x * cells_per_m_) + 1;
    rows_ = static_cast<int>(size.z * cells_per_m_) + 1;
    double count = static_cast<double>(columns_) * rows_;
    if (count == 1) return;
    for (const Solid& solid : solids_) count += block_of(solid.box).cells();
    if (count <= most_cells_and_entries) return;
  }
}

void SolidIndex::fill_cells() {
  grid_ = Grid(columns_, rows_, solids_.size(), [this](std::uint32_t solid) {
    const CellBlock block = block_of(solids_[solid].box);
    return std::pair(Entry{solid, block.first_column, block.first_row}, block);
  });
  constexpr double for_rounding_m = 0.01;
  for (Grid::Cell& cell : grid_.cells()) {
    cell.value = -std::numeric_limits<float>::infinity();
    for (const Entry& entry : grid_.entries_of(cell))
      cell.value = std::max(cell.value, static_cast<float>(solids_[entry.solid].box.high.y + for_rounding_m));
  }
}

std::size_t SolidIndex::most_in_a_cell() const { return std::ranges::max(grid_.cells(), {}, &Grid::Cell::count).count; }

bool SolidIndex::is_beside(EventKind kind, Vec3 place, double room_m) const {
  bool beside = false;
  each_in(Box{place, place}.grown(room_m), [&](const Solid& solid) {
    if (solid.kind != kind) return;
    const Point point{place.x, place.z};
    const double away_m = distance(point, nearest_on_side({solid.a.x, solid.a.z}, {solid.b.x, solid.b.z}, point));
    beside = beside || (solid.form == Solid::Form::roof ? solid.encloses(place) : away_m < room_m + solid.size_m);
  });
  return beside;
}

bool SolidIndex::blocks(Vec3 from, Vec3 to) const {
  constexpr double margin_m = 0.2;
  bool blocked = false;
  each_in(Box::around(from, to).grown(margin_m), [&](const Solid& solid) {
    if (blocked || solid.kind == EventKind::flagstick) return;
    blocked = solid.form == Solid::Form::crown ? passage_through(solid, from, to).has_value()
                                               : first_touch(solid, from, to, margin_m).has_value();
  });
  return blocked;
}

}  // namespace loftwire::physics
