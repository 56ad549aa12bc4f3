#include "formats/svg/accuracy_chart.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

namespace loftwire::formats::svg {
namespace {

std::vector<Point> comparison_dots(std::span<const analysis::Comparison> shots, double unit_size) {
  std::vector<Point> dots(std::min(shots.size(), max_dots_per_set));
  for (std::size_t dot = 0; dot < dots.size(); ++dot) {
    const analysis::Comparison& shot = shots[dot * shots.size() / dots.size()];
    dots[dot] = {shot.reference / unit_size, shot.predicted / unit_size};
  }
  return dots;
}

Panel measure_panel(std::span<const NamedAccuracy> sets, const analysis::MeasureInfo& each) {
  Panel panel{.title = std::string(each.label),
              .x = {.label = fmt::format("Reference, {}", each.unit)},
              .y = {.label = fmt::format("Predicted, {}", each.unit)},
              .diagonal = true};
  double shots = 0;
  double sum_of_sizes = 0;
  for (std::size_t index = 0; const auto& [name, accuracy] : sets) {
    const Colour colour = palette.at(index++);
    const analysis::ErrorSummary errors = accuracy.errors(each.measure);
    if (errors.count == 0) continue;
    shots += static_cast<double>(errors.count);
    sum_of_sizes += static_cast<double>(errors.count) * errors.mean_absolute;
    panel.series.push_back(
        {name, Mark::dots, colour, comparison_dots(accuracy.comparisons(each.measure), each.unit_size)});
  }
  // A small set would be lost under a large one.
  std::ranges::stable_sort(panel.series, std::greater{}, [](const Series& series) { return series.points.size(); });
  if (shots > 0) panel.note = fmt::format("mean error {:.2f} {}", sum_of_sizes / shots / each.unit_size, each.unit);
  return panel;
}

}  // namespace

Chart accuracy_chart(std::span<const NamedAccuracy> sets, const std::string& subtitle) {
  Chart chart{.title = "Predicted against reference", .subtitle = subtitle, .panel_width = 380, .panel_height = 400};
  for (const analysis::MeasureInfo& each : analysis::measures) {
    Panel panel = measure_panel(sets, each);
    if (!panel.series.empty()) chart.panels.push_back(std::move(panel));
  }
  const auto panels = static_cast<int>(chart.panels.size());
  chart.columns = panels == 4 ? 2 : std::clamp(panels, 1, 3);
  return chart;
}

}  // namespace loftwire::formats::svg
