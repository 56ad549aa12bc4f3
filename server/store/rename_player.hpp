#pragma once

#include <string>

#include "server/store/player_activities.hpp"

namespace loftwire::server {

/// Gives all that is stored under one name to another, in one transaction. If that is a player already, the two are
/// merged. Returns how many shots the first had. Throws an Error if there is no such player.
std::int64_t rename_player(Store& store, CourseLibrary& courses, const std::string& from, const std::string& to,
                           InPlay in_play);

}  // namespace loftwire::server
