#include "server/store/store.hpp"

#include "server/store/open_store.hpp"
#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

// The + keeps SQLite from walking the table by id, when an index gives the rows in the order asked for.
constexpr const char* imported_whole = "+id <= (SELECT visible_through FROM imports)";

/// Of those that fit, the one that is likely to hold the fewest other shots.
const char* index_for(const Filter& filter) {
  if (filter.session) return "shots_by_session";
  if (filter.player && !(filter.player->empty() && filter.bay)) return "shots_by_player";
  if (filter.bay) return "shots_by_bay";
  return filter.club ? "shots_by_club" : "shots_by_time";
}

}  // namespace

Cursor cursor_of(const golf::Record& record) { return {milliseconds_of(record.shot.time), record.shot.id}; }

Store::Store(const config::Settings& settings)
    : database_(open_store(settings.data_dir)),
      session_gap_ms_(static_cast<std::int64_t>(settings.store.session_gap_minutes * 60'000)) {}

void Store::add(golf::Record record, std::optional<std::int64_t> fingerprint) {
  const golf::Shot& shot = record.shot;
  if (!record.outcome) record.outcome = golf::outcome_of(shot);
  record.session = session_of(shot);
  insert_row(database_, conditions_, record, fingerprint);
}

/// A session is one player's shots in one bay with no long pause. Its id is that of the shot that was stored first.
std::int64_t Store::session_of(const golf::Shot& shot) {
  constexpr std::size_t max_open_sessions = 10'000;
  if (sessions_.size() == max_open_sessions) sessions_.clear();
  const std::int64_t time_ms = milliseconds_of(shot.time);
  const auto [place, unknown] = sessions_.try_emplace({shot.player, shot.bay});
  OpenSession& session = place->second;
  if (unknown || std::abs(time_ms - session.last_ms) > session_gap_ms_) {
    const std::string index = shot.bay.empty() ? "shots_by_player" : "shots_by_bay";
    session.id = database_
                     .integer("SELECT session FROM shots INDEXED BY " + index +
                                  " WHERE player = ? AND bay = ? AND time_ms BETWEEN ? AND ? ORDER BY time_ms DESC",
                              {shot.player, shot.bay, time_ms - session_gap_ms_, time_ms + session_gap_ms_})
                     .value_or(shot.id);
  }
  session.last_ms = time_ms;
  return session.id;
}

void Store::set_club_data(golf::ShotId id, const golf::ClubData& data) {
  database_.run("UPDATE shots SET club_data = ? WHERE id = ?", {club_data_text(data), id});
}

void Store::set_suspicion(golf::ShotId id, const std::string& reason) {
  database_.run("UPDATE shots SET suspect = ? WHERE id = ?", {reason, id});
}

void Store::amend(const golf::Record& record) {
  database_.run(
      "UPDATE shots SET player = ?, club = ?, excluded = ? WHERE id = ?",
      {record.shot.player, club_value(record.shot.club), std::int64_t{record.excluded ? 1 : 0}, record.shot.id});
}

void Store::set_deleted(golf::ShotId id, bool deleted) {
  // A clock that has fallen behind the latest shot must not cut short the time to undo.
  const std::optional<std::int64_t> latest = database_.integer(
      "SELECT time_ms FROM shots INDEXED BY shots_by_time WHERE +id < ? ORDER BY time_ms DESC LIMIT 1",
      {first_import_id});
  const sqlite::Value now = std::max(milliseconds_of(std::chrono::system_clock::now()), latest.value_or(0));
  database_.run("UPDATE shots SET deleted_ms = ? WHERE id = ?", {deleted ? now : sqlite::Value(nullptr), id});
}

void Store::purge() {
  database_.run("DELETE FROM shots WHERE deleted_ms < ?",
                {milliseconds_of(std::chrono::system_clock::now() - undo_period)});
}

std::optional<golf::Record> Store::find(golf::ShotId id, bool even_if_deleted) {
  sqlite::Rows row = database_.query("SELECT " + record_columns() + " FROM shots WHERE id = ? AND " + imported_whole +
                                         (even_if_deleted ? "" : " AND deleted_ms IS NULL"),
                                     {id});
  if (!row.next()) return std::nullopt;
  return read_record(row, conditions_);
}

sqlite::Rows Store::select(const std::string& columns, const Filter& filter, Order order, std::optional<Cursor> after,
                           std::size_t limit) {
  std::string sql = "SELECT " + columns + " FROM shots INDEXED BY " + index_for(filter) + " WHERE " + imported_whole +
                    " AND deleted_ms IS NULL";
  std::vector<sqlite::Value> values;
  const auto narrow = [&](const char* test, const auto& value) {
    if (!value) return;
    sql.append(" AND ").append(test);
    values.emplace_back(*value);
  };
  narrow("player = ?", filter.player);
  narrow("bay = ?", filter.bay);
  narrow("club = ?", filter.club ? std::optional(code(*filter.club)) : std::nullopt);
  narrow("session = ?", filter.session);
  narrow("time_ms >= ?", filter.from_ms);
  narrow("time_ms < ?", filter.to_ms);
  if (filter.kicked) sql += *filter.kicked ? " AND kicked" : " AND NOT kicked";
  if (filter.range_only) sql += " AND course IS NULL";
  const bool newest_first = order == Order::newest_first;
  if (after) {
    sql += newest_first ? " AND (time_ms, id) < (?, ?)" : " AND (time_ms, id) > (?, ?)";
    values.insert(values.end(), {after->time_ms, after->id});
  }
  sql += newest_first ? " ORDER BY time_ms DESC, id DESC LIMIT ?" : " ORDER BY time_ms, id LIMIT ?";
  values.emplace_back(static_cast<std::int64_t>(limit));
  return database_.query(sql, values);
}

std::vector<golf::Record> Store::page(const Filter& filter, Order order, std::optional<Cursor> after,
                                      std::size_t limit) {
  std::vector<golf::Record> records;
  sqlite::Rows rows = select(record_columns(), filter, order, after, limit);
  while (rows.next()) records.push_back(read_record(rows, conditions_));
  return records;
}

std::vector<analysis::StatShot> Store::stat_shots(const Filter& filter) {
  std::vector<analysis::StatShot> shots;
  sqlite::Rows rows = select(stat_columns(), filter, Order::newest_first, std::nullopt, max_stat_shots + 1);
  while (rows.next()) shots.push_back(read_stat_shot(rows, conditions_));
  return shots;
}

analysis::Stats Store::stats(Filter filter, const analysis::StatsOptions& options) {
  if (!filter.kicked) {
    filter.kicked = false;
    filter.kicked = !select("id", filter, Order::newest_first, std::nullopt, 1).next();
  }
  const std::vector<analysis::StatShot> shots = stat_shots(filter);
  analysis::Stats stats =
      analysis::compute_stats(std::span(shots).first(std::min(shots.size(), max_stat_shots)), options);
  stats.truncated = shots.size() > max_stat_shots;
  return stats;
}

std::map<std::string, std::chrono::system_clock::time_point> Store::players() {
  // Steps from name to name through the index, where DISTINCT would read all of it.
  sqlite::Rows rows = database_.query(
      std::string(
          "WITH RECURSIVE names (name) AS (SELECT min(player) FROM shots UNION ALL "
          "SELECT (SELECT min(player) FROM shots WHERE player > name) FROM names WHERE name NOT NULL LIMIT 1000) "
          "SELECT name, (SELECT time_ms FROM shots WHERE player = name AND deleted_ms IS NULL AND ") +
      imported_whole + " ORDER BY time_ms DESC LIMIT 1) AS last FROM names WHERE last NOT NULL");
  std::map<std::string, std::chrono::system_clock::time_point> players;
  while (rows.next()) {
    const std::string name = rows.bytes();
    players[name] = time_at(rows.integer());
  }
  return players;
}

golf::ShotId Store::last_played_id() {
  return database_.integer("SELECT max(id) FROM shots WHERE id < ?", {first_import_id}).value_or(0);
}

std::map<std::string, std::string> Store::bay_changes() {
  std::map<std::string, std::string> changes;
  for (sqlite::Rows rows = database_.query("SELECT id, changes FROM bays"); rows.next();) {
    const std::string bay = rows.bytes();
    changes[bay] = rows.bytes();
  }
  return changes;
}

void Store::save_bay_changes(const std::string& bay, const std::string& changes) {
  if (changes.empty()) {
    database_.run("DELETE FROM bays WHERE id = ?", {bay});
  } else {
    database_.run("INSERT OR REPLACE INTO bays VALUES (?, ?)", {bay, changes});
  }
}

}  // namespace loftwire::server
