#pragma once

#include <string>

#include "physics/ground/surface.hpp"

namespace loftwire::formats {

/// A catalogue as config/data/surfaces.json holds it.
std::string surface_catalogue_text(const physics::SurfaceCatalogue& catalogue);

}  // namespace loftwire::formats
