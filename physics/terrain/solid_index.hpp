#pragma once

#include <cstdint>
#include <limits>
#include <vector>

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
    const Block block = block_of(box);
    for (int row = block.first_row; row <= block.last_row; ++row) {
      for (int column = block.first_column; column <= block.last_column; ++column) {
        const Cell& cell = cells_[place_of(column, row)];
        if (box.low.y > cell.top) continue;
        for (std::uint32_t i = cell.first; i < cell.first + cell.count; ++i) {
          const Entry& entry = entries_[i];
          // A solid that lies in several of these cells is reported from the first of them.
          if (column != std::max(entry.first_column, block.first_column) ||
              row != std::max(entry.first_row, block.first_row)) {
            continue;
          }
          if (solids_[entry.solid].box.meets(box)) visit(solids_[entry.solid]);
        }
      }
    }
  }

  /// The most solids that share a cell, which bounds the work of one step of a shot.
  std::size_t most_in_a_cell() const;

  /// Whether a ball on the ground there is inside a building, or within `room_m` of something of this kind.
  bool is_beside(EventKind kind, Vec3 place, double room_m) const;
  /// Whether the straight way meets a trunk, a crown or a building.
  bool blocks(Vec3 from, Vec3 to) const;

 private:
  struct Cell {
    float top = -std::numeric_limits<float>::infinity();
    std::uint32_t first = 0;  ///< In `entries_`.
    std::uint32_t count = 0;
  };

  struct Entry {
    std::uint32_t solid;
    int first_column;
    int first_row;
  };

  /// The cells that a box meets, with both ends included.
  struct Block {
    int first_column;
    int last_column;
    int first_row;
    int last_row;
  };

  void add(const Tree& tree, const Terrain& terrain);
  void add(const Building& building, const Terrain& terrain);
  void choose_cells();
  void fill_cells();

  Block block_of(const Box& box) const {
    const auto cell = [this](double offset_m, int count) {
      return static_cast<int>(std::clamp(offset_m * cells_per_m_, 0.0, count - 1.0));
    };
    return {cell(box.low.x - extent_.low.x, columns_), cell(box.high.x - extent_.low.x, columns_),
            cell(box.low.z - extent_.low.z, rows_), cell(box.high.z - extent_.low.z, rows_)};
  }
  std::size_t place_of(int column, int row) const { return static_cast<std::size_t>(row) * columns_ + column; }

  std::vector<Building> buildings_;  ///< Their solids point to these.
  std::vector<Solid> solids_;
  Box extent_;
  double cells_per_m_ = 0;
  int columns_ = 0;
  int rows_ = 0;
  std::vector<Cell> cells_;
  std::vector<Entry> entries_;
};

}  // namespace loftwire::physics
