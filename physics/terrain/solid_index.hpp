#pragma once

#include <cstdint>
#include <vector>

#include "cell_grid.hpp"
#include "landscape.hpp"
#include "solid.hpp"

namespace loftwire::physics {

/// The trees, buildings and flagsticks of a landscape, sorted into square cells.
class SolidIndex {
 public:
  /// The plan must have at least one of them.
  SolidIndex(const LandscapePlan& plan, const Terrain& terrain);
  SolidIndex(const SolidIndex&) = delete;
  SolidIndex& operator=(const SolidIndex&) = delete;

  /// Calls `visit` once with each solid whose box meets this one.
  template <typename Visit>
  void each_in(const Box& box, Visit visit) const {
    if (!box.meets(extent_)) return;
    const CellBlock block = block_of(box);
    block.each_cell([&](int column, int row) {
      const Grid::Cell& cell = grid_.at(column, row);
      if (box.low.y > cell.value) return;
      for (const Entry& entry : grid_.entries_of(cell)) {
        // A solid that lies in several of these cells is reported from the first of them.
        if (column != std::max(entry.first_column, block.first_column) ||
            row != std::max(entry.first_row, block.first_row)) {
          continue;
        }
        if (solids_[entry.solid].box.meets(box)) visit(solids_[entry.solid]);
      }
    });
  }

  /// The most solids that share a cell, which bounds the work of one step of a shot.
  std::size_t most_in_a_cell() const;

  /// Whether a ball on the ground there is inside a building, or within `room_m` of something of this kind.
  bool is_beside(EventKind kind, Vec3 place, double room_m) const;
  /// Whether the straight way meets a trunk, a crown or a building.
  bool blocks(Vec3 from, Vec3 to) const;

 private:
  struct Entry {
    std::uint32_t solid;
    int first_column;
    int first_row;
  };

  /// A cell's value is the height that its solids reach.
  using Grid = CellGrid<float, Entry>;

  void add(const Tree& tree, const Terrain& terrain);
  void add(const Building& building, const Terrain& terrain);
  void choose_cells();
  void fill_cells();

  CellBlock block_of(const Box& box) const {
    const auto cell = [this](double offset_m, int count) {
      return static_cast<int>(std::clamp(offset_m * cells_per_m_, 0.0, count - 1.0));
    };
    return {cell(box.low.x - extent_.low.x, columns_), cell(box.high.x - extent_.low.x, columns_),
            cell(box.low.z - extent_.low.z, rows_), cell(box.high.z - extent_.low.z, rows_)};
  }

  std::vector<Building> buildings_;  ///< Their solids point to these.
  std::vector<Solid> solids_;
  Box extent_;
  double cells_per_m_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  Grid grid_;
};

}  // namespace loftwire::physics
