#include "formats/shotfile/export.hpp"

#include <utility>

#include <fmt/format.h>

#include "analysis/accuracy.hpp"
#include "base/decimal.hpp"
#include "base/timestamp.hpp"
#include "formats/shotfile/csv.hpp"
#include "formats/shotfile/record_json.hpp"
#include "formats/shotfile/row_equipment.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr std::string_view export_header =
    "id,time,player,bay,club,hand,excluded,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg,"
    "carry_yd,total_yd,apex_ft,offline_yd,hang_s,land_deg,monitor_carry_yd,club_speed_mph,attack_deg,path_deg,face_deg,"
    "temp_c,altitude_m,humidity_pct,pressure_hpa,loftwire_record,club_label,club_loft_deg,club_model,ball_label,tags\n";

// Each of these writes the comma before its cell.

void add_plain_cell(std::string& out, std::string_view text) {
  out += ',';
  out += text;
}

void add_text_cell(std::string& out, std::string_view text) {
  out += ',';
  append_csv_cell(out, text);
}

void add_rounded_cell(std::string& out, std::optional<double> value, double unit = 1) {
  out += ',';
  if (value) append_fixed(out, *value / unit, 3);
}

void add_exact_cell(std::string& out, std::optional<double> value) {
  out += ',';
  if (value) append_shortest(out, *value);
}

void add_export_cells(const golf::Record& record, std::string& out) {
  namespace units = physics::units;
  constexpr int launch_digits = 12;
  const golf::Shot& shot = record.shot;
  const fmt::format_int id(shot.id);
  out.append(id.data(), id.size());
  add_plain_cell(out, record.timed ? iso_timestamp(shot.time) : "");
  add_text_cell(out, shot.player);
  add_text_cell(out, shot.bay);
  add_plain_cell(out, shot.club ? code(*shot.club) : "");
  add_plain_cell(out, code(shot.hand));
  add_plain_cell(out, record.excluded ? "true" : "false");
  const physics::Launch& launch = shot.strike.launch;
  for (const double value :
       {launch.speed_mps / units::mph, launch.vla_deg, launch.hla_deg, launch.spin_rpm, launch.axis_deg}) {
    out += ',';
    append_significant(out, value, launch_digits);
  }
  for (const analysis::MeasureInfo& each : analysis::measures) {
    add_rounded_cell(out, record.outcome ? std::optional(each.of(*record.outcome)) : std::nullopt, each.unit_size);
  }
  const golf::ClubData& club = shot.strike.club_data;
  add_rounded_cell(out, shot.strike.monitor_carry_m, units::yard);
  add_rounded_cell(out, club.speed_mps, units::mph);
  for (const auto& angle : {club.attack_deg, club.path_deg, club.face_to_target_deg}) add_rounded_cell(out, angle);
  const physics::Air& air = shot.conditions.air;
  for (const double value : {air.temperature_c, air.altitude_m, air.humidity_pct}) add_exact_cell(out, value);
  add_exact_cell(out, air.pressure_hpa);
}

void add_equipment_cells(const golf::Equipment& equipment, std::string& out) {
  add_text_cell(out, equipment.club.label);
  add_exact_cell(out, equipment.club.loft_deg);
  add_text_cell(out, equipment.club.model);
  add_text_cell(out, equipment.ball_label);
  add_text_cell(out, equipment.tags.empty() ? "" : cell_of_tags(equipment.tags));
}

/// These members are only for a reader of the file. An import gives new ids, and flies the shot again.
void add_ids_and_outcome(JsonWriter& out, const golf::Record& record) {
  out.key("id").integer(record.shot.id);
  if (const std::optional<golf::ActivityId>& activity = record.shot.activity) {
    out.key("activity").begin_object().key("kind").string(name(activity->kind));
    out.key("id").integer(activity->number).end_object();
  }
  if (!record.outcome) return;
  for (const analysis::MeasureInfo& each : analysis::measures) out.key(each.key).number(each.of(*record.outcome));
}

}  // namespace

ExportWriter::ExportWriter(ExportFormat format)
    : format_(format),
      conditions_(format == ExportFormat::csv ? ConditionsText::Quotes::doubled : ConditionsText::Quotes::single) {}

void ExportWriter::begin(std::string& out) {
  first_ = true;
  out += format_ == ExportFormat::csv ? export_header : "[";
}

void ExportWriter::add(const golf::Record& record, std::string& out) {
  if (format_ == ExportFormat::csv) {
    add_csv_row(record, out);
  } else {
    add_json_object(record, out);
  }
}

void ExportWriter::end(std::string& out) const {
  if (format_ == ExportFormat::json) out += "\n]\n";
}

void ExportWriter::add_csv_row(const golf::Record& record, std::string& out) {
  add_export_cells(record, out);
  // One cell holds the record as JSON. Its conditions are most of it, and come with their quotes doubled already.
  out += R"(,")";
  json_.clear();
  add_members_before_conditions(json_.begin_object(), record);
  append_with_doubled_quotes(out, json_.text());
  out += ',';
  out += conditions_.members(record.shot.conditions);
  out += ',';
  json_.clear();
  add_members_after_conditions(json_, record);
  append_with_doubled_quotes(out, json_.end_object().text());
  out += '"';
  add_equipment_cells(record.shot.equipment, out);
  out += '\n';
}

void ExportWriter::add_json_object(const golf::Record& record, std::string& out) {
  json_.clear();
  add_members_before_conditions(json_.begin_object(), record);
  json_.raw(conditions_.members(record.shot.conditions));
  add_members_after_conditions(json_, record);
  add_ids_and_outcome(json_, record);
  out += std::exchange(first_, false) ? "\n" : ",\n";
  out += json_.end_object().text();
}

}  // namespace loftwire::formats::shotfile
