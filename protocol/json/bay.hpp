#pragma once

#include <memory>
#include <span>

#include "play/bay.hpp"
#include "protocol/json/form.hpp"
#include "protocol/json/writer.hpp"

namespace loftwire::protocol {

/// The balls that a request may choose from, by name. A request can never name a file.
using Balls = std::span<const std::shared_ptr<const physics::BallProfile>>;

/// Reads a request's body through `form`, with `conditions` as further fields. They may stand at the top, as in
/// settings, or inside "conditions", as in summaries. Throws InputError.
void read_with_conditions(Form form, physics::Conditions& conditions, Balls balls, const Json& body);

/// `setup` with the changes that `body` asks for. Throws InputError.
play::BaySetup changed_setup(play::BaySetup setup, Balls balls, const Json& body);

/// All of a setup, as the body of a PATCH.
Json setup_values(play::BaySetup setup);

/// The body that `changed_setup` would need to make `setup` of `base`.
Json setup_changes(const play::BaySetup& base, const play::BaySetup& setup);

/// Adds a field that takes a club's code, or a club as golfers write it.
void add_club(Form& form, std::string key, play::Club& club);

/// Adds the members of a `bay` message to an open object.
void add_bay_state(JsonWriter& out, const play::Bay& bay);

/// One object: the bay's state, its `id` and its `last_shot`.
void write_bay(JsonWriter& out, const play::Bay& bay);

}  // namespace loftwire::protocol
