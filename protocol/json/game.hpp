#pragma once

#include <string>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "formats/json/conditions.hpp"
#include "golf/game/game_log.hpp"

namespace loftwire::protocol {

/// Throws InputError.
golf::GameRequest read_game_request(const Json& body, formats::Balls balls);

/// Adds a game's members to an open object.
void add_game(JsonWriter& out, const golf::GameView& view);
std::string game_document(const golf::GameView& view);

/// A game's plan as the store keeps it, without its conditions. Reading it back may throw InputError.
Json saved_game_plan(golf::GamePlan plan);
golf::GamePlan restored_game_plan(const Json& saved);

/// An event as the store keeps it. Reading it back may throw InputError.
Json saved_game_event(golf::GameEvent event);
golf::GameEvent restored_game_event(const Json& saved);

}  // namespace loftwire::protocol
