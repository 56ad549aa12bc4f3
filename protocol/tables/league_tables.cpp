#include "protocol/tables/league_tables.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "physics/units.hpp"

namespace loftwire::protocol {
namespace {

std::string points_text(const Json& points) {
  return points.is_null() ? "" : fmt::format("{:g}", points.get<double>());
}
std::string day_text(const Json& time) { return time.get<std::string>().substr(0, sizeof("2026-05-14") - 1); }

}  // namespace

formats::Table event_list_table(const Json& list) {
  formats::Table table{list["events"].empty() ? "There are no events." : "Events, newest first. Dates are UTC.",
                       {{"Event", "event"},
                        {"Name", "name", true},
                        {"Season", "season", true},
                        {"Course", "course", true},
                        {"Format", "format"},
                        {"Opens", "opens_utc"},
                        {"Closes", "closes_utc"},
                        {"Status", "status"}}};
  for (const Json& event : list["events"]) {
    table.rows.push_back({event["id"].dump(), event["name"], event["season"], event["course_name"], event["format"],
                          day_text(event["opens"]), day_text(event["closes"]), event["status"]});
  }
  return table;
}

formats::Table event_table(const Json& leaderboard) {
  const Json& event = leaderboard["event"];
  const bool points = event["more_is_better"];
  formats::Table table{fmt::format("{}, on {}: {}.", event["name"].get<std::string>(),
                                   event["course_name"].get<std::string>(), event["status"].get<std::string>()),
                       {{"Position", "position"},
                        {"Player", "player", true},
                        {"Holes", "holes"},
                        {"Total", "total"},
                        {points ? "Points" : "To par", points ? "points" : "to_par"},
                        {"State", "state"},
                        {"Round", "round"}}};
  for (const Json& entry : leaderboard["entries"]) {
    const Json& side = entry["side"];
    const char* unfinished = entry["in_play"] == true ? "in play" : "unfinished";
    table.rows.push_back({side["position"].dump(), side["name"], side["thru"].dump(), side["total"].dump(),
                          side["score"].dump(), side["finished"] == true ? "finished" : unfinished,
                          entry["round"].dump()});
  }
  return table;
}

formats::Table season_table(const Json& season) {
  formats::Table table{"Standings of " + season["name"].get<std::string>() + ".",
                       {{"Position", "position"},
                        {"Player", "player", true},
                        {"Points", "points"},
                        {"Played", "played"},
                        {"Wins", "wins"}}};
  for (const Json& event : season["events"]) table.columns.push_back({event["name"], "event_" + event["id"].dump()});
  for (const Json& standing : season["standings"]) {
    std::vector<std::string> row{standing["position"].dump(), standing["player"], points_text(standing["points"]),
                                 standing["played"].dump(), standing["wins"].dump()};
    for (const Json& points : standing["by_event"]) row.push_back(points_text(points));
    table.rows.push_back(std::move(row));
  }
  return table;
}

formats::Table rating_table(const Json& rating) {
  formats::Table table{"Loftwire's own ratings, which are not official.",
                       {{"Tee", "tee", true},
                        {"Yards", "length_yd"},
                        {"Rating", "rating"},
                        {"Bogey rating", "bogey_rating"},
                        {"Slope", "slope"}}};
  for (const Json& tee : rating["tees"]) {
    table.rows.push_back({tee["name"], fixed(tee["length_m"].get<double>() / physics::units::yard, 0),
                          fixed(tee["rating"], 1), fixed(tee["bogey_rating"], 1), tee["slope"].dump()});
  }
  return table;
}

formats::Table handicap_table(const Json& handicap) {
  const std::string player = handicap["player"];
  formats::Table table{player + " has no handicap yet. It takes three cards of nine holes or more.",
                       {{"Round", "round"},
                        {"Played", "played_utc"},
                        {"Course", "course", true},
                        {"Holes", "holes"},
                        {"Strokes", "strokes"},
                        {"Adjusted", "adjusted"},
                        {"Rating", "rating"},
                        {"Slope", "slope"},
                        {"Differential", "differential"},
                        {"Counts", "counts"}}};
  if (!handicap["index"].is_null()) {
    const double index = handicap["index"];
    table.headline = fmt::format(
        "{} has a handicap of {}{:.1f}, which is not official: the mean of the lowest {}, less {}.", player,
        index < 0 ? "+" : "", std::abs(index), handicap["counted"].dump(), -handicap["adjustment"].get<int>());
  }
  for (const Json& card : handicap["cards"]) {
    table.rows.push_back({card["round"].dump(), day_text(card["played"]), card["course_name"], card["holes"].dump(),
                          card["strokes"].dump(), card["adjusted"].dump(), fixed(card["rating"], 1),
                          card["slope"].dump(), fixed(card["differential"], 1), card["counts"] == true ? "yes" : "no"});
  }
  return table;
}

}  // namespace loftwire::protocol
