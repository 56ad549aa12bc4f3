#pragma once

#include <span>
#include <string>
#include <string_view>

#include "protocol/svg/chart.hpp"

namespace loftwire::protocol::svg {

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

  /// The whole file.
  std::string document(std::string_view title, double width, double height) const;

 private:
  void circles(std::span<const Point> points, double radius, std::string_view attributes);

  std::string body_;
};

}  // namespace loftwire::protocol::svg
