#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "physics/terrain/terrain_plan.hpp"

namespace loftwire::formats {

/// The grey levels of a PNG file of any depth, scaled to 16 bits with no gamma. Colour is turned to grey and
/// transparency is dropped. Throws InputError if it is no PNG, is damaged, or is past `limits::max_grid_pixels`.
physics::HeightGrid read_height_png(std::string_view bytes);

struct ColourPicture {
  int columns = 0;
  int rows = 0;
  std::vector<std::uint8_t> bytes;  ///< Red, green and blue for each pixel, row by row.
};

/// The colours of a PNG file exactly as it holds them, with no gamma. Throws InputError as the above does.
ColourPicture read_colour_png(std::string_view bytes, int max_side);

/// A 16-bit grey PNG file that reads back as the same grid.
std::string height_png(const physics::HeightGrid& grid);

}  // namespace loftwire::formats
