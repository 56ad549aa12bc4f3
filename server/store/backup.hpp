#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>

/// Makes and restores backups. Each function throws std::runtime_error, with a message for the user.
namespace loftwire::server {

class ShotIds;

/// Copies the store of a data folder to a new file, even while a server runs. The store is not migrated or changed.
void back_up_store(const std::filesystem::path& folder, const std::filesystem::path& backup);

/// Reads a file through, and throws unless it is a whole backup that this version can restore.
void verify_backup(const std::filesystem::path& backup);

/// A time in UTC as a part of a file's name, such as 2026-05-14-183000.
std::string time_for_file_name(std::chrono::system_clock::time_point time);

struct RestoreReport {
  std::int64_t shots = 0;
  std::filesystem::path old_store;  ///< The folder that now holds the replaced files. It is empty if there were none.
};

/// Checks a backup and makes a copy of it the store of a data folder. No id that the folder has given to a shot is
/// given again. It is refused while a server or an import uses the folder. A server that has closed its store can
/// restore without letting the folder go, by passing its `held_ids`.
///
/// The copy is prepared in the folder `restoring`, and gets the name `ready.db` when it is complete. Before that moment
/// the old store is untouched, and after it the restore counts as done: whoever opens the store next completes it.
RestoreReport restore_store(const std::filesystem::path& folder, const std::filesystem::path& backup,
                            ShotIds* held_ids = nullptr);

/// Completes or clears away a restore that was killed, and refuses if one is still running.
void finish_interrupted_restore(const std::filesystem::path& folder);

}  // namespace loftwire::server
