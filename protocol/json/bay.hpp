#pragma once

#include "base/json_writer.hpp"
#include "golf/bay.hpp"

namespace loftwire::protocol {

/// Adds the members of a `bay` message to an open object.
void add_bay_state(JsonWriter& out, const golf::Bay& bay);

/// One object: the bay's state, its `id` and its `last_shot`.
void write_bay(JsonWriter& out, const golf::Bay& bay);

}  // namespace loftwire::protocol
