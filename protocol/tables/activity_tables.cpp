#include "protocol/tables/activity_tables.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "physics/units.hpp"

namespace loftwire::protocol {
namespace {

std::string started_text(const Json& activity) {
  std::string text = activity["started"].get<std::string>().substr(0, sizeof("2026-05-14T18:30") - 1);
  std::ranges::replace(text, 'T', ' ');
  return text;
}

std::string round_state_text(const Json& round) {
  if (round["practice"] == true) return "practice";
  if (round["finished"] == true) return "finished";
  return round["ended"].is_null() ? "in play" : "unfinished";
}

std::string game_kind_text(const Json& game) {
  std::string kind = game["kind"];
  std::ranges::replace(kind, '_', ' ');
  return kind;
}

std::string game_score_unit(const Json& game) {
  if (game["kind"] == "target_points") return "points";
  return game["kind"] == "long_drive" ? "yd" : "ft";
}

std::string game_score_text(const Json& game, const Json& score) {
  if (score.is_null()) return {};
  const std::string unit = game_score_unit(game);
  if (unit == "points") return fixed(score, 0);
  return fixed(score.get<double>() / (unit == "yd" ? physics::units::yard : physics::units::foot), 1);
}

/// What the format makes of the scores, unless that is only the scores again.
void add_format_rows(formats::Table& table, const Json& round) {
  if (round["format"] == "stroke" && round["rules"]["net"] == false) return;
  table.headline += fmt::format(" {} {}. {}", round["rules"]["net"] == true ? "Net" : "Gross",
                                round["format"].get<std::string>(), round["standing"].get<std::string>());
  table.columns.push_back({"Result", "result", true});
  for (std::vector<std::string>& row : table.rows) row.emplace_back();
  for (const Json& side : round["sides"]) {
    std::vector<std::string> row{side["name"].get<std::string>() + " (counted)"};
    for (const Json& score : side["scores"]) row.push_back(score.is_null() ? "" : score.dump());
    row.insert(row.end(), {side["total"].dump(), side["to_par"].dump(), side["text"].get<std::string>()});
    table.rows.push_back(std::move(row));
  }
}

}  // namespace

formats::Table round_list_table(const Json& rounds) {
  formats::Table table{rounds.empty() ? "No rounds are stored." : "Rounds, newest first. Times are UTC.",
                       {{"Round", "round"},
                        {"Started", "started_utc"},
                        {"Course", "course", true},
                        {"State", "state"},
                        {"Player", "player", true},
                        {"Holes", "holes"},
                        {"Total", "total"},
                        {"To par", "to_par"}}};
  for (const Json& round : rounds) {
    for (const Json& player : round["players"]) {
      const Json& scores = player["scores"];
      const auto holes =
          std::count_if(scores.begin(), scores.end(), [](const Json& score) { return !score.is_null(); });
      table.rows.push_back({round["id"].dump(), started_text(round), round["course_name"], round_state_text(round),
                            player["name"], std::to_string(holes), player["total"].dump(), player["to_par"].dump()});
    }
  }
  return table;
}

formats::Table scorecard_table(const Json& round) {
  formats::Table table{
      fmt::format("Round {} on {}, started {} UTC: {}.", round["id"].dump(), round["course_name"].get<std::string>(),
                  started_text(round), round_state_text(round)),
      {{"Hole", "player", true}}};
  std::vector<std::string> pars{"Par"};
  int total_par = 0;
  for (const Json& hole : round["holes"]) {
    table.columns.push_back({hole["number"].dump(), "hole_" + hole["number"].dump()});
    pars.push_back(hole["par"].dump());
    total_par += hole["par"].get<int>();
  }
  table.columns.insert(table.columns.end(), {{"Total", "total"}, {"To par", "to_par"}});
  pars.insert(pars.end(), {std::to_string(total_par), "0"});
  table.rows.push_back(std::move(pars));
  for (const Json& player : round["players"]) {
    std::vector<std::string> row{player["name"].get<std::string>()};
    for (const Json& score : player["scores"]) row.push_back(score.is_null() ? "" : score.dump());
    row.insert(row.end(), {player["total"].dump(), player["to_par"].dump()});
    table.rows.push_back(std::move(row));
  }
  add_format_rows(table, round);
  return table;
}

formats::Table game_list_table(const Json& games) {
  formats::Table table{games.empty() ? "No games are stored." : "Games, newest first. Times are UTC.",
                       {{"Game", "game"},
                        {"Started", "started_utc"},
                        {"Kind", "kind"},
                        {"Rank", "rank"},
                        {"Player", "player", true},
                        {"Score", "score"},
                        {"Unit", "unit"}}};
  for (const Json& game : games) {
    if (game["entries"].empty())
      table.rows.push_back({game["id"].dump(), started_text(game), game_kind_text(game), "", "", "", ""});
    for (const Json& entry : game["entries"]) {
      table.rows.push_back({game["id"].dump(), started_text(game), game_kind_text(game), entry["rank"].dump(),
                            entry["player"], game_score_text(game, entry["score"]), game_score_unit(game)});
    }
  }
  return table;
}

formats::Table leaderboard_table(const Json& game) {
  const std::string unit = game_score_unit(game);
  formats::Table table{fmt::format("Game {}, {}, started {} UTC: {}.", game["id"].dump(), game_kind_text(game),
                                   started_text(game), game["finished"] == true ? "finished" : "in play"),
                       {{"Rank", "rank"},
                        {"Player", "player", true},
                        {"Bay", "bay", true},
                        {"Shots", "shots"},
                        {"Score (" + unit + ")", "score_" + unit}}};
  for (const Json& entry : game["entries"]) {
    table.rows.push_back({entry["rank"].dump(), entry["player"], entry["bay"], entry["shots"].dump(),
                          game_score_text(game, entry["score"])});
  }
  return table;
}

}  // namespace loftwire::protocol
