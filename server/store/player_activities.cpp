#include "server/store/player_activities.hpp"

#include <set>
#include <utility>

namespace loftwire::server {
namespace {

struct NamingActivity {
  golf::ActivityId id;
  bool current = false;
};

/// A player who has left a round is still in its start or its events.
std::vector<NamingActivity> activities_naming(Store& store, const std::string& name) {
  sqlite::Rows rows = store.database().query(
      "WITH texts (kind, id, text) AS (SELECT kind, id, state FROM activities UNION ALL "
      "SELECT kind, id, json FROM activity_events WHERE kind = 'game' OR instr(json, '\"name\"')) "
      "SELECT kind = 'round', id, current FROM activities WHERE (kind, id) IN (SELECT kind, id FROM texts WHERE "
      "iif(json_valid(text), "
      "EXISTS (SELECT 1 FROM json_tree(text) WHERE key IN ('name', 'player') AND type = 'text' AND folded(atom) = "
      "folded(?1)), "
      "mentions(text, ?1)))",
      {name});
  std::vector<NamingActivity> found;
  while (rows.next()) {
    const auto kind = rows.integer() != 0 ? golf::ActivityKind::round : golf::ActivityKind::game;
    found.push_back({{kind, static_cast<int>(rows.integer())}, rows.integer() != 0});
  }
  return found;
}

}  // namespace

ActivitiesOfPlayer::ActivitiesOfPlayer(Store& store, CourseLibrary& courses, const std::string& from,
                                       const std::string& to, InPlay in_play)
    : from_(from), to_(to) {
  for (const auto& [id, current] : activities_naming(store, from)) {
    if (current && in_play == InPlay::left_alone) continue;
    try {
      id.kind == golf::ActivityKind::round ? change_round(read_round_row(store, courses, id.number))
                                           : change_game(read_game_row(store, id.number));
    } catch (const Error&) {
      if (to.empty()) removed_.push_back(id);
    }
  }
}

void ActivitiesOfPlayer::change_round(SavedRound round) {
  golf::RoundLog log(*round.start, std::move(round.log.events));
  if (!log.replace_player(from_, to_)) return removed_.push_back({golf::ActivityKind::round, round.status.id});
  ++round.status.revision;
  const int group = log.now()->group();
  if (!round.status.times.ended || log.ends_with_correction(group)) round.status.undo = log.last_event_text(group);
  round.start = log.start();
  round.log = {0, log.events()};
  round.now = log.now();
  rounds_.push_back(std::move(round));
}

void ActivitiesOfPlayer::change_game(SavedGame game) {
  golf::GameLog log(*game.start, std::move(game.log.events));
  log.replace_player(from_, to_);
  const std::set<std::string> bays = log.all_bays();
  game.log = {0, log.events()};
  game.now = log.now();
  game.all_bays.assign(bays.begin(), bays.end());
  games_.push_back(std::move(game));
}

void ActivitiesOfPlayer::write(Store& store) const {
  for (const SavedRound& round : rounds_) write_round_row(store, round);
  for (const SavedGame& game : games_) write_game_row(store, game);
  for (const golf::ActivityId id : removed_) {
    const std::vector<sqlite::Value> key{name(id.kind), std::int64_t{id.number}};
    store.database().run("DELETE FROM activities WHERE kind = ? AND id = ?", key);
    store.database().run("DELETE FROM activity_events WHERE kind = ? AND id = ?", key);
    store.database().run(
        "UPDATE shots SET activity_kind = NULL, activity = NULL WHERE activity_kind = ? AND activity = ?", key);
  }
}

}  // namespace loftwire::server
