#pragma once

#include <filesystem>
#include <functional>

#include "server/store/store.hpp"

/// Keeps an import from filling the disk, and gives back the space of one that did not finish.
///
/// Deleting rows takes room in the write-ahead log, so on a disk that is quite full they could never be deleted. An
/// import therefore stops while there is still room, and holds a reserve file in case something else takes that room.
namespace loftwire::server {

/// Whoever adds or discards an import's rows holds a lock on this file.
std::filesystem::path import_lock_file(const std::filesystem::path& folder);

/// Makes the reserve file unless it exists. Throws an Error if the disk is too full for the import to go on.
void require_room_for_import(const std::filesystem::path& folder);
void release_import_reserve(const std::filesystem::path& folder);

/// Deletes the rows that no import has published and shrinks the file, in commits that are short enough to let live
/// shots through. The caller holds the import lock. Returns false if `should_stop` ended it early.
bool discard_unpublished_rows(Store& store, const std::filesystem::path& folder,
                              const std::function<bool()>& should_stop);

/// Does the same for an import that was killed, and nothing if another is running. A failure is logged.
/// Returns false if rows are left that a later call could discard.
bool clear_abandoned_import(Store& store, const std::filesystem::path& folder,
                            const std::function<bool()>& should_stop);

}  // namespace loftwire::server
