#pragma once

#include <vector>

#include "physics/terrain/landscape.hpp"

namespace loftwire::golf {

inline constexpr double fringe_m = 1.5;
inline constexpr double first_cut_m = 2.2;

/// Adds a fringe around each green unless the map has a fringe somewhere, and likewise a first cut around each fairway.
/// They take the place of longer grass only. `background` is the surface wherever no area lies.
std::vector<physics::Area> with_collars(std::vector<physics::Area> areas, physics::Surface background);

}  // namespace loftwire::golf
