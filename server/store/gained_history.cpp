#include "server/store/gained_history.hpp"

#include <nlohmann/json.hpp>
#include <spdlog/spdlog.h>

#include "base/names.hpp"
#include "base/number.hpp"
#include "server/store/activity_list.hpp"
#include "server/store/activity_table.hpp"

namespace loftwire::server {
namespace {

std::vector<int> ids_of_own_ball_rounds(Store& store, const std::string& player, const std::string& bay,
                                        std::int64_t limit) {
  sqlite::Rows rows = store.database().query(
      "SELECT id FROM activities WHERE kind = 'round' AND NOT unlisted AND json_valid(document) "
      "AND NOT json_extract(document, '$.practice') AND NOT json_extract(document, '$.rules.footgolf') "
      "AND json_extract(document, '$.format') NOT IN ('scramble', 'foursomes') "
      "AND EXISTS (SELECT 1 FROM json_each(document, '$.players') WHERE folded(json_extract(value, '$.name')) = "
      "folded(?1) "
      "AND ?2 IN ('', json_extract(value, '$.bay')) AND NOT json_extract(value, '$.recorded') AND json_extract(value, "
      "'$.total') > 0) "
      "ORDER BY id DESC LIMIT ?3",
      {player, bay, limit});
  std::vector<int> ids;
  while (rows.next()) ids.push_back(static_cast<int>(rows.integer()));
  return ids;
}

protocol::GainedRound players_part(const SavedRound& saved, const std::string& player) {
  const golf::RoundLog log(*saved.start, saved.log.events);
  const std::vector<golf::PlayedStrokes> players = played_strokes(log);
  protocol::GainedRound round{saved.status.id, saved.status.times.started, log.now()->course().plan().name};
  // Two cards have one name if their players have been merged.
  for (std::size_t place = 0; place < players.size(); ++place) {
    if (same_name(log.now()->state().now.cards[place].golfer.name, player)) round.strokes.add(players[place]);
  }
  return round;
}

}  // namespace

GainedOptions read_gained_options(const NamedTexts& given) {
  GainedOptions options;
  for (const auto& [name, text] : given) {
    if (name == "limit") options.rounds = whole_number(name, text, 1, 100);
    if (name == "handicap")
      JsonBinder().number(name, options.handicap, 0, golf::max_baseline_handicap).read_text(name, text);
  }
  return options;
}

std::string stored_round_gained(Store& store, CourseLibrary& courses, int id, const GainedOptions& options,
                                const HistoryReach& reach) {
  activity_document(store, {golf::ActivityKind::round, id}, reach);  // It refuses one that is out of reach.
  const SavedRound saved = read_round_row(store, courses, id);
  return protocol::round_gained_document(id, golf::RoundLog(*saved.start, saved.log.events), !saved.course_deleted,
                                         options.handicap);
}

std::vector<protocol::GainedRound> gained_rounds(Store& store, CourseLibrary& courses, const std::string& player,
                                                 const std::string& bay, std::int64_t limit) {
  std::vector<protocol::GainedRound> rounds;
  for (const int id : ids_of_own_ball_rounds(store, player, bay, limit)) {
    try {
      rounds.push_back(players_part(read_round_row(store, courses, id), player));
    } catch (const Error& error) {
      spdlog::warn("round {} is left out of strokes gained: {}", id, error.what());
    }
  }
  return rounds;
}

}  // namespace loftwire::server
