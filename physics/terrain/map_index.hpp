#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cell_grid.hpp"
#include "landscape.hpp"
#include "side.hpp"

namespace loftwire::physics {

/// Answers for a landscape just what a scan of all its areas and cups would, from the few sides nearby.
///
/// The map is cut into square cells. Most have no edge in them, and know their surface. The rest list their edges, and
/// each row of cells lists the parts of outlines that reach into it, which are all that a ray along that row can cross.
class MapIndex {
 public:
  /// The plan must have an area or a cup.
  explicit MapIndex(const LandscapePlan& plan);

  std::optional<Surface> surface_at(Point point) const;
  /// Its place in the plan's list.
  std::optional<std::size_t> cup_at(Point point) const;
  double first_edge(Point from, Point to) const;

 private:
  /// A ring, a circle or a rectangle.
  struct Figure {
    enum class Role : std::uint8_t { area, hole, cup };
    Role role;
    Surface surface;
    std::size_t owner;  ///< The place of its area or cup in the plan.
    Shape shape;
  };

  /// What one row holds of a figure.
  struct Slice {
    double low_x;
    double high_x;
    std::uint32_t figure;
    std::uint32_t first_side;
    std::uint32_t side_count;  ///< None for a circle or a rectangle.
  };

  struct Row {
    std::vector<Slice> slices;  ///< In the order of the figures.
    std::vector<Side> sides;

    std::span<const Side> sides_of(const Slice& slice) const {
      return {sides.data() + slice.first_side, slice.side_count};
    }
  };

  /// A side of a ring, or the whole outline of a circle or a rectangle.
  struct Edge {
    Bounds box;
    std::optional<Side> side;
    std::uint32_t figure;
  };

  /// A cell lists places in `edges_`. Where it lists none, its value is its surface.
  using Grid = CellGrid<std::optional<Surface>, std::uint32_t>;

  void list_edges();
  void choose_cells();
  void add_to_rows(const Edge& edge);
  void fill_plain_cells();

  int column_of(double x) const;
  int row_of(double z) const;
  CellBlock block_of(const Bounds& box) const;
  std::span<const std::uint32_t> edges_in(int column, int row) const { return grid_.entries_of(grid_.at(column, row)); }
  std::optional<Surface> surface_in(const Row& row, Point point) const;

  std::vector<Figure> figures_;  ///< The topmost area first, each after its holes; then the cups.
  std::vector<Edge> edges_;
  Bounds extent_;
  double cells_per_m_ = 0;
  int columns_ = 0;
  int last_row_ = 0;
  std::vector<Row> rows_;
  Grid grid_;
};

}  // namespace loftwire::physics
