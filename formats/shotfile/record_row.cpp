#include "formats/shotfile/record_row.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/line_reader.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "formats/shotfile/club_labels.hpp"
#include "formats/shotfile/csv.hpp"
#include "formats/shotfile/record_json.hpp"
#include "formats/shotfile/row_equipment.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr double max_vendor_carry_m = 1000;

/// Whether two launches differ by no more than a change of unit, or a spreadsheet's precision, would make them.
bool same_but_for_rounding(const physics::Launch& a, const physics::Launch& b) {
  const auto close = [&](double physics::Launch::*member) { return std::abs(a.*member - b.*member) < 1e-5; };
  // A row with no spin is read as having no axis.
  const bool same_axis = a.spin_rpm == 0 || close(&physics::Launch::axis_deg);
  return close(&physics::Launch::speed_mps) && close(&physics::Launch::vla_deg) && close(&physics::Launch::hla_deg) &&
         close(&physics::Launch::spin_rpm) && same_axis;
}

golf::Record foreign_record(const ShotRow& row, const RecordDefaults& defaults) {
  golf::Record record{.source = "import", .raw = row.raw.substr(0, max_raw_row_bytes), .timed = false};
  record.shot.player = row.player;
  record.shot.club = row.club_kind ? row.club_kind : club_of_label(row.club);
  record.shot.equipment = row.equipment;
  golf::ClubDetails& details = record.shot.equipment.club;
  if (details.label.empty() && !is_plain_club_name(row.club)) details.label = as_label(row.club);
  if (!details.loft_deg && !details.label.empty()) details.loft_deg = loft_in_name(row.club, record.shot.club);
  record.shot.time = defaults.now;
  record.shot.strike = row.strike;
  record.shot.conditions = defaults.conditions;
  const std::optional<double> carry_m = row.reference.carry_m;
  if (carry_m > 0.0 && carry_m < max_vendor_carry_m) record.shot.strike.monitor_carry_m = carry_m;
  return record;
}

void take_edited_equipment(const ShotRow& row, golf::Equipment& equipment) {
  const EquipmentColumns& has = row.equipment_columns;
  const golf::Equipment& cells = row.equipment;
  const auto take = [](bool has_column, const std::string& cell, std::string& text) {
    if ((has_column || !cell.empty()) && cell != label_in_cell(trimmed(spreadsheet_text(text)))) text = cell;
  };
  take(has.label, cells.club.label, equipment.club.label);
  take(has.model, cells.club.model, equipment.club.model);
  take(has.ball, cells.ball_label, equipment.ball_label);
  const double loft_change = cells.club.loft_deg.value_or(0) - equipment.club.loft_deg.value_or(0);
  if (has.loft && std::abs(loft_change) > 1e-3) equipment.club.loft_deg = cells.club.loft_deg;
  if (has.tags && cells.tags != tags_in_cell(spreadsheet_text(cell_of_tags(equipment.tags))))
    equipment.tags = cells.tags;
}

/// Someone may have edited a table's cells, so those that differ from its record win.
golf::Record own_record(const ShotRow& row, const RecordDefaults& defaults) {
  golf::Record record = read_exported_record(row.record, defaults.conditions, defaults.balls);
  if (row.record == row.raw) return record;  // It is JSON, and has no cells.
  golf::Shot& shot = record.shot;
  if (row.player != printable(trimmed(spreadsheet_text(shot.player)))) shot.player = row.player;
  if (!same_but_for_rounding(row.strike.launch, shot.strike.launch)) shot.strike.launch = row.strike.launch;
  shot.club = row.club_kind;
  take_edited_equipment(row, shot.equipment);
  return record;
}

const ClubChoice* choice_for_club(const std::vector<ClubChoice>& choices, const std::string& name) {
  // Folding is slow, and most choices are spelled as the file spells them.
  auto found = std::ranges::find(choices, name, &ClubChoice::name);
  if (found == choices.end()) {
    found = std::ranges::find_if(choices, [&name](const ClubChoice& choice) { return same_name(choice.name, name); });
  }
  return found == choices.end() ? nullptr : &*found;
}

void apply_chosen_equipment(const ShotRow& row, const RecordDefaults& defaults, golf::Shot& shot) {
  golf::Equipment& equipment = shot.equipment;
  if (const ClubChoice* choice = choice_for_club(defaults.clubs, row.club)) {
    shot.club = choice->club;
    equipment.club.label = as_label(choice->label);
  }
  if (defaults.club) {
    if (shot.club && shot.club != defaults.club) equipment.club = {};
    shot.club = defaults.club;
  }
  if (std::string ball = as_label(defaults.ball_label); !ball.empty()) equipment.ball_label = std::move(ball);
  std::vector<std::string> added;
  for (const std::string& tag : defaults.tags) golf::add_tag(added, as_label(tag));
  for (const std::string& tag : added) {
    if (golf::add_tag(equipment.tags, tag)) continue;
    // The last of the file's own tags makes room. There is one, since `added` fits and this tag is not there yet.
    *std::find_if(equipment.tags.rbegin(), equipment.tags.rend(),
                  [&added](const std::string& own) { return !golf::has_tag(added, own); }) = tag;
  }
}

golf::Record record_of_row(const ShotRow& row, const RecordDefaults& defaults) {
  golf::Record record = row.record.empty() ? foreign_record(row, defaults) : own_record(row, defaults);
  golf::Shot& shot = record.shot;
  shot.hand = row.hand.value_or(shot.hand);
  shot.time = row.time.value_or(shot.time);
  shot.conditions = row.weather.over(shot.conditions);
  record.timed = record.timed || row.time;
  record.excluded = row.excluded.value_or(record.excluded);
  if (!defaults.player.empty()) shot.player = defaults.player;
  apply_chosen_equipment(row, defaults, shot);
  if (shot.player.size() > golf::max_name_bytes) {
    throw InputError(fmt::format("the player's name is over {} bytes", golf::max_name_bytes));
  }
  return record;
}

}  // namespace

golf::Record to_record(const ShotRow& row, const RecordDefaults& defaults) {
  return on_line(row.line, [&] { return record_of_row(row, defaults); });
}

}  // namespace loftwire::formats::shotfile
