#include "server/store/edit_log.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/json_writer.hpp"
#include "base/names.hpp"
#include "base/timestamp.hpp"

namespace loftwire::server {
namespace {

/// A part of a shot that is undone as one, and its form as text.
struct EditedField {
  std::string_view name;
  std::string (*get)(const EditableShot&);
  void (*set)(EditableShot&, const std::string&);
};

std::string club_as_text(const EditableShot& shot) {
  const auto& [label, loft_deg, model] = shot.labels.equipment.club;
  return to_text(Json::array(
      {shot.labels.club ? code(*shot.labels.club) : "", label, loft_deg ? Json(*loft_deg) : Json(), model}));
}

void set_club_from_text(EditableShot& shot, const std::string& text) {
  const Json club = parse_json(text);
  shot.labels.club = golf::parse_club(club.at(0).get<std::string>());
  shot.labels.equipment.club = {
      club.at(1), club.at(2).is_null() ? std::nullopt : std::optional(club.at(2).get<double>()), club.at(3)};
}

constexpr std::array<EditedField, 6> edited_fields{{
    {"player", [](const EditableShot& shot) { return shot.labels.player; },
     [](EditableShot& shot, const std::string& text) { shot.labels.player = text; }},
    {"club", club_as_text, set_club_from_text},
    {"ball", [](const EditableShot& shot) { return shot.labels.equipment.ball_label; },
     [](EditableShot& shot, const std::string& text) { shot.labels.equipment.ball_label = text; }},
    {"tags", [](const EditableShot& shot) { return tags_text(shot.labels.equipment.tags); },
     [](EditableShot& shot, const std::string& text) { shot.labels.equipment.tags = read_tags(text); }},
    {"excluded", [](const EditableShot& shot) { return std::string(shot.labels.excluded ? "1" : "0"); },
     [](EditableShot& shot, const std::string& text) { shot.labels.excluded = text == "1"; }},
    {"deleted", [](const EditableShot& shot) { return std::string(shot.deleted ? "1" : "0"); },
     [](EditableShot& shot, const std::string& text) { shot.deleted = text == "1"; }},
}};

constexpr const char* select_edits =
    "SELECT id, time_ms, bay, shots, action, player, undone FROM edits WHERE time_ms >= ? ";

std::int64_t oldest_undoable_ms() { return milliseconds_of(std::chrono::system_clock::now() - Store::undo_period); }

Edit read_edit_row(sqlite::Rows& row) {
  const auto text_or_null = [&row] { return row.take_null() ? std::nullopt : std::optional(row.bytes()); };
  // A braced list is evaluated in order, so this follows the columns.
  return {row.integer(), time_at(row.integer()), text_or_null(),    row.integer(),
          row.bytes(),   text_or_null(),         row.integer() != 0};
}

}  // namespace

std::string Edit::text() const {
  return player ? fmt::format("{} {}", action, player->empty() ? "no player" : *player) : action;
}

std::string Edit::json() const {
  JsonWriter out;
  out.begin_object().key("id");
  id ? out.integer(*id) : out.null();
  out.key("time").string(iso_timestamp(time)).key("shots").integer(shots).key("text").string(text());
  if (restored) out.key("restored").integer(*restored);
  return out.key("undone").boolean(undone).end_object().take();
}

void EditLog::add(Edit& edit) {
  sqlite::Database& database = store_.database();
  const auto text_or_null = [](const std::optional<std::string>& text) {
    return text ? sqlite::Value(*text) : sqlite::Value(nullptr);
  };
  database.run(
      "INSERT INTO edits (time_ms, bay, shots, action, player) VALUES (?, ?, ?, ?, ?)",
      {milliseconds_of(edit.time), text_or_null(edit.bay), edit.shots, edit.action, text_or_null(edit.player)});
  edit.id = database.integer("SELECT last_insert_rowid()").value();
  const std::vector<sqlite::Value> too_old{*edit.id - max_kept, oldest_undoable_ms()};
  database.run("DELETE FROM edited_values WHERE edit IN (SELECT id FROM edits WHERE id <= ? OR time_ms < ?)", too_old);
  database.run("DELETE FROM edits WHERE id <= ? OR time_ms < ?", too_old);
}

void EditLog::add_values(std::int64_t edit, const EditableShot& before, const EditableShot& after) {
  const bool same_club =
      before.labels.club == after.labels.club && before.labels.equipment.club == after.labels.equipment.club;
  for (const EditedField& field : edited_fields) {
    if (same_club && field.name == "club") continue;  // Its text is slow to make.
    const std::string old_text = field.get(before);
    const std::string new_text = field.get(after);
    if (old_text == new_text) continue;
    store_.database().run("INSERT INTO edited_values VALUES (?, ?, ?, ?, ?)",
                          {edit, before.id, field.name, old_text, new_text});
  }
}

void EditLog::add_deletions(std::int64_t edit, golf::ShotId first, golf::ShotId last) {
  store_.database().run(
      "INSERT INTO edited_values SELECT ?, id, 'deleted', '0', '1' FROM shots WHERE id BETWEEN ? AND ? AND deleted_ms "
      "IS NULL",
      {edit, first, last});
}

void EditLog::mark_undone(std::int64_t edit) {
  store_.database().run("UPDATE edits SET undone = 1 WHERE id = ?", {edit});
  store_.database().run("DELETE FROM edited_values WHERE edit = ?", {edit});
}

Edit EditLog::at(std::int64_t id) {
  sqlite::Rows row = store_.database().query(std::string(select_edits) + "AND id = ?", {oldest_undoable_ms(), id});
  if (!row.next()) throw Error(ErrorKind::not_found, fmt::format("there is no edit {}, or it is too old to undo", id));
  return read_edit_row(row);
}

std::vector<Edit> EditLog::latest(std::size_t limit, const std::optional<std::string>& bay) {
  std::vector<Edit> edits;
  sqlite::Rows rows = store_.database().query(std::string(select_edits) + "ORDER BY id DESC", {oldest_undoable_ms()});
  while (edits.size() < limit && rows.next()) {
    if (Edit edit = read_edit_row(rows); !bay || edit.bay == bay) edits.push_back(std::move(edit));
  }
  return edits;
}

std::vector<golf::ShotId> EditLog::shots_of(std::int64_t edit) {
  std::vector<golf::ShotId> ids;
  sqlite::Rows rows = store_.database().query("SELECT DISTINCT shot FROM edited_values WHERE edit = ?", {edit});
  while (rows.next()) ids.push_back(rows.integer());
  return ids;
}

EditableShot EditLog::before(std::int64_t edit, EditableShot shot) {
  sqlite::Rows rows =
      store_.database().query("SELECT field, old, new FROM edited_values WHERE edit = ? AND shot = ?", {edit, shot.id});
  while (rows.next()) {
    const auto* field = std::ranges::find(edited_fields, rows.bytes(), &EditedField::name);
    const std::string old_text = rows.bytes();
    const std::string new_text = rows.bytes();
    if (field == edited_fields.end()) continue;
    const std::string text = field->get(shot);
    if (field->name == "player" ? same_name(text, new_text) : text == new_text) field->set(shot, old_text);
  }
  return shot;
}

}  // namespace loftwire::server
