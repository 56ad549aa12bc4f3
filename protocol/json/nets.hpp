#pragma once

#include <span>
#include <string>
#include <vector>

#include "physics/net/net.hpp"
#include "protocol/json/form.hpp"
#include "protocol/json/writer.hpp"

namespace loftwire::protocol {

void add_nets(Form& form, const std::string& key, std::vector<physics::Net>& nets);
/// As `add_nets` reads them.
void write_nets(JsonWriter& out, std::span<const physics::Net> nets);
/// The cloths that those nets come to on this ground, for a display to draw.
void write_panels(JsonWriter& out, std::span<const physics::Net> nets, const physics::Terrain& terrain);

}  // namespace loftwire::protocol
