#include "formats/shotfile/export.hpp"

#include <utility>

#include <fmt/core.h>

#include "analysis/accuracy.hpp"
#include "base/number.hpp"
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

void add_rounded_cell(std::string& out, std::optional<double> value, double unit = 1) {
  if (value) out += fixed(*value / unit, 3);
  out += ',';
}

void add_export_cells(const golf::Record& record, std::string& out) {
  namespace units = physics::units;
  const golf::Shot& shot = record.shot;
  out +=
      fmt::format("{},{},{},{},{},{},{},", shot.id, record.timed ? iso_timestamp(shot.time) : "", csv_cell(shot.player),
                  csv_cell(shot.bay), shot.club ? code(*shot.club) : "", code(shot.hand), record.excluded);
  const physics::Launch& launch = shot.strike.launch;
  out += fmt::format("{:.12g},{:.12g},{:.12g},{:.12g},{:.12g},", launch.speed_mps / units::mph, launch.vla_deg,
                     launch.hla_deg, launch.spin_rpm, launch.axis_deg);
  for (const analysis::MeasureInfo& each : analysis::measures) {
    add_rounded_cell(out, record.outcome ? std::optional(each.of(*record.outcome)) : std::nullopt, each.unit_size);
  }
  const golf::ClubData& club = shot.strike.club_data;
  add_rounded_cell(out, shot.strike.monitor_carry_m, units::yard);
  add_rounded_cell(out, club.speed_mps, units::mph);
  for (const auto& angle : {club.attack_deg, club.path_deg, club.face_to_target_deg}) add_rounded_cell(out, angle);
  const physics::Air& air = shot.conditions.air;
  out += fmt::format("{},{},{},{},", air.temperature_c, air.altitude_m, air.humidity_pct,
                     air.pressure_hpa ? fmt::format("{}", *air.pressure_hpa) : "");
}

void add_equipment_cells(const golf::Equipment& equipment, std::string& out) {
  const golf::ClubDetails& club = equipment.club;
  out += fmt::format(",{},{},{},{},{}\n", csv_cell(club.label), club.loft_deg ? fmt::format("{}", *club.loft_deg) : "",
                     csv_cell(club.model), csv_cell(equipment.ball_label), csv_cell(cell_of_tags(equipment.tags)));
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

void ExportWriter::begin(std::string& out) {
  first_ = true;
  out += format_ == ExportFormat::csv ? export_header : "[";
}

void ExportWriter::add(const golf::Record& record, std::string& out) {
  if (conditions_ != record.shot.conditions) {
    conditions_ = record.shot.conditions;
    conditions_text_ = conditions_members(record.shot.conditions);
  }
  JsonWriter json;
  add_record(json.begin_object(), record, conditions_text_);
  if (format_ == ExportFormat::csv) {
    add_export_cells(record, out);
    out += csv_cell(json.end_object().take());
    add_equipment_cells(record.shot.equipment, out);
    return;
  }
  add_ids_and_outcome(json, record);
  out += std::exchange(first_, false) ? "\n" : ",\n";
  out += json.end_object().take();
}

void ExportWriter::end(std::string& out) {
  if (format_ == ExportFormat::json) out += "\n]\n";
  conditions_.reset();
}

}  // namespace loftwire::formats::shotfile
