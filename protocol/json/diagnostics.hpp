#pragma once

#include "base/json_writer.hpp"
#include "physics/diagnostics.hpp"

namespace loftwire::protocol {

/// One object. Its `first_impact` is null for a shot that has none.
void write_diagnostics(JsonWriter& out, const physics::Diagnostics& diagnostics);

}  // namespace loftwire::protocol
