#include "server/store/import_space.hpp"

#include <fstream>
#include <thread>

#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "server/platform/files.hpp"

namespace loftwire::server {
namespace {

/// The reserve covers what an import writes between two checkpoints, and one commit of deletions. An import leaves as
/// much again free for live shots.
constexpr std::size_t import_reserve_bytes = std::size_t{4} * 1024 * 1024;

std::filesystem::path import_reserve_file(const std::filesystem::path& folder) { return folder / "import.reserve"; }

bool has_unpublished_rows(sqlite::Database& database) {
  return database.integer("SELECT id FROM shots WHERE id > (SELECT visible_through FROM imports)").has_value();
}

/// A store without incremental vacuuming cannot shrink, but it uses its free pages again.
bool can_shrink(sqlite::Database& database) {
  constexpr std::int64_t incremental = 2;
  return database.integer("PRAGMA auto_vacuum") == incremental && database.integer("PRAGMA freelist_count") > 0;
}

void checkpoint_if_possible(sqlite::Database& database) {
  try {
    database.checkpoint();
  } catch (const sqlite::Error& error) {
    // The log's pages may not fit in the file until more rows have gone.
    if (error.cause() != sqlite::Cause::system) throw;
  }
}

}  // namespace

std::filesystem::path import_lock_file(const std::filesystem::path& folder) { return folder / "import.lock"; }

void require_room_for_import(const std::filesystem::path& folder) {
  const std::filesystem::path reserve = import_reserve_file(folder);
  const bool reserved = std::filesystem::exists(reserve);
  std::error_code unknown;  // A file system that will not tell its free space reports the largest number.
  bool has_room = std::filesystem::space(folder, unknown).available >= (reserved ? 1 : 2) * import_reserve_bytes;
  if (has_room && !reserved) {
    std::ofstream file(reserve, std::ios::binary);
    has_room = static_cast<bool>(file << std::string(import_reserve_bytes, ' ') << std::flush);
  }
  if (!has_room) throw Error(ErrorKind::busy, "the disk is too full for this import, so none of it was kept");
}

void release_import_reserve(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::remove(import_reserve_file(folder), ignored);
}

bool discard_unpublished_rows(Store& store, const std::filesystem::path& folder,
                              const std::function<bool()>& should_stop) {
  sqlite::Database& database = store.database();
  release_import_reserve(folder);
  if (!has_unpublished_rows(database)) return true;
  store.forget_ids();
  while (has_unpublished_rows(database) || can_shrink(database)) {
    if (should_stop()) return false;
    checkpoint_if_possible(database);
    // The newest rows lie at the end of the file, so taking them first lets it shrink from the first commit on.
    database.transact([&] {
      database.script(
          "DELETE FROM shots WHERE id IN "
          "(SELECT id FROM shots WHERE id > (SELECT visible_through FROM imports) ORDER BY id DESC LIMIT 200); "
          "PRAGMA incremental_vacuum(200)");
    });
    std::this_thread::sleep_for(std::chrono::milliseconds(1));  // This lets a live shot take the write lock.
  }
  database.checkpoint_and_truncate();
  return true;
}

bool clear_abandoned_import(Store& store, const std::filesystem::path& folder,
                            const std::function<bool()>& should_stop) {
  try {
    if (!has_unpublished_rows(store.database()) && !std::filesystem::exists(import_reserve_file(folder))) return true;
    const auto lock = platform::LockedFile::try_lock(import_lock_file(folder));
    if (!lock) return true;
    spdlog::info("clearing away an import that did not finish");
    return discard_unpublished_rows(store, folder, should_stop);
  } catch (const std::runtime_error& error) {
    spdlog::error("an unfinished import could not be cleared away: {}", error.what());
    return false;
  }
}

}  // namespace loftwire::server
