#include "server/store/backup.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "server/platform/files.hpp"
#include "server/store/import_space.hpp"
#include "server/store/open_store.hpp"
#include "server/store/shot_ids.hpp"

namespace loftwire::server {
namespace {

namespace fs = std::filesystem;

std::string shown_path(const fs::path& path) { return printable(path.string(), 4096); }
fs::path restoring_folder(const fs::path& folder) { return folder / "restoring"; }
fs::path ready_store(const fs::path& folder) { return restoring_folder(folder) / "ready.db"; }

platform::LockedFile lock_or_refuse(const fs::path& file, std::string_view who, std::string_view advice) {
  std::optional<platform::LockedFile> lock = platform::LockedFile::try_lock(file);
  if (!lock) throw std::runtime_error(fmt::format("{} is using {}. {}", who, shown_path(file.parent_path()), advice));
  return std::move(*lock);
}

platform::LockedFile lock_for_restore(const fs::path& folder) {
  return lock_or_refuse(folder / "restore.lock", "`loftwire restore`", "Try again when it has ended");
}

/// Returns a new name such as replaced-2026-05-14-183000, in UTC.
fs::path name_for_old_store(const fs::path& folder) {
  const std::string time = time_for_file_name(std::chrono::system_clock::now());
  fs::path name = folder / ("replaced-" + time);
  for (int number = 2; fs::exists(name); ++number) name = folder / fmt::format("replaced-{}-{}", time, number);
  return name;
}

/// Puts a ready store in place, or clears away a draft. It can be killed and run again at any step.
/// Returns the folder that holds the old files, if there were any.
fs::path complete_restore(const fs::path& folder) {
  const fs::path work = restoring_folder(folder);
  const bool ready = fs::exists(ready_store(folder));
  bool has_old_files = false;
  for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
    const fs::path file = store_file(folder).string() + suffix;
    if (ready && fs::exists(file)) move_file(file, work / file.filename());
    has_old_files = has_old_files || fs::exists(work / file.filename());
  }
  if (ready) {
    // The old log must be gone from the folder before the new store arrives, even across a power cut.
    platform::sync_to_disk(work);
    platform::sync_to_disk(folder);
    move_file(ready_store(folder), store_file(folder));
  }
  fs::path old_store = has_old_files ? name_for_old_store(folder) : fs::path();
  if (has_old_files) {
    move_file(work, old_store);
  } else {
    fs::remove_all(work);
  }
  platform::sync_to_disk(folder);
  return old_store;
}

void check_backup(sqlite::Database& store, const fs::path& file) {
  if (store.integer("PRAGMA application_id") != store_application_id) refuse_store(file, "is not a Loftwire backup");
  checked_version(store, file, schema_steps().size());
  sqlite::Rows verdict = store.query("PRAGMA integrity_check(1)");
  if (!verdict.next() || verdict.bytes() != "ok") throw sqlite::Error("it fails SQLite's check", sqlite::Cause::damage);
}

/// The highest ids that a store has given.
struct LastIds {
  golf::ShotId played = 0;
  golf::ShotId imported = 0;
};

LastIds last_ids_in(sqlite::Database& store) {
  return {store.integer("SELECT max(id) FROM shots WHERE id < ?", {first_import_id}).value_or(0),
          store.integer("SELECT visible_through FROM imports").value_or(0)};
}

/// Returns nothing if the folder's store is missing or cannot be read.
std::optional<LastIds> last_ids_of_old_store(const fs::path& folder) {
  try {
    sqlite::Database store = open_unchanged(store_file(folder));
    return last_ids_in(store);
  } catch (const sqlite::Error&) {
    return std::nullopt;
  }
}

/// Makes the ids of new shots start above all that the folder has given, including those that the backup lacks.
void skip_used_ids(sqlite::Database& draft, const fs::path& folder, ShotIds& played_ids,
                   const platform::LockedFile& import_lock) {
  const std::optional<LastIds> old = last_ids_of_old_store(folder);
  // The mark of played ids lies outside the store, so this matters only where that file has been lost.
  played_ids.start_after(old ? old->played : 0);

  // Only the store knows its imported ids. If it cannot be read, the next ones start far above any that it can have
  // held. The lock file remembers where, in case the same backup is restored over another unreadable store.
  constexpr golf::ShotId more_than_a_store_holds = 1'000'000'000;
  const std::string mark = import_lock.read();
  golf::ShotId imported = 0;
  std::from_chars(mark.data(), mark.data() + mark.size(), imported);
  imported = std::max(imported, last_ids_in(draft).imported);
  imported = old ? std::max(imported, old->imported) : imported + more_than_a_store_holds;
  import_lock.overwrite(fmt::format("{:019}\n", imported));
  draft.transact([&] {
    // The backup may have been made during an import, and raising the mark would make those rows visible.
    draft.run("DELETE FROM shots WHERE id > (SELECT visible_through FROM imports)");
    draft.run("UPDATE imports SET visible_through = ?", {imported});
  });
}

/// Does all that can fail while the old store is still in place. Returns the number of shots in the backup.
std::int64_t prepare_restore(const fs::path& folder, const fs::path& backup, ShotIds& played_ids,
                             const platform::LockedFile& import_lock) {
  const fs::path draft_file = restoring_folder(folder) / "draft.db";
  std::int64_t shots = 0;
  try {
    sqlite::Database source = open_unchanged(backup);
    check_backup(source, backup);
    fs::create_directory(restoring_folder(folder));
    write_copy(source, draft_file);
    sqlite::Database draft(draft_file);
    draft.script("PRAGMA journal_mode = DELETE");  // The draft must be one file when it is renamed.
    skip_used_ids(draft, folder, played_ids, import_lock);
    shots = draft.integer("SELECT count(*) FROM shots WHERE deleted_ms IS NULL").value();
  } catch (const sqlite::Error& error) {
    fs::remove_all(restoring_folder(folder));
    const char* fault = error.cause() == sqlite::Cause::damage ? "is damaged or is no backup" : "cannot be restored";
    throw std::runtime_error(
        fmt::format("{} {} ({}). The store was left as it is.", shown_path(backup), fault, error.what()));
  }
  move_file(draft_file, ready_store(folder));
  platform::sync_to_disk(restoring_folder(folder));
  return shots;
}

}  // namespace

void back_up_store(const fs::path& folder, const fs::path& backup) {
  const fs::path file = store_file(folder);
  if (fs::exists(backup))
    throw std::runtime_error(shown_path(backup) + " exists already; a backup never replaces a file");
  if (fs::exists(ready_store(folder))) {
    throw std::runtime_error(
        fmt::format("a restore into {} has not finished. Start the server to complete it", shown_path(folder)));
  }
  if (!fs::exists(file)) throw std::runtime_error("there is no store in " + shown_path(folder));
  try {
    sqlite::Database store = open_unchanged(file);
    checked_version(store, file, schema_steps().size());
    write_copy(store, backup);
  } catch (const sqlite::Error& error) {
    if (error.cause() == sqlite::Cause::damage) refuse_store(file, error);
    throw std::runtime_error(fmt::format("the store cannot be copied to {}: {}", shown_path(backup), error.what()));
  }
}

void verify_backup(const fs::path& backup) {
  try {
    sqlite::Database store = open_unchanged(backup);
    check_backup(store, backup);
  } catch (const sqlite::Error& error) {
    throw std::runtime_error(fmt::format("it is damaged or is no backup ({})", error.what()));
  }
}

std::string time_for_file_name(std::chrono::system_clock::time_point time) {
  std::string text = iso_timestamp(time).substr(0, 19);
  std::erase(text, ':');
  std::ranges::replace(text, 'T', '-');
  return text;
}

RestoreReport restore_store(const fs::path& folder, const fs::path& backup, ShotIds* held_ids) {
  if (!fs::is_regular_file(backup)) throw std::runtime_error("there is no file " + shown_path(backup));
  if (std::error_code no_store; fs::equivalent(backup, store_file(folder), no_store)) {
    refuse_store(backup, "is the store itself. If you put a backup there, move it out again and restore it from there");
  }
  make_data_folder(folder);
  const platform::LockedFile restore_lock = lock_for_restore(folder);
  std::optional<ShotIds> own_ids;
  if (held_ids == nullptr) {
    // This lock is released at once, and serves only to word the refusal. ShotIds keeps servers out from then on.
    lock_or_refuse(folder / "server.lock", "a Loftwire server", "Stop it, and then restore");
    held_ids = &own_ids.emplace(folder);
  }
  const platform::LockedFile import_lock =
      lock_or_refuse(import_lock_file(folder), "an import", "Let it end, and then restore");

  complete_restore(folder);  // An earlier restore may have been killed.
  const std::int64_t shots = prepare_restore(folder, backup, *held_ids, import_lock);
  try {
    return {shots, complete_restore(folder)};
  } catch (const std::runtime_error&) {
    // If the old store could not be moved at all, a later start must not complete what is now reported as failed.
    if (fs::exists(store_file(folder)) && fs::exists(ready_store(folder))) fs::remove_all(restoring_folder(folder));
    throw;
  }
}

void finish_interrupted_restore(const fs::path& folder) {
  if (!fs::exists(restoring_folder(folder))) return;
  const platform::LockedFile lock = lock_for_restore(folder);
  complete_restore(folder);
}

}  // namespace loftwire::server
