#pragma once

#include <span>
#include <string>

#include "physics/terrain/landscape.hpp"

namespace loftwire::protocol {

/// What a display needs to draw the range: the ground as a grid of heights, and the areas, cups and targets on it.
std::string range_document(const physics::Landscape& landscape, std::span<const physics::Circle> targets);

}  // namespace loftwire::protocol
