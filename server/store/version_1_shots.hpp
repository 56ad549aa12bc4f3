#pragma once

#include "server/store/store.hpp"

namespace loftwire::server {

/// Finishes the upgrade of a version 1 store, unless that has been done. Each name becomes a player, spellings of one
/// name become that with the most shots, sessions part by player, and imported shots get the keys of their rows.
void adopt_version_1_shots(Store& store);

}  // namespace loftwire::server
