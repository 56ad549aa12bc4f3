#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

/// Charts as SVG files that stand alone. Any text may be passed in: it is escaped, and cut if it is long.
namespace loftwire::formats::svg {

/// 0xRRGGBB
using Colour = std::uint32_t;

/// Colours that can be told apart on white, the clearest first.
inline constexpr auto palette = std::to_array<Colour>(
    {0x2563eb, 0xea580c, 0x059669, 0x7c3aed, 0xdb2777, 0xca8a04, 0x0891b2, 0x1e293b, 0x65a30d, 0xb91c1c,
     0x93c5fd, 0xfdba74, 0x6ee7b7, 0xf9a8d4, 0xc4b5fd, 0x78350f, 0x134e4a, 0x94a3b8, 0xd946ef, 0x1e3a8a});

struct Point {
  double x = 0;
  double y = 0;
};

enum class Mark : std::uint8_t {
  line,
  dashes,
  area,   ///< A line, tinted down to the foot of the panel.
  dots,   ///< Smaller and fainter the more there are.
  rings,  ///< For picking out a few points.
};

struct Series {
  std::string label;  ///< For the legend, which shows each label and colour once. May be empty.
  Mark mark = Mark::line;
  Colour colour = palette[0];
  std::vector<Point> points;  ///< Those that are not finite are left out.
};

/// An axis covers its panel's points, and ends on round numbers.
struct Axis {
  std::string label;
  double min_span = 1;    ///< Above 0. It keeps a flat series from being magnified into noise.
  bool reversed = false;  ///< Values grow leftwards or downwards.
};

struct Panel {
  std::string title;
  std::string note;  ///< At the right of the title.
  Axis x;
  Axis y;
  std::vector<Series> series;  ///< Later ones are drawn over earlier ones.
  bool diagonal = false;       ///< Both axes cover the same values, and the line y = x is drawn.
};

/// Panels in rows, under one title and legend.
struct Chart {
  std::string title;
  std::string subtitle;
  std::vector<Panel> panels;
  int columns = 1;
  int panel_width = 960;  ///< In pixels, with its labels.
  int panel_height = 340;
};

std::string render(const Chart& chart);

}  // namespace loftwire::formats::svg
