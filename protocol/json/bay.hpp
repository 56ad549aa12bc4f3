#pragma once

#include <memory>
#include <span>

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "formats/json/conditions.hpp"
#include "golf/bay.hpp"

namespace loftwire::protocol {

/// `setup` with the changes that `body` asks for. Throws InputError.
golf::BaySetup changed_setup(golf::BaySetup setup, formats::Balls balls, const Json& body);

/// All of a setup, as the body of a PATCH.
Json setup_values(golf::BaySetup setup);

/// The body that `changed_setup` would need to make `setup` of `base`.
Json setup_changes(const golf::BaySetup& base, const golf::BaySetup& setup);

/// Adds the members of a `bay` message to an open object.
void add_bay_state(JsonWriter& out, const golf::Bay& bay);

/// One object: the bay's state, its `id` and its `last_shot`.
void write_bay(JsonWriter& out, const golf::Bay& bay);

}  // namespace loftwire::protocol
