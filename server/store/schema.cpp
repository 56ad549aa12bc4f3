#include "server/store/schema.hpp"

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

constexpr std::string_view version_1 = R"(
  CREATE TABLE parts (  -- ball profiles and landscapes, which many conditions share
    id INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, json TEXT NOT NULL, heights BLOB);
  CREATE TABLE conditions (
    id INTEGER PRIMARY KEY, json TEXT NOT NULL, ball INTEGER NOT NULL, landscape INTEGER NOT NULL,
    UNIQUE (json, ball, landscape));
  CREATE TABLE shots (
    id INTEGER PRIMARY KEY, time_ms INTEGER NOT NULL, session INTEGER NOT NULL,
    player TEXT NOT NULL, bay TEXT NOT NULL, club TEXT, excluded INTEGER NOT NULL,
    speed_mps REAL NOT NULL, vla_deg REAL NOT NULL, hla_deg REAL NOT NULL, spin_rpm REAL NOT NULL,
    axis_deg REAL NOT NULL, conditions INTEGER NOT NULL, wind_seed INTEGER NOT NULL,
    start_x REAL NOT NULL, start_z REAL NOT NULL, aim_deg REAL NOT NULL,
    hand TEXT NOT NULL, spin_estimated INTEGER NOT NULL, monitor_carry_m REAL, club_data TEXT,
    source TEXT NOT NULL, device TEXT NOT NULL, timed INTEGER NOT NULL,
    carry_m REAL, total_m REAL, apex_m REAL, offline_m REAL, hang_s REAL, land_deg REAL, roll_m REAL, curve_m REAL,
    land_speed_mps REAL, rest_x REAL, rest_y REAL, rest_z REAL, surface TEXT, holed INTEGER, flat_carry_m REAL,
    free_carry_m REAL, goal INTEGER, kicked INTEGER NOT NULL,
    course TEXT, hole INTEGER, lie TEXT, lie_speed REAL, lie_spin REAL, lie_tilt_deg REAL,
    fingerprint INTEGER, deleted_ms INTEGER, suspect TEXT, raw BLOB);
  CREATE INDEX shots_by_time ON shots (time_ms);
  CREATE INDEX shots_by_player ON shots (player, time_ms);
  CREATE INDEX shots_by_bay ON shots (bay, time_ms);
  CREATE INDEX shots_by_club ON shots (club, time_ms);
  CREATE INDEX shots_by_session ON shots (session, time_ms);
  CREATE INDEX shots_by_fingerprint ON shots (fingerprint) WHERE fingerprint IS NOT NULL;
  CREATE INDEX deleted_shots ON shots (deleted_ms) WHERE deleted_ms IS NOT NULL;
  CREATE TABLE imports (visible_through INTEGER NOT NULL);  -- a higher id belongs to an unfinished import
  INSERT INTO imports VALUES (1000000000000);
  CREATE TABLE bays (id TEXT PRIMARY KEY, changes TEXT NOT NULL);
  CREATE TABLE courses (id TEXT PRIMARY KEY, summary TEXT NOT NULL, file TEXT NOT NULL);  -- those that were uploaded
  CREATE TABLE rounds (  -- stroke is a shot that has been hit, and that json does not count yet
    bay TEXT PRIMARY KEY, course TEXT NOT NULL, json TEXT NOT NULL, stroke INTEGER);
  CREATE TABLE corrections (bay TEXT NOT NULL, device TEXT NOT NULL, json TEXT NOT NULL, PRIMARY KEY (bay, device));
)";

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

std::span<const std::string_view> schema_steps() {
  static constexpr std::array steps{version_1};
  return steps;
}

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
