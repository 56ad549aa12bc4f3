#pragma once

#include <string>
#include <string_view>

#include "physics/terrain/terrain_plan.hpp"

namespace loftwire::formats {

/// The grey levels of a PNG file of any depth, scaled to 16 bits with no gamma. Colour is turned to grey and
/// transparency is dropped. Throws InputError if it is no PNG, is damaged, or is past `limits::max_grid_pixels`.
physics::HeightGrid read_height_png(std::string_view bytes);

/// A 16-bit grey PNG file that reads back as the same grid.
std::string height_png(const physics::HeightGrid& grid);

}  // namespace loftwire::formats
