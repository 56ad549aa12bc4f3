#include "map_index.hpp"

#include <algorithm>
#include <utility>

namespace loftwire::physics {
namespace {

// Far more than rounding can move an edge.
constexpr Point edge_margin{1e-6, 1e-6};

Bounds with_margin(const Bounds& box) { return {box.low - edge_margin, box.high + edge_margin}; }

}  // namespace

MapIndex::MapIndex(const LandscapePlan& plan) {
  for (std::size_t i = plan.areas.size(); i-- > 0;) {
    const auto& [surface, shape] = plan.areas[i];
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (polygon != nullptr) {
      for (const Ring& hole : polygon->holes) figures_.push_back({Figure::Role::hole, surface, i, Polygon{hole, {}}});
    }
    figures_.push_back({Figure::Role::area, surface, i, polygon != nullptr ? Polygon{polygon->outline, {}} : shape});
  }
  for (std::size_t i = 0; i < plan.cups.size(); ++i) figures_.push_back({Figure::Role::cup, {}, i, plan.cups[i].rim()});
  list_edges();
  choose_cells();
  rows_.resize(last_row_ + 1);
  for (const Edge& edge : edges_) add_to_rows(edge);
  grid_ = Grid(columns_, last_row_ + 1, edges_.size(),
               [this](std::uint32_t edge) { return std::pair(edge, block_of(edges_[edge].box)); });
  fill_plain_cells();
}

void MapIndex::list_edges() {
  for (std::uint32_t i = 0; i < figures_.size(); ++i) {
    const auto* polygon = std::get_if<Polygon>(&figures_[i].shape);
    if (polygon == nullptr) {
      edges_.push_back({with_margin(bounds_of(figures_[i].shape)), std::nullopt, i});
      continue;
    }
    Side side{{}, polygon->outline.back()};
    for (const Point corner : polygon->outline) {
      side = {side.b, corner};
      edges_.push_back({with_margin(Bounds::around(side.a, side.b)), side, i});
    }
  }
}

// Cells grow until the index is small and quick to build, whatever the map.
void MapIndex::choose_cells() {
  constexpr double finest_cell_m = 2;
  constexpr double max_cells = 250'000;
  constexpr double max_cells_met = 1e6;  // by all edges, beyond the four that any edge may meet
  constexpr double max_work = 3e7;       // of filling the plain cells
  extent_ = bounds_of(figures_.front().shape);
  for (const Edge& edge : edges_)
    extent_ = {Bounds::around(extent_.low, edge.box.low).low, Bounds::around(extent_.high, edge.box.high).high};
  const Point size = extent_.high - extent_.low;
  for (cells_per_m_ = 1 / finest_cell_m;; cells_per_m_ /= 2) {
    if ((size.x * cells_per_m_ + 1) * (size.z * cells_per_m_ + 1) > max_cells) continue;
    columns_ = static_cast<int>(size.x * cells_per_m_) + 1;
    last_row_ = static_cast<int>(size.z * cells_per_m_);
    double cells_met = 0;
    double rows_met = 0;
    for (const Edge& edge : edges_) {
      const CellBlock block = block_of(edge.box);
      cells_met += std::max(0.0, block.cells() - 4);
      rows_met += block.rows();
    }
    if (cells_met <= max_cells_met && (rows_met * columns_ <= max_work || columns_ == 1)) return;
  }
}

void MapIndex::add_to_rows(const Edge& edge) {
  const auto& [box, side, figure] = edge;
  const CellBlock block = block_of(box);
  for (int z = block.first_row; z <= block.last_row; ++z) {
    Row& row = rows_[z];
    if (row.slices.empty() || row.slices.back().figure != figure) {
      row.slices.push_back({box.low.x, box.high.x, figure, static_cast<std::uint32_t>(row.sides.size()), 0});
    }
    if (!side) continue;
    Slice& slice = row.slices.back();
    slice.low_x = std::min(slice.low_x, box.low.x);
    slice.high_x = std::max(slice.high_x, box.high.x);
    ++slice.side_count;
    row.sides.push_back(*side);
  }
}

// With no edge between them, neighbours have the same surface.
void MapIndex::fill_plain_cells() {
  for (int z = 0; z <= last_row_; ++z) {
    const Grid::Cell* before = nullptr;
    for (int x = 0; x < columns_; ++x) {
      Grid::Cell& cell = grid_.at(x, z);
      if (cell.count == 0) {
        const Point middle = extent_.low + (1 / cells_per_m_) * Point{x + 0.5, z + 0.5};
        cell.value = before != nullptr ? before->value : surface_in(rows_[z], middle);
      }
      before = cell.count > 0 ? nullptr : &cell;
    }
  }
}

int MapIndex::column_of(double x) const {
  return static_cast<int>(std::min(std::max(0.0, (x - extent_.low.x) * cells_per_m_), columns_ - 1.0));
}

int MapIndex::row_of(double z) const {
  return static_cast<int>(std::min<double>(std::max(0.0, (z - extent_.low.z) * cells_per_m_), last_row_));
}

CellBlock MapIndex::block_of(const Bounds& box) const {
  return {column_of(box.low.x), column_of(box.high.x), row_of(box.low.z), row_of(box.high.z)};
}

std::optional<Surface> MapIndex::surface_in(const Row& row, Point point) const {
  const Figure* hole = nullptr;  // The last that was found around the point.
  for (const Slice& slice : row.slices) {
    if (point.x < slice.low_x || point.x > slice.high_x) continue;
    const Figure& figure = figures_[slice.figure];
    if (figure.role == Figure::Role::cup || (hole != nullptr && hole->owner == figure.owner)) continue;
    bool inside = slice.side_count == 0 && contains(figure.shape, point);
    for (const Side& side : row.sides_of(slice)) inside = inside != side.crosses_ray(point);
    if (!inside) continue;
    if (figure.role == Figure::Role::area) return figure.surface;
    hole = &figure;
  }
  return std::nullopt;
}

std::optional<Surface> MapIndex::surface_at(Point point) const {
  if (!extent_.meets({point, point})) return std::nullopt;
  const int row = row_of(point.z);
  const Grid::Cell& cell = grid_.at(column_of(point.x), row);
  return cell.count > 0 ? surface_in(rows_[row], point) : cell.value;
}

std::optional<std::size_t> MapIndex::cup_at(Point point) const {
  for (const std::uint32_t edge : edges_in(column_of(point.x), row_of(point.z))) {
    if (edges_[edge].side) continue;
    const Figure& figure = figures_[edges_[edge].figure];
    if (figure.role == Figure::Role::cup && contains(figure.shape, point)) return figure.owner;
  }
  return std::nullopt;
}

double MapIndex::first_edge(Point from, Point to) const {
  const Bounds way = Bounds::around(from, to);
  double first = 1;
  block_of(way).each_cell([&](int column, int row) {
    for (const std::uint32_t edge : edges_in(column, row)) {
      const auto& [box, side, figure] = edges_[edge];
      if (!box.meets(way)) continue;
      first =
          std::min(first, side ? side->met_at(from, to - from) : physics::first_edge(figures_[figure].shape, from, to));
    }
  });
  return first;
}

}  // namespace loftwire::physics
