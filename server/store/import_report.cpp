#include "server/store/import_report.hpp"

#include <algorithm>

#include "base/json_writer.hpp"
#include "base/timestamp.hpp"
#include "formats/json/equipment.hpp"
#include "formats/json/launch.hpp"

namespace loftwire::server {
namespace {

void write_time_or_null(JsonWriter& out, std::optional<std::chrono::system_clock::time_point> time) {
  time ? out.string(iso_timestamp(*time)) : out.null();
}

JsonWriter open_import_report(const ImportReport& report) {
  JsonWriter out;
  out.begin_object().key("imported").integer(report.imported).key("duplicates").integer(report.duplicates);
  out.key("skipped_count").integer(report.skipped_count).key("skipped").begin_array();
  for (const ImportReport::Skipped& row : report.skipped) {
    out.begin_object().key("line").integer(row.line).key("reason").string(row.reason).end_object();
  }
  formats::write_texts(out.end_array().key("notes"), report.notes);
  formats::write_texts(out.key("players"), {report.players.begin(), report.players.end()});
  out.key("replaced").integer(report.replaced).key("id");
  report.id ? out.integer(*report.id) : out.null();
  return out;
}

void write_table_outline(JsonWriter& out, const formats::shotfile::TableOutline& table) {
  out.begin_object()
      .key("header_line")
      .integer(static_cast<std::int64_t>(table.header_line))
      .key("columns")
      .begin_array();
  int place = 0;
  for (const formats::shotfile::OutlinedColumn& column : table.columns) {
    out.begin_object().key("column").integer(++place).key("heading").string(column.heading);
    formats::write_texts(out.key("samples"), column.samples);
    out.key("meaning").string(column.meaning).key("unit").string(column.unit).end_object();
  }
  out.end_array().end_object();
}

void write_column_meanings(JsonWriter& out) {
  out.begin_array();
  for (const auto& [meaning, title, units] : formats::shotfile::column_meanings()) {
    out.begin_object().key("meaning").string(meaning).key("title").string(title);
    formats::write_texts(out.key("units"), {units.begin(), units.end()});
    out.end_object();
  }
  out.end_array();
}

void write_first_shot(JsonWriter& out, const ImportReport::FirstShot& first) {
  const golf::Shot& shot = first.record.shot;
  out.begin_object().key("line").integer(static_cast<std::int64_t>(first.line));
  write_time_or_null(out.key("time"), first.record.timed ? std::optional(shot.time) : std::nullopt);
  formats::write_club_or_null(out.key("player").string(shot.player).key("club"), shot.club);
  formats::write_launch(out.key("club_label").string(shot.equipment.club.label).key("launch"), shot.strike.launch);
  out.key("carry_m")
      .number(golf::outcome_of(shot).carry_m)
      .key("monitor_carry_m")
      .number(shot.strike.monitor_carry_m)
      .end_object();
}

}  // namespace

void ImportReport::note_skipped(const LineError& error) {
  if (++skipped_count > std::int64_t{max_listed}) return;
  skipped.push_back({static_cast<std::int64_t>(error.line()), error.cause()});
}

void ImportReport::note_club(const std::string& name, const golf::Shot& shot) {
  if (const auto known = std::ranges::find(clubs, name, &ClubName::name); known != clubs.end()) {
    ++known->shots;
  } else if (!name.empty() && clubs.size() < max_clubs) {
    clubs.push_back({name, 1, shot.club, shot.equipment.club.label});
  }
}

void ImportReport::note_shot(std::size_t line, const golf::Record& record) {
  const golf::Shot& shot = record.shot;
  if (players.size() < max_listed) players.insert(shot.player);
  if (first_shots.size() < max_first_shots) first_shots.push_back({line, record});
  if (!record.timed) {
    ++undated;
    return;
  }
  from = std::min(shot.time, from.value_or(shot.time));
  to = std::max(shot.time, to.value_or(shot.time));
}

std::string ImportReport::json() const { return open_import_report(*this).end_object().take(); }

std::string ImportReport::preview_json() const {
  JsonWriter out = open_import_report(*this);
  problem ? out.key("problem").string(*problem) : out.key("problem").null();
  out.key("choices").raw(to_text(choices.json())).key("remembered").boolean(remembered).key("table");
  if (table) {
    write_table_outline(out, *table);
  } else {
    out.null();
  }
  write_column_meanings(out.key("meanings"));
  out.key("clubs").begin_array();
  for (const ClubName& club : clubs) {
    out.begin_object().key("name").string(club.name).key("shots").integer(club.shots);
    formats::write_club_or_null(out.key("club"), club.club);
    out.key("label").string(club.label).end_object();
  }
  write_time_or_null(out.end_array().key("from"), from);
  write_time_or_null(out.key("to"), to);
  out.key("undated").integer(undated).key("rows").begin_array();
  for (const FirstShot& first : first_shots) write_first_shot(out, first);
  return out.end_array().end_object().take();
}

}  // namespace loftwire::server
