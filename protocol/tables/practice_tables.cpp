#include "protocol/tables/practice_tables.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "golf/gained/stroke_group.hpp"
#include "physics/units.hpp"

namespace loftwire::protocol {
namespace {

/// Empty for null.
std::string figure_text(const Json& figure, int decimals, double unit = 1) {
  return figure.is_null() ? "" : fixed(figure.get<double>() / unit, decimals);
}

std::string hit_count_text(const Json& count) {
  return fmt::format("{} of {}", count["hit"].dump(), count["of"].dump());
}

std::string baseline_text(const Json& gained) {
  return gained["handicap"].is_null() ? "a tour player"
                                      : fmt::format("a {:g} handicap", gained["handicap"].get<double>());
}

/// A measure's name and size in a golfer's unit.
std::pair<std::string, double> in_golfers_unit(const std::string& measure) {
  if (measure.ends_with("_m")) return {measure.substr(0, measure.size() - 1) + "yd", physics::units::yard};
  if (measure.ends_with("_mps")) return {measure.substr(0, measure.size() - 3) + "mph", physics::units::mph};
  return {measure, 1};
}

}  // namespace

formats::Table drill_list_table(const Json& list) {
  formats::Table table{list["drills"].empty() ? "There are no drills." : "Drills, newest first. Times are UTC.",
                       {{"Drill", "drill"},
                        {"Started", "started_utc"},
                        {"Player", "player", true},
                        {"Kind", "kind"},
                        {"Score", "score"},
                        {"Unit", "unit"},
                        {"State", "state"}}};
  for (const Json& drill : list["drills"]) {
    const bool is_best =
        std::ranges::any_of(list["bests"], [&](const Json& best) { return best["drill"] == drill["id"]; });
    const char* state = drill["finished"] == true ? "finished" : "unfinished";
    table.rows.push_back({drill["id"].dump(), drill["started"], drill["player"], drill["kind"],
                          figure_text(drill["score"], 2), drill["unit"], is_best ? "personal best" : state});
  }
  return table;
}

formats::Table drill_table(const Json& drill) {
  constexpr double yard = physics::units::yard;
  const std::string score =
      drill["score"].is_null() ? "no score" : figure_text(drill["score"], 2) + " " + drill["unit"].get<std::string>();
  formats::Table table{fmt::format("Drill {}, {}: {}. Lengths are in yards.", drill["id"].dump(),
                                   drill["kind"].get<std::string>(), score),
                       {{"Shot", "shot_id"},
                        {"Club", "club"},
                        {"Swing", "swing"},
                        {"Target", "target_yd"},
                        {"Carry", "carry_yd"},
                        {"Total", "total_yd"},
                        {"Left", "left_yd"},
                        {"Score", "score"},
                        {"Label", "club_label", true}}};
  for (const Json& station : drill["stations"]) {
    for (const Json& shot : station["shots"]) {
      table.rows.push_back({shot["shot_id"].dump(), station["club"].is_null() ? "" : station["club"].get<std::string>(),
                            station["swing"], figure_text(station["distance_m"], 1, yard),
                            figure_text(shot["carry_m"], 1, yard), figure_text(shot["total_m"], 1, yard),
                            figure_text(shot["left_m"], 1, yard), figure_text(shot["score"], 2),
                            station["club_label"]});
    }
  }
  return table;
}

formats::Table round_gained_table(const Json& gained) {
  formats::Table table{fmt::format("Strokes gained on {} against {}.",
                                   printable(gained["course_name"].get<std::string>()), baseline_text(gained)),
                       {{"Player", "player", true},
                        {"Hole", "hole"},
                        {"Stroke", "stroke"},
                        {"Kind", "kind"},
                        {"Group", "group"},
                        {"Lie", "lie"},
                        {"Yards", "distance_yd"},
                        {"Left", "left_yd"},
                        {"Penalty", "penalty"},
                        {"Gained", "gained"}}};
  for (const Json& player : gained["players"]) {
    table.headline +=
        fmt::format(" {}: {:+.1f}.", printable(player["name"].get<std::string>()), player["total"].get<double>());
    for (const Json& stroke : player["strokes"]) {
      table.rows.push_back({player["name"], stroke["hole"].dump(), stroke["stroke"].dump(), stroke["kind"],
                            stroke["group"], stroke["lie"], figure_text(stroke["distance_m"], 1, physics::units::yard),
                            figure_text(stroke["left_m"], 1, physics::units::yard), stroke["penalty"].dump(),
                            figure_text(stroke["gained"], 2)});
    }
  }
  return table;
}

formats::Table player_gained_table(const Json& gained) {
  formats::Table table{fmt::format("Strokes gained against {}, newest first.", baseline_text(gained)),
                       {{"Round", "round"},
                        {"Course", "course", true},
                        {"Holes", "holes"},
                        {"Tee", "tee"},
                        {"Approach", "approach"},
                        {"Around green", "around_green"},
                        {"Putting", "putting"},
                        {"Not played", "not_played"},
                        {"Total", "total"},
                        {"Fairways", "fairways"},
                        {"Greens", "greens"},
                        {"Putts", "putts"}}};
  if (!gained["weakest"].is_null())
    table.headline += fmt::format(" The weakest group is {}.", gained["weakest"].get<std::string>());
  for (const Json& round : gained["rounds"]) {
    std::vector<std::string> row{round["round"].dump(), round["course_name"], round["holes"].dump()};
    for (const std::string_view group : golf::stroke_group_names)
      row.push_back(figure_text(round["groups"][std::string(group)], 1));
    row.insert(row.end(), {figure_text(round["total"], 1), hit_count_text(round["fairways"]),
                           hit_count_text(round["greens"]), round["putts"].dump()});
    table.rows.push_back(std::move(row));
  }
  return table;
}

formats::Table comparison_table(const Json& comparison) {
  const Json& main = comparison["differences"][0];
  formats::Table table{fmt::format("A has {} shots and B has {}. In {}: {}", comparison["a"]["count"].dump(),
                                   comparison["b"]["count"].dump(), main["measure"] == "carry_m" ? "carry" : "total",
                                   main["text"].get<std::string>()),
                       {{"Measure", "measure"},
                        {"A", "a"},
                        {"B", "b"},
                        {"B less A", "difference"},
                        {"95% from", "low"},
                        {"to", "high"},
                        {"Verdict", "verdict"},
                        {"More shots", "more_shots"}}};
  for (const Json& each : comparison["differences"]) {
    const auto [name, unit] = in_golfers_unit(each["measure"]);
    table.rows.push_back({each["estimated"] == true ? "estimated_" + name : name,
                          figure_text(each["a"]["mean"], 2, unit), figure_text(each["b"]["mean"], 2, unit),
                          figure_text(each["difference"], 2, unit), figure_text(each["low"], 2, unit),
                          figure_text(each["high"], 2, unit), each["verdict"], figure_text(each["more_shots"], 0)});
  }
  if (const Json& strokes = comparison["strokes"]; !strokes.is_null()) {
    table.rows.push_back({"strokes_a_round", figure_text(strokes["a"], 2), figure_text(strokes["b"], 2),
                          figure_text(strokes["difference"], 2), figure_text(strokes["low"], 2),
                          figure_text(strokes["high"], 2), strokes["verdict"], ""});
  }
  return table;
}

}  // namespace loftwire::protocol
