#include "formats/shotfile/record_row.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/line_reader.hpp"
#include "base/text.hpp"
#include "formats/shotfile/club_labels.hpp"
#include "formats/shotfile/csv.hpp"
#include "formats/shotfile/record_json.hpp"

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
  record.shot.club = club_of_label(row.club);
  record.shot.time = defaults.now;
  record.shot.strike = row.strike;
  record.shot.conditions = defaults.conditions;
  const std::optional<double> carry_m = row.reference.carry_m;
  if (carry_m > 0.0 && carry_m < max_vendor_carry_m) record.shot.strike.monitor_carry_m = carry_m;
  return record;
}

/// Someone may have edited a table's cells, so those that differ from its record win.
golf::Record own_record(const ShotRow& row, const RecordDefaults& defaults) {
  golf::Record record = read_exported_record(row.record, defaults.conditions, defaults.balls);
  if (row.record == row.raw) return record;  // It is JSON, and has no cells.
  golf::Shot& shot = record.shot;
  if (row.player != printable(trimmed(spreadsheet_text(shot.player)))) shot.player = row.player;
  if (!same_but_for_rounding(row.strike.launch, shot.strike.launch)) shot.strike.launch = row.strike.launch;
  shot.club = club_of_label(row.club);
  return record;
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
  if (defaults.club) shot.club = defaults.club;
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
