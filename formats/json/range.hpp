#pragma once

#include <functional>
#include <span>
#include <string>

#include "base/json_writer.hpp"
#include "physics/terrain/landscape.hpp"

namespace loftwire::formats {

/// Where a display is told the height of the ground. Columns run along x and rows along z.
struct GridLayout {
  physics::Point origin;
  double step_m = 0;
  int columns = 0;
  int rows = 0;
  int decimals = 2;
};

/// Level ground is written as null.
void write_height_grid(JsonWriter& out, const physics::Terrain& terrain, const GridLayout& grid);
void write_height_grid(JsonWriter& out, const GridLayout& grid, const std::function<double(physics::Point)>& height_at);
void write_point(JsonWriter& out, physics::Point point);

/// What a display needs to draw the range: the ground as a grid of heights, and the areas, cups and targets on it.
std::string range_document(const physics::Landscape& landscape, std::span<const physics::Circle> targets);

}  // namespace loftwire::formats
