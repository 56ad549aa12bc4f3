#pragma once

#include <memory>
#include <span>

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "physics/conditions.hpp"

namespace loftwire::formats {

/// Adds the keys of `air`, `wind`, `ground` and `ball` that can differ from one shot to the next.
/// They are spelled the same in settings, in requests and in summaries.
void add_condition_fields(JsonBinder& binder, physics::Conditions& conditions);

void write_conditions(JsonWriter& out, const physics::Conditions& conditions);

/// What a display needs to draw the ball, and the cups that it is played to.
void write_ball_size(JsonWriter& out, const physics::BallProfile& ball);

/// The balls that a request may choose from, by name. A request can never name a file.
using Balls = std::span<const std::shared_ptr<const physics::BallProfile>>;

/// Reads a request's body through `binder`, with `conditions` as further fields. They may stand at the top, as in
/// settings, or inside "conditions", as in summaries. Returns the keys that were given. Throws InputError.
std::vector<std::string> read_with_conditions(JsonBinder binder, physics::Conditions& conditions, Balls balls,
                                              const Json& body);

}  // namespace loftwire::formats
