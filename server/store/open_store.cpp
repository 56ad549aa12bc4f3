#include "server/store/open_store.hpp"

#include <array>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire::server {
namespace {

namespace fs = std::filesystem;

constexpr std::int64_t application_id = 0x4c6f6674;  // "Loft"
/// A larger file is not read through at every start. SQLite still reports damage in each page that it reads.
constexpr std::uintmax_t fully_checked_bytes = std::uintmax_t{8} * 1024 * 1024;

[[noreturn]] void refuse_store(const fs::path& file, std::string_view why) {
  throw std::runtime_error(fmt::format("{} {}. It was left as it is.", printable(file.string(), 4096), why));
}

/// The file's version, which is 0 for a new one.
std::int64_t checked_version(sqlite::Database& store, const fs::path& file, std::size_t newest) {
  // One statement, so that another process cannot make the store between the three.
  sqlite::Rows header = store.query(
      "SELECT (SELECT count(*) FROM sqlite_master), application_id, user_version "
      "FROM pragma_application_id, pragma_user_version");
  header.next();
  if (header.integer() == 0) return 0;
  if (header.integer() != application_id) refuse_store(file, "is not a Loftwire store: move it, or use --data-dir");
  const std::int64_t version = header.integer();
  if (version < 1 || std::cmp_greater(version, newest)) {
    refuse_store(file, fmt::format("is of version {}, from a newer Loftwire; this one reads up to {}. "
                                   "Upgrade Loftwire, or use another --data-dir",
                                   version, newest));
  }
  if (fs::file_size(file) <= fully_checked_bytes) {
    sqlite::Rows verdict = store.query("PRAGMA quick_check(1)");
    if (!verdict.next() || verdict.bytes() != "ok") throw sqlite::Error("it fails SQLite's check", true);
  }
  return version;
}

void migrate(sqlite::Database& store, std::span<const std::string_view> steps) {
  store.transact([&] {
    for (auto version = *store.integer("PRAGMA user_version"); version < std::ssize(steps); ++version) {
      store.script(std::string(steps[version]));
    }
    store.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, steps.size()));
  });
}

}  // namespace

void make_data_folder(const fs::path& folder) {
  std::error_code error;
  if (fs::create_directories(folder, error)) fs::permissions(folder, fs::perms::owner_all, error);
  if (error) {
    throw std::runtime_error(fmt::format("cannot make the data folder {}: {}. Choose another with --data-dir",
                                         printable(folder.string()), error.message()));
  }
}

fs::path store_file(const fs::path& folder) { return folder / "shots.db"; }

sqlite::Database open_store(const fs::path& folder, std::span<const std::string_view> steps) {
  make_data_folder(folder);
  const fs::path file = store_file(folder);
  try {
    sqlite::Database store(file);
    const std::int64_t version = checked_version(store, file, steps.size());
    // A commit reaches the system, and so survives the process, without waiting for the disk.
    store.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 16777216");
    if (version < std::ssize(steps)) {
      const std::string copy = fmt::format("{}.version-{}", file.string(), version);
      if (version > 0 && !fs::exists(copy)) store.run("VACUUM INTO ?", {copy});
      migrate(store, steps);
    }
    store.allow_checkpoint_on_close();
    return store;
  } catch (const sqlite::Error& error) {
    if (!error.damaged()) refuse_store(file, fmt::format("cannot be opened: {}", error.what()));
    refuse_store(file, fmt::format("is damaged ({}). Put a backup in its place, or move it away to start afresh; "
                                   "`sqlite3 FILE .recover` may save its shots",
                                   error.what()));
  }
}

}  // namespace loftwire::server
