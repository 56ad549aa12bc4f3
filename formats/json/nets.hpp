#pragma once

#include <span>
#include <string>
#include <vector>

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "physics/net/net.hpp"

namespace loftwire::formats {

void add_nets(JsonBinder& binder, const std::string& key, std::vector<physics::Net>& nets);
/// As `add_nets` reads them.
void write_nets(JsonWriter& out, std::span<const physics::Net> nets);
/// The cloths that those nets come to on this ground, for a display to draw.
void write_panels(JsonWriter& out, std::span<const physics::Net> nets, const physics::Terrain& terrain);

}  // namespace loftwire::formats
