#pragma once

#include <string>
#include <vector>

#include "base/json_binder.hpp"
#include "golf/course/planter.hpp"

/// Trees, woods and buildings as course files and edits spell them.
namespace loftwire::formats {

JsonBinder& add_trees(JsonBinder& binder, const std::string& key, std::vector<physics::Tree>& trees);
JsonBinder& add_buildings(JsonBinder& binder, std::vector<physics::Building>& buildings);

/// Adds the keys of a wood, apart from its shape.
void add_wood_fields(JsonBinder& binder, golf::Wood& wood);

}  // namespace loftwire::formats
