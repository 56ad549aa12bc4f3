#include "server/store/open_store.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/text.hpp"
#include "server/platform/files.hpp"
#include "server/store/backup.hpp"
#include "server/store/start_heights.hpp"

namespace loftwire::server {
namespace {

namespace fs = std::filesystem;

/// A copy that is there already may be incomplete or out of date, so it is replaced. The caller holds the write lock,
/// which keeps the copy exact. A connection cannot copy inside its own transaction, so this opens another.
void keep_copy_of_version(const fs::path& file, std::int64_t version) {
  try {
    sqlite::Database reader = open_unchanged(file);
    write_copy(reader, fmt::format("{}.version-{}", file.string(), version));
  } catch (const sqlite::Error& error) {
    if (error.cause() != sqlite::Cause::system) throw;
    throw sqlite::Error(fmt::format("upgrading it needs room for a copy beside it: {}", error.what()), error.cause());
  }
}

void migrate(sqlite::Database& store, const fs::path& file, std::span<const std::string_view> steps) {
  store.transact([&] {
    const std::int64_t found = store.integer("PRAGMA user_version").value();
    if (found >= std::ssize(steps)) return;  // Another process was first.
    if (found > 0) keep_copy_of_version(file, found);
    for (const std::string_view step : steps.subspan(found)) store.script(std::string(step));
    store.script(
        fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", store_application_id, steps.size()));
  });
}

/// A file can give space back to the disk only if it was made for that, and version 1 files were not.
void rebuild_to_allow_shrinking(sqlite::Database& store) {
  try {
    store.script("PRAGMA auto_vacuum = INCREMENTAL; VACUUM");
  } catch (const sqlite::Error& error) {
    // Without room to rebuild it, the store works all the same, and uses its free pages again instead of shrinking.
    if (error.cause() == sqlite::Cause::damage) throw;
    spdlog::warn("the store cannot shrink until a later start has room to rebuild it: {}", error.what());
  }
  store.checkpoint_and_truncate();
}

}  // namespace

void make_data_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) platform::keep_private(folder);
  if (error) {
    throw std::runtime_error(fmt::format("cannot make the data folder {}: {}. Choose another with --data-dir",
                                         printable(folder.string()), error.message()));
  }
}

sqlite::Database open_store(const fs::path& folder, std::span<const std::string_view> steps, OpenedBy opener) {
  make_data_folder(folder);
  finish_interrupted_restore(folder);
  const fs::path file = store_file(folder);
  try {
    sqlite::Database store(file);
    const std::int64_t version = checked_version(store, file, steps.size());
    if (version == 0) store.script("PRAGMA auto_vacuum = INCREMENTAL");
    // A commit reaches the system, and so survives the process, without waiting for the disk.
    store.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216");
    const bool is_older = version > 0 && version < std::ssize(steps);
    if (is_older && opener == OpenedBy::command && !platform::LockedFile::try_lock(folder / "server.lock")) {
      refuse_store(file, "is in use by an older Loftwire server. Restart the server as this version first");
    }
    if (version < std::ssize(steps)) migrate(store, file, steps);
    constexpr std::int64_t incremental = 2;
    if ((is_older || opener == OpenedBy::server) && store.integer("PRAGMA auto_vacuum") != incremental)
      rebuild_to_allow_shrinking(store);
    if (steps.size() > 1) fill_start_heights(store);
    store.allow_checkpoint_on_close();
    return store;
  } catch (const sqlite::Error& error) {
    refuse_store(file, error);
  }
}

}  // namespace loftwire::server
