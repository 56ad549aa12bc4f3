#pragma once

#include "golf/bay.hpp"
#include "server/core/player_registry.hpp"

namespace loftwire::server {

/// Adds to a bay's changes what follows from them: a new player brings their hand and leaves the last one's ball and
/// tags behind, and a club's label decides its kind. Throws InputError for a label that is not in the player's bag.
golf::SetupChanges with_consequences(const golf::SetupChanges& changes, const golf::Bay& bay,
                                     const std::string& own_player, const PlayerRegistry& players);

}  // namespace loftwire::server
