#pragma once

#include <string>

#include "physics/terrain/landscape.hpp"
#include "protocol/json/form.hpp"

namespace loftwire::protocol {

/// Adds a place on the map, spelled [x, z].
Form& add_point(Form& form, std::string key, physics::Point& point);

/// Adds `terrain`, `areas` and `cups`, each after `prefix`. A heightmap's file is named but not opened.
void add_landscape_fields(Form& form, const std::string& prefix, physics::LandscapePlan& plan);

}  // namespace loftwire::protocol
