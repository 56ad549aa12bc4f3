#include "server/store/version_1_shots.hpp"

#include <set>
#include <vector>

#include "base/names.hpp"
#include "server/store/import_keys.hpp"

namespace loftwire::server {
namespace {

bool has_version_1_shots(sqlite::Database& database) {
  return database.integer("SELECT 1 FROM pending_work WHERE name = 'version 1 shots'").has_value();
}

std::vector<std::string> texts_from(sqlite::Database& database, const std::string& sql) {
  std::vector<std::string> texts;
  for (sqlite::Rows rows = database.query(sql); rows.next();) texts.push_back(rows.bytes());
  return texts;
}

void adopt_names(Store& store) {
  sqlite::Database& database = store.database();
  std::set<std::int64_t> sessions;
  const auto add_sessions = [&](sqlite::Rows rows) {
    while (rows.next()) sessions.insert(rows.integer());
  };
  add_sessions(database.query("SELECT session FROM shots GROUP BY session HAVING min(player) != max(player)"));
  for (const std::string& name :
       texts_from(database, "SELECT player FROM shots GROUP BY player ORDER BY count(*) DESC, min(id)")) {
    store.players().note(tidy_name(name));
    const std::optional<golf::PlayerSummary> known = store.players().find(name);
    const std::string spelling = known ? known->player.name : "";
    if (spelling == name) continue;
    add_sessions(database.query("SELECT DISTINCT session FROM shots WHERE player = ?", {name}));
    database.run("UPDATE shots SET player = ? WHERE player = ?", {spelling, name});
  }
  for (const std::string& name :
       texts_from(database, "SELECT json_extract(changes, '$.player') FROM bays WHERE json_valid(changes)")) {
    store.players().note(tidy_name(name));
  }
  store.sessions().regroup(sessions);
}

void add_row_keys(sqlite::Database& database) {
  std::vector<std::pair<golf::ShotId, std::int64_t>> keys;
  for (sqlite::Rows rows =
           database.query("SELECT id, raw FROM shots WHERE id >= ? AND source = 'import'", {first_import_id});
       rows.next();) {
    const golf::ShotId id = rows.integer();
    keys.emplace_back(id, row_key(rows.bytes()));
  }
  for (const auto& [id, key] : keys) database.run("UPDATE shots SET row_key = ? WHERE id = ?", {key, id});
}

}  // namespace

void adopt_version_1_shots(Store& store) {
  sqlite::Database& database = store.database();
  if (!has_version_1_shots(database)) return;
  store.transact([&] {
    if (!has_version_1_shots(database)) return;  // Another process was first.
    adopt_names(store);
    add_row_keys(database);
    database.run("DELETE FROM pending_work WHERE name = 'version 1 shots'");
  });
}

}  // namespace loftwire::server
