#include "server/store/store_files.hpp"

#include <thread>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "server/platform/files.hpp"
#include "server/store/damage.hpp"

namespace loftwire::server {

namespace fs = std::filesystem;

fs::path store_file(const fs::path& folder) { return folder / "shots.db"; }

void refuse_store(const fs::path& file, std::string_view why) {
  throw std::runtime_error(fmt::format("{} {}. It was left as it is.", printable(file.string(), 4096), why));
}

void refuse_store(const fs::path& file, const sqlite::Error& error) {
  if (error.cause() != sqlite::Cause::damage) refuse_store(file, fmt::format("cannot be opened: {}", error.what()));
  throw DamagedStore(
      fmt::format("{} is damaged ({}). {}. With no backup, `sqlite3 shots.db .recover` may save its "
                  "shots, or you can move it away with its -wal and -shm files to start afresh. It was left as it is.",
                  printable(file.string(), 4096), error.what(), restore_advice));
}

std::int64_t checked_version(sqlite::Database& store, const fs::path& file, std::size_t newest) {
  // A larger file is not read through at every start. SQLite still reports damage in each page that it reads.
  constexpr std::uintmax_t fully_checked_bytes = std::uintmax_t{8} * 1024 * 1024;
  // This is one statement, so that another process cannot make the store between the three questions.
  sqlite::Rows header = store.query(
      "SELECT (SELECT count(*) FROM sqlite_master), application_id, user_version "
      "FROM pragma_application_id, pragma_user_version");
  header.next();
  if (header.integer() == 0) return 0;
  if (header.integer() != store_application_id)
    refuse_store(file, "is not a Loftwire store: move it, or use --data-dir");
  const std::int64_t version = header.integer();
  if (version < 1 || std::cmp_greater(version, newest)) {
    refuse_store(file, fmt::format("is of version {}, from a newer Loftwire; this one reads up to {}. "
                                   "Upgrade Loftwire, or use another --data-dir",
                                   version, newest));
  }
  if (platform::present_size(file) <= fully_checked_bytes) {
    sqlite::Rows verdict = store.query("PRAGMA quick_check(1)");
    if (!verdict.next() || verdict.bytes() != "ok")
      throw sqlite::Error("it fails SQLite's check", sqlite::Cause::damage);
  }
  return version;
}

sqlite::Database open_unchanged(const fs::path& file) {
  // SQLite would make a missing file, and would delete the log of an empty one.
  if (!fs::is_regular_file(file) || platform::present_size(file) == 0)
    throw sqlite::Error("it is empty", sqlite::Cause::damage);
  const bool has_log = fs::exists(file.string() + "-wal");
  sqlite::Database store(file);
  // Reading makes an empty log if there is none, and only a checkpoint on closing removes that again.
  if (!has_log) store.allow_checkpoint_on_close();
  return store;
}

void move_file(const fs::path& from, const fs::path& to) {
  std::error_code error;
  for (int tries = 0; tries < 20; ++tries, std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
    fs::rename(from, to, error);
    if (!error) return;
  }
  throw std::runtime_error(fmt::format("cannot move {}: {}. Another program may have it open",
                                       printable(from.string(), 4096), error.message()));
}

void write_copy(sqlite::Database& store, const fs::path& copy) {
  const std::string draft = fs::absolute(copy).string() + ".part";
  const auto remove_draft = [&] {
    std::error_code ignored;
    for (const std::string& file : {draft, draft + "-journal"}) fs::remove(file, ignored);
  };
  remove_draft();
  try {
    store.query("VACUUM INTO ?", {draft}).next();  // It only reads the store, so it holds up no writer.
  } catch (const sqlite::Error&) {
    remove_draft();
    throw;
  }
  platform::sync_to_disk(draft);
  move_file(draft, copy);
  platform::sync_to_disk(fs::absolute(copy).parent_path());
}

}  // namespace loftwire::server
