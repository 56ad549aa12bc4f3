#pragma once

#include "base/json_binder.hpp"
#include "base/json_writer.hpp"
#include "golf/player.hpp"

namespace loftwire::protocol {

/// Binds a player's name. It is tidied, and may be empty.
JsonBinder& add_player_name(JsonBinder& binder, const std::string& key, std::string& name);

/// Binds hand, tee and bag, which a request and the store spell alike.
JsonBinder profile_binder(golf::Player& player);

std::string profile_document(const golf::PlayerSummary& summary);

void write_own_clubs(JsonWriter& out, const std::vector<golf::OwnClub>& bag);

}  // namespace loftwire::protocol
