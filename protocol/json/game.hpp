#pragma once

#include "play/game/game.hpp"
#include "protocol/json/bay.hpp"
#include "protocol/json/writer.hpp"

namespace loftwire::protocol {

/// What the body leaves out stays as in `defaults`. Throws InputError.
play::GamePlan read_game_plan(const Json& body, play::GamePlan defaults, Balls balls);

/// Its members, into an open object.
void add_game(JsonWriter& out, const play::Game& game);

}  // namespace loftwire::protocol
