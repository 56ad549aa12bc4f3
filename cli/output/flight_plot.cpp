#include "cli/output/flight_plot.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "physics/units.hpp"

namespace loftwire::cli {
namespace {

constexpr int plot_columns = 64;
constexpr int max_plot_rows = 7;
constexpr int plot_samples = 2000;
/// Golfers give shorter distances in feet.
constexpr double putting_range_m = 15;
/// A character is about twice as tall as it is wide. Heights are stretched by as much again, or a drive would be flat.
constexpr double rows_per_column = 1;

/// The marks of a row, from its foot to its top. They treble the plot's resolution.
constexpr std::string_view row_marks = ".-'";

/// The cell that `share` of the way along `count` cells falls in.
int cell_at(double share, int count) { return share > 0 ? static_cast<int>(std::min(share * count, count - 1.0)) : 0; }

struct PlotPoint {
  double distance_m;
  double height_m;
};

std::vector<PlotPoint> side_view(const physics::Trajectory& trajectory) {
  const physics::Vec3 start = trajectory.knots().front().pos;
  std::vector<PlotPoint> points;
  points.reserve(plot_samples + 1);
  for (int i = 0; i <= plot_samples; ++i) {
    const physics::Vec3 offset = trajectory.at(trajectory.duration() * i / plot_samples).pos - start;
    points.push_back({std::hypot(offset.x, offset.z), offset.y});
  }
  return points;
}

}  // namespace

std::string flight_plot(const physics::Trajectory& trajectory) {
  const std::vector<PlotPoint> points = side_view(trajectory);
  const double length_m = std::max(std::ranges::max(points, {}, &PlotPoint::distance_m).distance_m, 0.1);
  const double height_m = std::ranges::max(points, {}, &PlotPoint::height_m).height_m;
  const int rows = 1 + cell_at(height_m / length_m * plot_columns * rows_per_column / max_plot_rows, max_plot_rows);
  const int marks = static_cast<int>(row_marks.size());
  // A putt that barely skips must not fill its one row.
  const double top_m = std::max(height_m, length_m / plot_columns);

  std::vector<std::string> grid(rows, std::string(plot_columns, ' '));
  for (const PlotPoint& point : points) {
    const int level = cell_at(point.height_m / top_m, rows * marks);
    char& cell = grid[rows - 1 - level / marks][cell_at(point.distance_m / length_m, plot_columns)];
    const char mark = row_marks[level % marks];
    // A path that crosses more than one level of a cell is drawn through its middle.
    cell = cell == ' ' || cell == mark ? mark : row_marks[1];
  }
  grid.back()[cell_at(points.back().distance_m / length_m, plot_columns)] = 'o';

  std::string plot;
  std::string label = fmt::format("{:.0f} ft", height_m / physics::units::foot);
  for (std::string& row : grid) {
    row.erase(row.find_last_not_of(' ') + 1);
    plot += fmt::format("{:>8} |{}\n", std::exchange(label, ""), row);
  }
  const std::string end = length_m < putting_range_m ? fmt::format(" {:.0f} ft", length_m / physics::units::foot)
                                                     : fmt::format(" {:.0f} yd", length_m / physics::units::yard);
  return plot + fmt::format("{:>8} +{:->{}}\n", "", end, plot_columns);
}

}  // namespace loftwire::cli
