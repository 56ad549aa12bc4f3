#pragma once

#include "base/json_writer.hpp"
#include "golf/game/game.hpp"
#include "protocol/json/bay.hpp"

namespace loftwire::protocol {

/// What the body leaves out stays as in `defaults`. Throws InputError.
golf::GamePlan read_game_plan(const Json& body, golf::GamePlan defaults, formats::Balls balls);

/// Its members, into an open object.
void add_game(JsonWriter& out, const golf::Game& game);

}  // namespace loftwire::protocol
