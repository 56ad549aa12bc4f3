#pragma once

#include <span>
#include <string>
#include <string_view>

#include "formats/svg/chart.hpp"

namespace loftwire::formats::svg {

/// Writes the elements of an SVG file. Points are in pixels, from the top left.
/// A `style` is one or more of the classes in canvas.cpp.
class Canvas {
 public:
  void text(Point at, std::string_view words, std::string_view style);
  /// Reads from the bottom up.
  void upright_text(Point at, std::string_view words, std::string_view style);
  void rule(Point from, Point to, std::string_view style);
  /// An area reaches down to `foot`.
  void marks(std::span<const Point> points, Mark mark, Colour colour, double foot);

  /// In these three, `paint` is attributes of our own, and is not escaped. Rings within others are holes.
  void shape(const std::vector<std::vector<Point>>& rings, std::string_view paint);
  void lines(const std::vector<std::vector<Point>>& lines, std::string_view paint);
  void disc(Point centre, double radius, std::string_view paint);
  /// Until the window's end, points count from its corner, and nothing shows outside it.
  void begin_window(Point corner, Point size);
  void end_window() { body_ += "</svg>\n"; }

  /// The whole file.
  std::string document(std::string_view title, double width, double height) const;

 private:
  void circles(std::span<const Point> points, double radius, std::string_view attributes);

  std::string body_;
};

}  // namespace loftwire::formats::svg
