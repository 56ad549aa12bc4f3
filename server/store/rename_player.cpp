#include "server/store/rename_player.hpp"

#include <set>

#include "base/names.hpp"

namespace loftwire::server {
namespace {

/// `other` is the player who has the new name already, if there is one.
void move_profile(Store& store, golf::Player moved, const std::optional<golf::PlayerSummary>& other,
                  const std::string& to) {
  PlayerTable& players = store.players();
  const bool has_profile = players.has_profile(moved.name) || players.has_profile(to);
  const bool has_card = players.has_card(moved.name) || players.has_card(to);
  store.database().run("DELETE FROM players WHERE key IN (folded(?), folded(?))", {moved.name, to});
  if (other) {
    golf::Player kept = other->player;
    golf::merge_into(kept, moved);
    kept.revision = std::max(kept.revision, moved.revision);
    moved = std::move(kept);
  }
  moved.name = to;
  has_profile ? players.save(moved) : players.note(to);
  if (has_card) players.note_card(to);
  players.forget();
}

void move_shots(Store& store, const std::string& from, const std::optional<golf::PlayerSummary>& other,
                const std::string& to) {
  sqlite::Database& database = store.database();
  std::set<std::int64_t> sessions;
  if (other && database.integer("SELECT id FROM shots WHERE player = ?", {other->player.name})) {
    for (sqlite::Rows rows = database.query("SELECT DISTINCT session FROM shots WHERE player = ?", {from});
         rows.next();)
      sessions.insert(rows.integer());
    database.run("UPDATE shots SET player = ?1 WHERE player = ?2 AND ?1 != ?2", {to, other->player.name});
  }
  database.run("UPDATE shots SET player = ? WHERE player = ?", {to, from});
  store.sessions().regroup(sessions);
}

}  // namespace

std::int64_t rename_player(Store& store, CourseLibrary& courses, const std::string& from, const std::string& to,
                           InPlay in_play) {
  const ActivitiesOfPlayer activities(store, courses, from, to, in_play);
  sqlite::Database& database = store.database();
  std::int64_t shots = 0;
  store.transact([&] {
    const golf::Player moved = store.players().at(from).player;
    const std::optional<golf::PlayerSummary> other = same_name(from, to) ? std::nullopt : store.players().find(to);
    shots =
        database.integer("SELECT count(*) FROM shots WHERE player = ? AND deleted_ms IS NULL", {moved.name}).value();
    move_shots(store, moved.name, other, to);
    move_profile(store, moved, other, to);
    activities.write(store);
    for (const char* sql : {"UPDATE OR REPLACE former_names SET key = folded(?2) WHERE key = folded(?1)",
                            "INSERT OR IGNORE INTO former_names VALUES (folded(?2), ?1)",
                            "UPDATE edits SET player = ?2 WHERE folded(player) = folded(?1)",
                            "UPDATE edited_values SET old = ?2 WHERE field = 'player' AND folded(old) = folded(?1)",
                            "UPDATE edited_values SET new = ?2 WHERE field = 'player' AND folded(new) = folded(?1)",
                            "UPDATE import_records SET choices = json_set(choices, '$.player', ?2) "
                            "WHERE json_valid(choices) AND folded(json_extract(choices, '$.player')) = folded(?1)",
                            "UPDATE bays SET changes = json_set(changes, '$.player', ?2) "
                            "WHERE json_valid(changes) AND folded(json_extract(changes, '$.player')) = folded(?1)"}) {
      database.run(sql, {from, to});
    }
  });
  return shots;
}

}  // namespace loftwire::server
