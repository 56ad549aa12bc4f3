#include "server/store/leaderboards.hpp"

#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "golf/league/standings.hpp"
#include "server/store/competition_table.hpp"

namespace loftwire::server {
namespace {

struct EventField {
  std::vector<golf::LeagueEntry> entries;     ///< The best first.
  std::map<std::pair<int, int>, Json> sides;  ///< By round and side.
};

EventField field_of_event(Store& store, const golf::Competition& competition) {
  EventField field;
  sqlite::Rows rows = store.database().query(
      "SELECT activities.id, side.key, current, side.value FROM activities, json_each(document, '$.sides') AS side "
      "WHERE event = ?",
      {std::int64_t{competition.id}});
  while (rows.next()) {
    const std::pair key{static_cast<int>(rows.integer()), static_cast<int>(rows.integer())};
    const bool in_play = rows.integer() != 0;
    const Json& side = field.sides[key] = parse_json(rows.bytes());
    field.entries.push_back(
        {key.first, key.second, side.at("names"), side.at("score"), side.at("thru"), side.at("finished"), in_play});
  }
  field.entries = ranked(std::move(field.entries), format_of(competition.plan.format).traits().more_is_better);
  return field;
}

void add_competitions(JsonWriter& out, const std::vector<golf::Competition>& competitions) {
  out.key("events").begin_array();
  for (const golf::Competition& each : competitions)
    protocol::write_competition(out, each, std::chrono::system_clock::now());
  out.end_array();
}

}  // namespace

std::string competition_list_document(Store& store) {
  JsonWriter out;
  add_competitions(out.begin_object(), list_competitions(store));
  return out.end_object().take();
}

std::string leaderboard_document(Store& store, int event) {
  const golf::Competition competition = find_competition(store, event);
  EventField field = field_of_event(store, competition);
  JsonWriter out;
  protocol::write_competition(out.begin_object().key("event"), competition, std::chrono::system_clock::now());
  out.key("entries").begin_array();
  for (const golf::LeagueEntry& entry : field.entries) {
    Json& side = field.sides.at({entry.round, entry.side});
    side["position"] = entry.position;
    out.begin_object()
        .key("round")
        .integer(entry.round)
        .key("in_play")
        .boolean(entry.in_play)
        .key("side")
        .raw(to_text(side))
        .end_object();
  }
  return out.end_array().end_object().take();
}

std::string season_document(Store& store, const std::string& season) {
  std::vector<golf::Competition> competitions = list_competitions(store, season);
  if (competitions.empty())
    throw Error(ErrorKind::not_found, fmt::format("there is no season \"{}\"", printable(season)));
  std::ranges::sort(competitions, {}, [](const golf::Competition& each) { return std::pair(each.opens, each.id); });
  std::vector<std::vector<golf::LeagueEntry>> events;
  events.reserve(competitions.size());
  for (const golf::Competition& each : competitions) events.push_back(field_of_event(store, each).entries);

  JsonWriter out;
  add_competitions(out.begin_object().key("name").string(competitions.front().season), competitions);
  out.key("standings").begin_array();
  for (const golf::SeasonStanding& standing : season_standings(events)) {
    out.begin_object()
        .key("position")
        .integer(standing.position)
        .key("player")
        .string(standing.player)
        .key("points")
        .number(standing.points, 2);
    out.key("played").integer(standing.played).key("wins").integer(standing.wins).key("by_event").begin_array();
    for (const std::optional<double>& points : standing.by_event) out.number(points, 2);
    out.end_array().end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::server
