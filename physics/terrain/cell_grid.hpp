#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

namespace loftwire::physics {

/// The cells that a box meets, with both ends included.
struct CellBlock {
  int first_column;
  int last_column;
  int first_row;
  int last_row;

  int rows() const { return last_row - first_row + 1; }
  double cells() const { return rows() * (last_column - first_column + 1.0); }

  /// Calls `visit` with the column and the row of each.
  template <typename Visit>
  void each_cell(Visit visit) const {
    for (int row = first_row; row <= last_row; ++row) {
      for (int column = first_column; column <= last_column; ++column) visit(column, row);
    }
  }
};

/// A grid in which each cell has a value, and lists the things that reach into it. All the lists share one array.
template <typename Value, typename Entry>
class CellGrid {
 public:
  struct Cell {
    Value value{};
    std::uint32_t first = 0;
    std::uint32_t count = 0;
  };

  CellGrid() = default;

  /// `listing` takes the number of a thing, and gives its entry and the block of cells that are to list it.
  template <typename Listing>
  CellGrid(int columns, int rows, std::size_t things, Listing listing)
      : columns_(columns), cells_(static_cast<std::size_t>(columns) * rows) {
    const auto each_entry = [&](auto visit) {
      for (std::uint32_t thing = 0; thing < things; ++thing) {
        const std::pair<Entry, CellBlock> listed = listing(thing);
        listed.second.each_cell([&](int column, int row) { visit(at(column, row), listed.first); });
      }
    };
    each_entry([](Cell& cell, const Entry& /*entry*/) { ++cell.count; });
    std::uint32_t total = 0;
    for (Cell& cell : cells_) {
      cell.first = total;
      total += std::exchange(cell.count, 0);
    }
    entries_.resize(total);
    each_entry([this](Cell& cell, const Entry& entry) { entries_[cell.first + cell.count++] = entry; });
  }

  const Cell& at(int column, int row) const { return cells_[static_cast<std::size_t>(row) * columns_ + column]; }
  Cell& at(int column, int row) { return cells_[static_cast<std::size_t>(row) * columns_ + column]; }
  std::span<const Cell> cells() const { return cells_; }
  std::span<Cell> cells() { return cells_; }
  std::span<const Entry> entries_of(const Cell& cell) const { return {entries_.data() + cell.first, cell.count}; }

 private:
  int columns_ = 0;
  std::vector<Cell> cells_;
  std::vector<Entry> entries_;
};

}  // namespace loftwire::physics
