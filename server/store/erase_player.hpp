#pragma once

#include <filesystem>
#include <string>

#include "server/platform/files.hpp"
#include "server/store/player_activities.hpp"

namespace loftwire::server {

/// Whoever erases a player holds this from the start. Throws a busy Error if an import is under way.
platform::LockedFile lock_out_imports(const std::filesystem::path& folder);

/// Removes a player's shots, cards, raw messages and name, and rewrites the store's files so that no byte of them
/// stays. Copies of the store that lie beside it are moved among the backups. Returns how many shots they had. Throws
/// an Error if there is no such player.
std::int64_t erase_player(Store& store, CourseLibrary& courses, const std::filesystem::path& folder,
                          const std::string& name, InPlay in_play);

/// Rewrites the files if an erasure has not got as far as that. Throws a busy Error if it still cannot.
void finish_erasure(Store& store, const std::filesystem::path& folder);

}  // namespace loftwire::server
