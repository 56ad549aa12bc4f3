#include "cli/output/history_tables.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "physics/units.hpp"

namespace loftwire::cli {
namespace {

std::string text_cell(const Json& text) { return text.is_null() ? "" : printable(text.get<std::string>()); }

std::string minute_cell(const Json& time) {
  const std::string text = text_cell(time);
  return text.empty() ? "" : text.substr(0, 10) + ' ' + text.substr(11, 5);
}

std::string figure_cell(const Json& number, double unit = 1, int decimals = 1) {
  return number.is_null() ? "" : fixed(number.get<double>() / unit, decimals);
}

formats::Table columns_table(const Json& outline) {
  formats::Table table{
      fmt::format("The headings are on line {}. --column changes what a column is read as.",
                  outline["header_line"].dump()),
      {{"Column"}, {"Heading", "", true}, {"First", "", true}, {"Read as", "", true}, {"Unit", "", true}}};
  for (const Json& column : outline["columns"]) {
    table.rows.push_back({column["column"].dump(), text_cell(column["heading"]),
                          column["samples"].empty() ? "" : text_cell(column["samples"][0]), column["meaning"],
                          column["unit"]});
  }
  return table;
}

formats::Table club_names_table(const Json& clubs) {
  formats::Table table{"The file's clubs. --map-club changes what a name stands for.",
                       {{"Name"}, {"Shots"}, {"Club"}, {"Label", "", true}}};
  for (const Json& club : clubs)
    table.rows.push_back(
        {text_cell(club["name"]), club["shots"].dump(), text_cell(club["club"]), text_cell(club["label"])});
  return table;
}

formats::Table first_shots_table(const Json& rows) {
  using physics::units::yard;
  formats::Table table{"The first shots. Times are UTC.",
                       {{"Line"},
                        {"Time"},
                        {"Player", "", true},
                        {"Club"},
                        {"mph"},
                        {"Launch"},
                        {"rpm"},
                        {"Carry yd"},
                        {"File's carry"}}};
  for (const Json& row : rows) {
    const Json& launch = row["launch"];
    table.rows.push_back({row["line"].dump(), minute_cell(row["time"]), text_cell(row["player"]),
                          text_cell(row["club"]), figure_cell(launch["speed_mps"], physics::units::mph),
                          figure_cell(launch["vla_deg"]), figure_cell(launch["spin_rpm"], 1, 0),
                          figure_cell(row["carry_m"], yard), figure_cell(row["monitor_carry_m"], yard)});
  }
  return table;
}

}  // namespace

formats::Table profile_list_table(const Json& players) {
  formats::Table table{
      players["profiles"].empty() ? "There are no players." : "Players, the most recently active first. Times are UTC.",
      {{"Name", "name", true}, {"Hand", "hand"}, {"Tee", "tee", true}, {"Clubs", "clubs"}, {"Last shot", "last_utc"}}};
  for (const Json& each : players["profiles"]) {
    table.rows.push_back({text_cell(each["name"]), each["hand"], text_cell(each["tee"]),
                          std::to_string(each["bag"].size()), minute_cell(each["last"])});
  }
  return table;
}

formats::Table bag_table(const Json& profile) {
  const std::string tee = text_cell(profile["tee"]);
  formats::Table table{fmt::format("{} plays {}-handed from the {} tee, with {} of their own.",
                                   text_cell(profile["name"]), profile["hand"] == "LH" ? "left" : "right",
                                   tee.empty() ? "longest" : tee, count_text(profile["bag"].size(), "club")),
                       {{"Club", "club"}, {"Label", "label", true}, {"Loft", "loft_deg"}, {"Model", "model", true}}};
  for (const Json& club : profile["bag"])
    table.rows.push_back(
        {club["club"], text_cell(club["label"]), figure_cell(club["loft_deg"]), text_cell(club["model"])});
  return table;
}

formats::Table edit_list_table(const Json& edits) {
  formats::Table table{
      "Edits, newest first. Times are UTC. `loftwire edit --undo EDIT` takes one back.",
      {{"Edit", "edit"}, {"Time", "time_utc"}, {"Shots", "shots"}, {"Undone", "undone"}, {"What", "text", true}}};
  for (const Json& edit : edits["edits"]) {
    table.rows.push_back({edit["id"].is_null() ? "" : edit["id"].dump(), minute_cell(edit["time"]),
                          edit["shots"].dump(), edit["undone"] == true ? "yes" : "no", text_cell(edit["text"])});
  }
  return table;
}

formats::Table import_list_table(const Json& imports) {
  formats::Table table{
      imports["imports"].empty() ? "Nothing has been imported." : "Imports, newest first. Times are UTC.",
      {{"Import", "import"},
       {"Time", "time_utc"},
       {"File", "file_name", true},
       {"State", "state"},
       {"Shots", "shots"},
       {"Players", "players", true}}};
  for (const Json& each : imports["imports"]) {
    const auto players = each["players"].get<std::vector<std::string>>();
    table.rows.push_back({each["id"].dump(), minute_cell(each["time"]), text_cell(each["file_name"]), each["state"],
                          each["shots"].dump(), printable(fmt::to_string(fmt::join(players, ", ")))});
  }
  return table;
}

std::string preview_text(const Json& preview) {
  std::string text;
  if (!preview["table"].is_null()) text += columns_table(preview["table"]).text() + '\n';
  if (!preview["clubs"].empty()) text += club_names_table(preview["clubs"]).text() + '\n';
  if (!preview["rows"].empty()) text += first_shots_table(preview["rows"]).text() + '\n';
  if (preview["undated"] != 0)
    text += fmt::format("With no date, {} would get the time of the import.\n", count_text(preview["undated"], "shot"));
  return text;
}

}  // namespace loftwire::cli
