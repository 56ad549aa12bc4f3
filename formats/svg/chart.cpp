#include "formats/svg/chart.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "formats/svg/canvas.hpp"
#include "formats/svg/scale.hpp"

namespace loftwire::formats::svg {
namespace {

constexpr double page_margin = 24;
constexpr double min_content_width = 640;

/// A rectangle in pixels.
struct Box {
  double left;
  double top;
  double right;
  double bottom;
};

bool is_finite(const Point& point) { return std::isfinite(point.x) && std::isfinite(point.y); }

Scale scale_of(const Panel& panel, const Axis& axis, double Point::*coordinate, double steps) {
  Extent extent;
  for (const Series& series : panel.series) {
    for (const Point& point : series.points) {
      if (!is_finite(point)) continue;
      extent.include(point.*coordinate);
      if (panel.diagonal) {
        extent.include(point.x);
        extent.include(point.y);
      }
    }
  }
  return {extent.at_least(axis.min_span), std::max(steps, 2.0)};
}

/// Draws one panel, with its labels, inside a cell of the page.
class PanelPainter {
 public:
  PanelPainter(const Panel& panel, const Box& cell, Canvas& canvas)
      : panel_(panel),
        canvas_(canvas),
        plot_{cell.left + 52, cell.top + 38, cell.right - 16, cell.bottom - 50},
        x_(scale_of(panel, panel.x, &Point::x, (plot_.right - plot_.left) / 70)),
        y_(panel.diagonal ? x_ : scale_of(panel, panel.y, &Point::y, (plot_.bottom - plot_.top) / 45)) {}

  void paint() {
    paint_grid();
    paint_labels();
    if (panel_.diagonal) canvas_.rule(place({x_.low(), y_.low()}), place({x_.high(), y_.high()}), "guide");
    for (const Series& series : panel_.series) paint_series(series);
  }

 private:
  Point place(const Point& value) const {
    const double across = x_.share(value.x);
    const double up = y_.share(value.y);
    return {std::lerp(plot_.left, plot_.right, panel_.x.reversed ? 1 - across : across),
            std::lerp(plot_.bottom, plot_.top, panel_.y.reversed ? 1 - up : up)};
  }

  void paint_grid() {
    const auto style = [](const Tick& tick) { return tick.value == 0 ? "zero" : "grid"; };
    for (const Tick& tick : x_.ticks()) {
      const double x = place({tick.value, 0}).x;
      canvas_.rule({x, plot_.top}, {x, plot_.bottom}, style(tick));
      canvas_.text({x, plot_.bottom + 17}, tick.label, "tick middle");
    }
    for (const Tick& tick : y_.ticks()) {
      const double y = place({0, tick.value}).y;
      canvas_.rule({plot_.left, y}, {plot_.right, y}, style(tick));
      canvas_.text({plot_.left - 8, y + 4}, tick.label, "tick end");
    }
  }

  void paint_labels() {
    canvas_.text({plot_.left, plot_.top - 12}, panel_.title, "heading");
    canvas_.text({plot_.right, plot_.top - 12}, panel_.note, "end");
    canvas_.text({(plot_.left + plot_.right) / 2, plot_.bottom + 36}, panel_.x.label, "middle");
    canvas_.upright_text({plot_.left - 41, (plot_.top + plot_.bottom) / 2}, panel_.y.label, "middle");
  }

  void paint_series(const Series& series) {
    std::vector<Point> pixels;
    for (const Point& point : series.points) {
      if (is_finite(point)) pixels.push_back(place(point));
    }
    canvas_.marks(pixels, series.mark, series.colour, plot_.bottom);
  }

  const Panel& panel_;
  Canvas& canvas_;
  Box plot_;
  Scale x_;
  Scale y_;
};

void paint_swatch(const Series& series, Point left, Canvas& canvas) {
  const bool single = series.mark == Mark::dots || series.mark == Mark::rings;
  const auto points = single ? std::vector<Point>{{left.x + 10, left.y}} : std::vector{left, {left.x + 15, left.y}};
  canvas.marks(points, series.mark, series.colour, left.y + 6);
}

/// Lays the legend out in rows below `top`, and returns where it ends.
double paint_legend(const Chart& chart, double top, double right, Canvas& canvas) {
  constexpr double row_height = 22;
  constexpr double letter_width = 6.8;  // A generous mean, since the viewer picks the font.
  constexpr std::size_t max_label_bytes = 48;
  std::set<std::pair<std::string_view, Colour>> shown;
  Point next{right, top};
  for (const Panel& panel : chart.panels) {
    for (const Series& series : panel.series) {
      if (series.label.empty() || !shown.emplace(series.label, series.colour).second) continue;
      const std::string label = printable(series.label, max_label_bytes);
      const double width = 40 + letter_width * static_cast<double>(label.size());
      if (next.x + width > right) next = {page_margin, next.y + row_height};
      paint_swatch(series, {next.x, next.y - 4}, canvas);
      canvas.text({next.x + 21, next.y}, label, "legend");
      next.x += width;
    }
  }
  return next.y;
}

}  // namespace

std::string render(const Chart& chart) {
  const double right = page_margin + std::max<double>(chart.columns * chart.panel_width, min_content_width);
  Canvas canvas;
  canvas.text({page_margin, 40}, chart.title, "title");
  canvas.text({page_margin, 62}, chart.subtitle, "subtitle");
  const double top = paint_legend(chart, 66, right, canvas) + 8;

  double bottom = top;
  for (int index = 0; const Panel& panel : chart.panels) {
    const int row = index / chart.columns;
    const int column = index++ % chart.columns;
    const double left = page_margin + column * chart.panel_width;
    bottom = top + (row + 1) * chart.panel_height;
    PanelPainter(panel, {left, bottom - chart.panel_height, left + chart.panel_width, bottom}, canvas).paint();
  }
  return canvas.document(chart.title, right + page_margin, bottom + page_margin / 2);
}

}  // namespace loftwire::formats::svg
