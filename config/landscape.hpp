#pragma once

#include <memory>

#include "physics/terrain/landscape.hpp"

namespace loftwire::config {

/// Builds the landscape that the `ground` settings describe, reading its heightmap if it has one.
/// Throws InputError if that file cannot be used, or the terrain is steeper than the physics accepts.
std::shared_ptr<const physics::Landscape> load_landscape(physics::LandscapePlan plan);

}  // namespace loftwire::config
