#include "server/store/import_records.hpp"

#include <fmt/core.h>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "server/store/shot_edits.hpp"

namespace loftwire::server {
namespace {

constexpr std::int64_t max_kept_files = 50;
constexpr const char* live_shots_in_range = "FROM shots NOT INDEXED WHERE id BETWEEN ? AND ? AND deleted_ms IS NULL";

/// An import's row without its file, and what has become of its shots.
struct ImportState {
  ImportRecord record;
  std::int64_t time_ms = 0;
  bool has_file = false;
  std::int64_t shots = 0;
  std::optional<std::int64_t> from_ms;
  std::optional<std::int64_t> to_ms;
  std::string_view state = "imported";
};

ImportState read_import_state(Store& store, std::int64_t id) {
  sqlite::Database& database = store.database();
  sqlite::Rows row = database.query(
      "SELECT file_name, first_shot, last_shot, choices, time_ms, length(file) NOT NULL, undone FROM import_records "
      "WHERE id = ?",
      {id});
  if (!row.next()) throw Error(ErrorKind::not_found, fmt::format("there is no import {}", id));
  // A braced list is evaluated in order, so this follows the columns.
  ImportState import{{id, row.bytes(), row.integer(), row.integer(), ImportChoices::from_json(parse_json(row.bytes()))},
                     row.integer(),
                     row.integer() != 0};
  const bool undone = row.integer() != 0;
  const std::vector<sqlite::Value> range{import.record.first_shot, import.record.last_shot};
  sqlite::Rows shots =
      database.query(std::string("SELECT count(*), min(time_ms), max(time_ms) ") + live_shots_in_range, range);
  shots.next();
  import.shots = shots.integer();
  import.from_ms = shots.integer_or_null();
  import.to_ms = shots.integer_or_null();
  if (import.shots > 0) return import;
  if (undone) {
    import.state = "undone";
  } else if (database.integer("SELECT id FROM shots NOT INDEXED WHERE id BETWEEN ? AND ? AND replaced_by > 0", range)) {
    import.state = "replaced";
  }
  return import;
}

void write_stored_time(JsonWriter& out, std::optional<std::int64_t> time_ms) {
  const bool sound = time_ms && stored_range::time_ms.holds(static_cast<double>(*time_ms));
  sound ? out.string(iso_timestamp(time_at(*time_ms))) : out.null();
}

}  // namespace

std::int64_t add_import_record(Store& store, const ImportRecord& record) {
  sqlite::Database& database = store.database();
  const std::string choices = to_text(record.choices.json());
  database.run(
      "INSERT INTO import_records (time_ms, file_name, first_shot, last_shot, choices, file) VALUES (?, ?, ?, ?, ?, ?)",
      {milliseconds_of(std::chrono::system_clock::now()), record.file_name, record.first_shot, record.last_shot,
       choices, record.file ? sqlite::Value(sqlite::Blob{*record.file}) : sqlite::Value(nullptr)});
  const std::int64_t id = database.integer("SELECT last_insert_rowid()").value();
  database.run("UPDATE import_records SET file = NULL WHERE id <= ? AND length(file) NOT NULL", {id - max_kept_files});
  return id;
}

void mark_replaced(Store& store, golf::ShotId first, golf::ShotId last, std::int64_t by, std::int64_t time_ms) {
  store.database().run(
      "UPDATE shots SET deleted_ms = ?, replaced_by = ? WHERE id BETWEEN ? AND ? AND deleted_ms IS NULL",
      {time_ms, by, first, last});
}

ImportRecord read_import_record(Store& store, std::int64_t id) {
  ImportRecord record = read_import_state(store, id).record;
  sqlite::Rows row = store.database().query("SELECT file FROM import_records WHERE id = ?", {id});
  if (row.next() && !row.take_null()) record.file = row.bytes();
  return record;
}

std::string import_document(Store& store, std::int64_t id) {
  const ImportState import = read_import_state(store, id);
  const ImportRecord& record = import.record;
  JsonWriter out;
  write_stored_time(out.begin_object().key("id").integer(id).key("time"), import.time_ms);
  out.key("file_name").string(record.file_name).key("state").string(import.state).key("shots").integer(import.shots);
  out.key("players").begin_array();
  sqlite::Rows players =
      store.database().query(std::string("SELECT DISTINCT player ") + live_shots_in_range + " ORDER BY player LIMIT 20",
                             {record.first_shot, record.last_shot});
  while (players.next()) out.string(players.bytes());
  write_stored_time(out.end_array().key("from"), import.from_ms);
  write_stored_time(out.key("to"), import.to_ms);
  return out.key("choices")
      .raw(to_text(record.choices.json()))
      .key("can_redo")
      .boolean(import.has_file)
      .end_object()
      .take();
}

void undo_import(Store& store, std::int64_t id) {
  sqlite::Database& database = store.database();
  store.transact([&] {
    const ImportState import = read_import_state(store, id);
    if (import.state != "imported") {
      throw Error(ErrorKind::conflict, import.state == "undone"
                                           ? "that import has been undone already"
                                           : "a later import has taken that one's place; undo the later one");
    }
    std::vector<golf::ShotId> replaced;
    for (sqlite::Rows rows = database.query("SELECT id FROM shots WHERE replaced_by = ?", {id}); rows.next();)
      replaced.push_back(rows.integer());
    const ImportRecord& record = import.record;
    // Its file may not have been kept, so the deletion is an edit, which can itself be undone.
    if (replaced.empty() && import.shots > 0) {
      Edit edit{.shots = import.shots, .action = "Undid an import of " + count_text(import.shots, "shot")};
      EditLog(store).add(edit);
      EditLog(store).add_deletions(*edit.id, record.first_shot, record.last_shot);
    }
    mark_replaced(store, record.first_shot, record.last_shot, /*by=*/0, store.deletion_time_ms());
    // Those of its shots that a later import has replaced must not come back when that one is undone.
    database.run("UPDATE shots SET replaced_by = 0 WHERE id BETWEEN ? AND ? AND replaced_by > 0",
                 {record.first_shot, record.last_shot});
    for (const golf::ShotId shot : replaced) restore_shot(store, shot);
    database.run("UPDATE import_records SET undone = 1 WHERE id = ?", {id});
  });
}

std::string import_list_document(Store& store, std::int64_t before, std::int64_t limit) {
  sqlite::Rows rows = store.database().query("SELECT id FROM import_records WHERE id < ? ORDER BY id DESC", {before});
  JsonWriter out;
  out.begin_object().key("imports").begin_array();
  std::int64_t count = 0;
  std::int64_t last_id = 0;
  for (; count < limit && rows.next(); ++count) {
    last_id = rows.integer();
    out.raw(import_document(store, last_id));
  }
  out.end_array().key("next");
  return (count == limit && rows.next() ? out.integer(last_id) : out.null()).end_object().take();
}

}  // namespace loftwire::server
