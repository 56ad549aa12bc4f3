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
      "SELECT kind, id, current FROM activities WHERE (kind, id) IN (SELECT kind, id FROM texts WHERE "
      "iif(json_valid(text), "
      "EXISTS (SELECT 1 FROM json_tree(text) WHERE key IN ('name', 'player') AND type = 'text' AND folded(atom) = "
      "folded(?1)), "
      "mentions(text, ?1)))",
      {name});
  std::vector<NamingActivity> found;
  while (rows.next()) {
    const auto* named = std::ranges::find(golf::activity_kind_names, rows.bytes());
    if (named == golf::activity_kind_names.end()) continue;
    const auto kind = static_cast<golf::ActivityKind>(named - golf::activity_kind_names.begin());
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
      switch (id.kind) {
        case golf::ActivityKind::round: change_round(read_round_row(store, courses, id.number)); break;
        case golf::ActivityKind::game: change_game(read_game_row(store, id.number)); break;
        case golf::ActivityKind::drill: change_drill(read_drill_row(store, id.number)); break;
      }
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

void ActivitiesOfPlayer::change_drill(golf::Drill drill) {
  if (to_.empty()) return removed_.push_back({golf::ActivityKind::drill, drill.id});
  drill.player = to_;
  drills_.push_back(std::move(drill));
}

void ActivitiesOfPlayer::write(Store& store) const {
  for (const SavedRound& round : rounds_) write_round_row(store, round);
  for (const SavedGame& game : games_) write_game_row(store, game);
  for (const golf::Drill& drill : drills_) write_drill_row(store, drill);
  for (const golf::ActivityId id : removed_) remove_activity(store, id);
}

}  // namespace loftwire::server
