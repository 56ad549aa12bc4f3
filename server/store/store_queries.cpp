#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/store/schema.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {
namespace {

// The + keeps SQLite from walking the table by id, when an index gives the rows in the order asked for.
constexpr const char* imported_whole = "+id <= (SELECT visible_through FROM imports)";

/// Chooses the index that is likely to hold the fewest shots that do not fit the filter.
const char* index_for(const Filter& filter) {
  if (filter.activity) return "shots_by_activity";
  if (filter.session) return "shots_by_session";
  if (filter.player && !(filter.player->empty() && filter.bay)) return "shots_by_player";
  if (filter.bay) return "shots_by_bay";
  return filter.club ? "shots_by_club" : "shots_by_time";
}

}  // namespace

Cursor cursor_of(const golf::Record& record) { return {milliseconds_of(record.shot.time), record.shot.id}; }

std::optional<golf::Record> Store::find(golf::ShotId id, bool even_if_deleted, Ground ground) {
  sqlite::Rows row = database_.query("SELECT " + record_columns() + " FROM shots WHERE id = ? AND " + imported_whole +
                                         (even_if_deleted ? "" : " AND deleted_ms IS NULL"),
                                     {id});
  if (!row.next()) return std::nullopt;
  try {
    const golf::ShotId found = row.integer();
    return read_record(found, row, conditions_, ground);
  } catch (const DamagedRow& damage) {
    log_damage(id, damage);
    throw DamagedRow(fmt::format("shot {} is damaged in the store: {}. {}", id, damage.what(), restore_advice));
  }
}

/// The rows come straight from an index, so a caller pays only for those that it steps through.
sqlite::Rows Store::select(const std::string& columns, const Filter& filter, Order order, std::optional<Cursor> after) {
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
  if (filter.activity) {
    sql += " AND activity_kind = ? AND activity = ?";
    values.insert(values.end(), {name(filter.activity->kind), std::int64_t{filter.activity->number}});
  }
  narrow("kicked = ?", filter.sport ? std::optional(static_cast<std::int64_t>(*filter.sport)) : std::nullopt);
  if (filter.range_only) sql += " AND course IS NULL";
  const bool newest_first = order == Order::newest_first;
  if (after) {
    sql += newest_first ? " AND (time_ms, id) < (?, ?)" : " AND (time_ms, id) > (?, ?)";
    values.insert(values.end(), {after->time_ms, after->id});
  }
  sql += newest_first ? " ORDER BY time_ms DESC, id DESC" : " ORDER BY time_ms, id";
  return database_.query(sql, values);
}

ShotPage Store::page(const Filter& filter, Order order, std::optional<Cursor> after, std::size_t limit) {
  ShotPage page;
  for (sqlite::Rows rows = select(record_columns(), filter, order, after); rows.next();) {
    if (page.records.size() == limit) {
      // A cursor always comes from a sound row, so a damaged time cannot send a reader round in a circle.
      page.next = cursor_of(page.records.back());
      break;
    }
    const golf::ShotId id = rows.integer();
    try {
      page.records.push_back(read_record(id, rows, conditions_, Ground::left_out));
    } catch (const DamagedRow& damage) {
      log_damage(id, damage);
      ++page.damaged;
    }
  }
  return page;
}

StatShots Store::stat_shots(const Filter& filter) {
  StatShots latest;
  for (sqlite::Rows rows = select(stat_columns(), filter, Order::newest_first, std::nullopt); rows.next();) {
    if (latest.shots.size() == max_stat_shots) {
      latest.truncated = true;
      break;
    }
    const golf::ShotId id = rows.integer();
    try {
      latest.shots.push_back(read_stat_shot(id, rows, conditions_));
    } catch (const DamagedRow& damage) {
      log_damage(id, damage);
      ++latest.damaged;
    }
  }
  return latest;
}

analysis::Stats Store::stats(Filter filter, const analysis::StatsOptions& options) {
  if (!filter.sport) {
    filter.sport = golf::Sport::golf;
    const bool has_golf_shots = select("id", filter, Order::newest_first, std::nullopt).next();
    if (!has_golf_shots) filter.sport = golf::Sport::football;
  }
  const StatShots latest = stat_shots(filter);
  analysis::Stats stats = analysis::compute_stats(latest.shots, options);
  stats.truncated = latest.truncated;
  stats.damaged = latest.damaged;
  return stats;
}

void Store::log_damage(golf::ShotId id, const DamagedRow& damage) {
  if (logged_damage_.find(id) != nullptr) return;
  logged_damage_.put(id, true);
  spdlog::warn("shot {} is damaged in the store, and is passed over: {}. {}", id, damage.what(), restore_advice);
}

std::map<std::string, std::chrono::system_clock::time_point> Store::players() {
  // This steps from name to name through the index, where DISTINCT would read all of it.
  sqlite::Rows rows = database_.query(
      std::string(
          "WITH RECURSIVE names (name) AS (SELECT min(player) FROM shots UNION ALL "
          "SELECT (SELECT min(player) FROM shots WHERE player > name) FROM names WHERE name NOT NULL LIMIT 1000) "
          "SELECT name, (SELECT time_ms FROM shots WHERE player = name AND deleted_ms IS NULL AND ") +
      imported_whole + " ORDER BY time_ms DESC LIMIT 1) AS last FROM names WHERE last NOT NULL");
  std::map<std::string, std::chrono::system_clock::time_point> players;
  while (rows.next()) {
    const std::string name = rows.bytes();
    const std::int64_t last_ms = rows.integer();
    players[name] = time_at(stored_range::time_ms.holds(static_cast<double>(last_ms)) ? last_ms : 0);
  }
  return players;
}

golf::ShotId Store::last_played_id() {
  return database_.integer("SELECT max(id) FROM shots WHERE id < ?", {first_import_id}).value_or(0);
}

}  // namespace loftwire::server
