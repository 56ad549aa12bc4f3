#include "cli/output/answer_tables.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/number.hpp"
#include "base/text.hpp"
#include "golf/swing_length.hpp"
#include "physics/units.hpp"
#include "protocol/tables/practice_tables.hpp"

namespace loftwire::cli {
namespace {

using physics::units::mph;

std::string yards_of(double metres, int decimals = 0) { return fixed(metres / physics::units::yard, decimals); }

std::string to_one_side(double metres) {
  const std::string yards = yards_of(std::abs(metres), 1);
  return yards == "0.0" ? "on line" : fmt::format("{} yd {}", yards, metres < 0 ? "left" : "right");
}

/// Adds a last column, if any of the clubs has a label. There is one club for each row.
void add_label_column(formats::Table& table, const Json& clubs) {
  const auto has_label = [](const Json& club) { return !club["club_label"].get<std::string>().empty(); };
  if (std::none_of(clubs.begin(), clubs.end(), has_label)) return;
  table.columns.push_back({"Label", "club_label", /*is_text=*/true});
  for (std::size_t row = 0; row < table.rows.size(); ++row)
    table.rows[row].push_back(printable(clubs[row]["club_label"].get<std::string>()));
}

/// Adds a last column, if one of the choices is a chip back into play.
void add_chip_out_column(formats::Table& table, const Json& choices) {
  if (std::none_of(choices.begin(), choices.end(), [](const Json& choice) { return choice["chip_out"] == true; }))
    return;
  table.columns.push_back({"Chip out", "chip_out", /*is_text=*/true});
  for (std::size_t row = 0; row < table.rows.size(); ++row)
    table.rows[row].emplace_back(choices[row]["chip_out"] == true ? "yes" : "");
}

/// Adds a last column, if one of the choices is a part swing.
void add_swing_column(formats::Table& table, const Json& choices) {
  if (std::all_of(choices.begin(), choices.end(), [](const Json& choice) { return choice["swing"] == "full"; })) return;
  table.columns.push_back({"Swing", "swing"});
  for (std::size_t row = 0; row < table.rows.size(); ++row) table.rows[row].push_back(choices[row]["swing"]);
}

std::string club_title(const Json& club) {
  const std::string label = club["club_label"];
  const auto swing = club["swing"] == "half" ? golf::SwingLength::half : golf::SwingLength::three_quarter;
  return (label.empty() ? club["club"].get<std::string>() : printable(label)) +
         (club["swing"] == "full" ? "" : fmt::format(" ({})", tag_of(swing)));
}

formats::Table card_table(const Json& card) {
  const Json& conditions = card["conditions"];
  formats::Table table{
      fmt::format("Carry in yards at {:.0f} m and {:.0f} °C. Total is on {}; the wind is in mph.",
                  conditions["air"]["altitude_m"].get<double>(), conditions["air"]["temperature_c"].get<double>(),
                  conditions["ground"]["surface"].get<std::string>()),
      {{"Club", "club"}, {"Shots", "shots"}, {"Standard", "standard_carry_yd"}}};
  for (const double tailwind_mps : card["tailwinds_mps"]) {
    const std::string speed = fmt::format("{:.3g}", std::abs(tailwind_mps) / mph);
    if (tailwind_mps < 0) table.columns.push_back({"Into " + speed, "into_" + speed + "_mph_carry_yd"});
    if (tailwind_mps == 0) table.columns.push_back({"Calm", "carry_yd"});
    if (tailwind_mps > 0) table.columns.push_back({"With " + speed, "with_" + speed + "_mph_carry_yd"});
  }
  table.columns.push_back({"Calm total", "total_yd"});
  for (const Json& club : card["clubs"]) {
    std::vector<std::string> row{club["club"], club["shots"].dump(), yards_of(club["standard"]["carry_m"])};
    for (const Json& yardage : club["by_wind"]) row.push_back(yards_of(yardage["carry_m"]));
    row.push_back(yards_of(club["by_wind"][club["by_wind"].size() / 2]["total_m"]));
    table.rows.push_back(std::move(row));
  }
  add_label_column(table, card["clubs"]);
  return table;
}

formats::Table miss_table(const Json& miss) {
  static const std::map<std::string, std::string> remedies{{"start_on_line", "Started on the aim line"},
                                                           {"take_out_curve", "With a level spin axis"},
                                                           {"allow_for_wind", "Aimed off for the wind"}};
  const Json& ghost = miss["ghost"];
  const std::string advice = ghost.is_null() ? "No one change would have done much better."
                                             : fmt::format("{}, it would have landed {}.", remedies.at(ghost["remedy"]),
                                                           to_one_side(ghost["offline_m"]));
  return {fmt::format("It landed {}. {}{}", to_one_side(miss["offline_m"]), advice,
                      miss["club"].is_null() ? "" : "\n" + miss["club"]["text"].get<std::string>()),
          {{"Cause", "cause"}, {"Yards right", "right_yd"}},
          {{"start line", yards_of(miss["start_line_m"], 1)},
           {"curve", yards_of(miss["curve_m"], 1)},
           {"wind", yards_of(miss["wind_m"], 1)}}};
}

formats::Table plays_like_table(const Json& answer) {
  const std::string club = answer["club"];
  const std::string swing = answer["reaches"] == true
                                ? fmt::format("{} at {:.0f}%", club_title(answer), 100 * answer["power"].get<double>())
                                : club_title(answer) + ", which will not reach";
  const Json& parts = answer["parts"];
  return {fmt::format("{} yd plays like {}: {}, aimed {}.", yards_of(answer["distance_m"]),
                      yards_of(answer["plays_like_m"]), swing, to_one_side(answer["aim_off_m"])),
          {{"Yards", "distance_yd"},
           {"Air", "air_yd"},
           {"Lie", "lie_yd"},
           {"Rise", "rise_yd"},
           {"Wind", "wind_yd"},
           {"Plays like", "plays_like_yd"},
           {"Club", "club"},
           {"Aim right", "aim_right_yd"}},
          {{yards_of(answer["distance_m"], 1), yards_of(parts["air_m"], 1), yards_of(parts["lie_m"], 1),
            yards_of(parts["rise_m"], 1), yards_of(parts["wind_m"], 1), yards_of(answer["plays_like_m"], 1), club,
            yards_of(answer["aim_off_m"], 1)}}};
}

std::string feet_of(double metres) { return fixed(metres / physics::units::foot, 1); }

formats::Table putt_table(const Json& read) {
  const double aside_in = 12 * read["aim_off_m"].get<double>() / physics::units::foot;
  const std::string line = std::abs(aside_in) < 0.5 ? "at the cup"
                                                    : fmt::format("{:.0f} in {} of the cup", std::abs(aside_in),
                                                                  aside_in < 0 ? "left" : "right");
  return {
      fmt::format("From {} ft, aim {} and hit it as for {} ft on a level green.{}", feet_of(read["distance_m"]), line,
                  feet_of(read["plays_like_m"]), read["holes"] == true ? "" : " No putt was found that drops."),
      {{"Feet", "distance_ft"},
       {"Rise", "rise_ft"},
       {"Plays like", "plays_like_ft"},
       {"Aim right °", "aim_right_deg"},
       {"Speed mph", "speed_mph"}},
      {{feet_of(read["distance_m"]), feet_of(read["rise_m"]), feet_of(read["plays_like_m"]),
        fixed(read["aim_off_deg"], 2), fixed(read["launch"]["speed_mps"].get<double>() / mph, 2)}}};
}

formats::Table pace_table(const Json& pace) {
  return {fmt::format("They run {} ft on a level green. For {} ft, multiply the putt_pace that the device had for them "
                      "by {}; loftwire "
                      "doctor --correct sets it.",
                      feet_of(pace["ran_m"]), feet_of(pace["distance_m"]), fixed(pace["factor"], 2)),
          {{"Bay", "bay", /*is_text=*/true},
           {"Device", "device", /*is_text=*/true},
           {"Ran ft", "ran_ft"},
           {"Factor", "factor"}},
          {{printable(pace["bay"].get<std::string>()), printable(pace["device"].get<std::string>()),
            feet_of(pace["ran_m"]), fixed(pace["factor"], 3)}}};
}

formats::Table advice_table(const Json& advice) {
  if (advice.contains("putt")) return putt_table(advice["putt"]);
  formats::Table table{
      fmt::format("Hole {}, {} yd from the {}: take {}. From {} flights, the best first, with odds in percent.",
                  advice["hole"].dump(), yards_of(advice["to_pin_m"]), advice["lie"].get<std::string>(),
                  club_title(advice["choices"][0]), advice["flights"].dump()),
      {{"Club", "club"},
       {"Speed %", "speed_pct"},
       {"Aim °", "aim_right_deg"},
       {"Yards", "total_yd"},
       {"Strokes", "strokes"},
       {"Green", "green_pct"},
       {"Fairway", "fairway_pct"},
       {"Rough", "rough_pct"},
       {"Sand", "sand_pct"},
       {"Water", "water_pct"},
       {"Out", "out_of_bounds_pct"}}};
  for (const Json& choice : advice["choices"]) {
    const double aim_deg = std::remainder(choice["aim_deg"].get<double>() - advice["line_deg"].get<double>(), 360);
    std::vector<std::string> row{choice["club"], fixed(100 * choice["speed_share"].get<double>(), 0), fixed(aim_deg, 1),
                                 yards_of(choice["total_m"]), fixed(choice["strokes"], 2)};
    for (const double share : choice["odds"]) row.push_back(fixed(100 * share, 0));
    table.rows.push_back(std::move(row));
  }
  add_label_column(table, advice["choices"]);
  add_chip_out_column(table, advice["choices"]);
  add_swing_column(table, advice["choices"]);
  return table;
}

formats::Table launch_table(const Json& map) {
  formats::Table table{fmt::format("At {:.1f} mph of ball speed, hit straight:", map["speed_mps"].get<double>() / mph),
                       {{"", "point"},
                        {"Launch °", "vla_deg"},
                        {"Spin rpm", "spin_rpm"},
                        {"Carry yd", "carry_yd"},
                        {"Total yd", "total_yd"}}};
  for (std::string key : {"mine", "within_reach", "best_carry", "best_total"}) {
    const Json& point = map[key];
    std::replace(key.begin(), key.end(), '_', ' ');
    table.rows.push_back({key, fixed(point["vla_deg"], 1), fixed(point["spin_rpm"], 0), yards_of(point["carry_m"], 1),
                          yards_of(point["total_m"], 1)});
  }
  return table;
}

}  // namespace

formats::Table table_of(server::Topic topic, const Json& answer) {
  constexpr std::array makers{card_table,   miss_table, plays_like_table, advice_table,
                              launch_table, putt_table, pace_table,       protocol::comparison_table};
  return makers.at(static_cast<std::size_t>(topic))(answer);
}

}  // namespace loftwire::cli
