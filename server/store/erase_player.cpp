#include "server/store/erase_player.hpp"

#include <array>

#include <fmt/core.h>

#include "server/platform/files.hpp"
#include "server/store/backup.hpp"
#include "server/store/backup_folder.hpp"
#include "server/store/import_space.hpp"

namespace loftwire::server {
namespace {

namespace fs = std::filesystem;

/// Each is run with the player's name as it is stored, in this order.
constexpr std::array erasing_steps{
    // Their shots go, with the readings of the same rows that were once stored under another name.
    "INSERT INTO touched SELECT id, 1 FROM shots WHERE player = ?1",
    "INSERT OR IGNORE INTO touched SELECT twin.id, 1 FROM shots AS own, shots AS twin WHERE own.player = ?1 "
    "AND own.deleted_ms IS NULL AND twin.deleted_ms NOT NULL AND (twin.row_key = own.row_key OR twin.fingerprint = "
    "own.fingerprint)",
    "DELETE FROM edited_values WHERE shot IN (SELECT shot FROM touched WHERE erased) "
    "OR (edit, shot) IN (SELECT edit, shot FROM edited_values WHERE field = 'player' "
    "AND folded(?1) IN (folded(old), folded(new)))",
    "DELETE FROM edits WHERE folded(player) = folded(?1) OR (NOT undone AND id NOT IN (SELECT edit FROM "
    "edited_values))",
    "UPDATE bays SET changes = json_remove(changes, '$.player', '$.club_label', '$.ball_label', '$.tags') "
    "WHERE json_valid(changes) AND folded(json_extract(changes, '$.player')) = folded(?1)",
    "DELETE FROM rounds WHERE mentions(json, ?1)",
    "DELETE FROM former_names WHERE key = folded(?1) OR folded(name) = folded(?1)",
    "DELETE FROM players WHERE key = folded(?1)"};

/// Each is then run with that name, and with each that they had before it.
constexpr std::array forgetting_steps{
    // A shot that is now someone else's stays, but loses the row of the file in which it was theirs.
    "INSERT OR IGNORE INTO touched SELECT id, 0 FROM shots WHERE id > 1e12 AND mentions(raw, ?1) "
    "AND NOT instr(folded(player), folded(?1))",
    "UPDATE import_records SET file = NULL, file_name = '', choices = '{}' WHERE mentions(file, ?1) "
    "OR mentions(json_extract(choices, '$.player', '$.clubs', '$.tags'), ?1) "
    "OR mentions(replace(replace(replace(file_name, '.', ','), '_', ','), '-', ','), ?1) "
    "OR mentions(replace(replace(replace(file_name, '.', ','), '_', ''), '-', ''), ?1) "
    "OR EXISTS (SELECT 1 FROM touched WHERE shot BETWEEN first_shot AND last_shot)",
    "DELETE FROM import_layouts WHERE mentions(json_extract(choices, '$.clubs'), ?1)"};

constexpr const char* last_erasing_steps = R"(
  DELETE FROM edited_values WHERE edit NOT IN (SELECT id FROM edits);
  UPDATE shots SET raw = '' WHERE id IN (SELECT shot FROM touched WHERE NOT erased);
  DELETE FROM shots WHERE id IN (SELECT shot FROM touched WHERE erased);
  DELETE FROM import_records WHERE NOT EXISTS (SELECT 1 FROM shots WHERE shots.id BETWEEN first_shot AND last_shot);
  DROP TABLE touched;
  INSERT OR IGNORE INTO pending_work VALUES ('erasure'))";

/// Their name, and those that they had before it unless someone else has them now.
std::vector<std::string> all_names_of(Store& store, const std::string& name) {
  std::vector<std::string> names{name};
  for (sqlite::Rows rows = store.database().query("SELECT name FROM former_names WHERE key = folded(?)", {name});
       rows.next();) {
    if (std::string former = rows.bytes(); !store.players().is_listed(former)) names.push_back(std::move(former));
  }
  return names;
}

/// An upgrade leaves the old store beside the new one, and so does a restore on the command line.
void move_copies_among_backups(const fs::path& folder) {
  const fs::path backups = BackupFolder(folder).path();
  const std::string old_version = store_file(folder).filename().string() + ".";
  for (const fs::path& copy : std::vector<fs::path>(fs::directory_iterator(folder), {})) {
    const std::string name = copy.filename().string();
    const bool is_old_version = name.starts_with(old_version + "version-");
    if (!is_old_version && !name.starts_with("replaced-")) continue;
    fs::create_directory(backups);
    const std::string time = time_for_file_name(std::chrono::system_clock::now());
    move_file(copy, backups / (is_old_version ? fmt::format("{}-{}.db", name.substr(old_version.size()), time) : name));
  }
}

}  // namespace

platform::LockedFile lock_out_imports(const fs::path& folder) {
  std::optional<platform::LockedFile> lock = platform::LockedFile::try_lock(import_lock_file(folder));
  if (!lock) throw Error(ErrorKind::busy, "an import is under way; erase the player when it has ended");
  return std::move(*lock);
}

std::int64_t erase_player(Store& store, CourseLibrary& courses, const fs::path& folder, const std::string& name,
                          InPlay in_play) {
  const ActivitiesOfPlayer activities(store, courses, name, "", in_play);
  sqlite::Database& database = store.database();
  std::int64_t shots = 0;
  store.transact([&] {
    const std::string stored = store.players().at(name).player.name;
    shots = database.integer("SELECT count(*) FROM shots WHERE player = ? AND deleted_ms IS NULL", {stored}).value();
    activities.write(store);
    database.script("CREATE TEMP TABLE touched (shot INTEGER PRIMARY KEY, erased INTEGER NOT NULL)");
    const std::vector<std::string> names = all_names_of(store, stored);
    for (const char* sql : erasing_steps) database.run(sql, {stored});
    for (const std::string& each : names) {
      for (const char* sql : forgetting_steps) database.run(sql, {each});
    }
    database.script(last_erasing_steps);
  });
  store.forget_ids();
  finish_erasure(store, folder);
  return shots;
}

void finish_erasure(Store& store, const fs::path& folder) {
  sqlite::Database& database = store.database();
  if (!database.integer("SELECT 1 FROM pending_work WHERE name = 'erasure'")) return;
  try {
    move_copies_among_backups(folder);
    database.scrub();
    database.run("DELETE FROM pending_work WHERE name = 'erasure'");
  } catch (const std::runtime_error& error) {
    throw Error(ErrorKind::busy,
                fmt::format("the player is erased, but the store's files could not be rewritten yet ({}). "
                            "That is tried again when the erasure is repeated, and at each start",
                            error.what()));
  }
}

}  // namespace loftwire::server
