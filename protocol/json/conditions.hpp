#pragma once

#include "physics/conditions.hpp"
#include "protocol/json/form.hpp"
#include "protocol/json/writer.hpp"

namespace loftwire::protocol {

/// Adds the keys of `air`, `wind`, `ground` and `ball` that can differ from one shot to the next.
/// They are spelled the same in settings, in requests and in summaries.
void add_condition_fields(Form& form, physics::Conditions& conditions);

void write_conditions(JsonWriter& out, const physics::Conditions& conditions);

/// What a display needs to draw the ball, and the cups that it is played to.
void write_ball_size(JsonWriter& out, const physics::BallProfile& ball);

}  // namespace loftwire::protocol
