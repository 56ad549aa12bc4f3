#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/names.hpp"
#include "server/store/schema.hpp"
#include "server/store/store.hpp"

namespace loftwire::server {
namespace {

/// Chooses the index that is likely to hold the fewest shots that do not fit the filter. Null leaves that to SQLite,
/// which then has to sort the shots.
const char* index_for(const Filter& filter) {
  if (filter.activity) return "shots_by_activity";
  if (filter.session) return "shots_by_session";
  if (filter.player && !(filter.player->empty() && filter.bay)) return "shots_by_player";
  if (filter.bay) return "shots_by_bay";
  if (filter.reach.limited) return nullptr;
  return filter.club ? "shots_by_club" : "shots_by_time";
}

void narrow_to_reach(const HistoryReach& reach, std::string& sql, std::vector<sqlite::Value>& values) {
  if (!reach.limited) return;
  reach.require_any();
  sql +=
      " AND ((bay = ? AND (player = '' OR player LIKE 'Player _')) OR player IN (SELECT name FROM players WHERE key IN "
      "(''";
  values.emplace_back(*reach.bay);
  for (const std::string& player : reach.players) {
    sql += ", folded(?)";
    values.emplace_back(player);
  }
  sql += ")))";
}

}  // namespace

analysis::CountingRule rule_for(const Filter& filter, analysis::CountingRule rule) {
  if (filter.activity && filter.activity->kind == golf::ActivityKind::round) rule.ask_for(analysis::Uncounted::course);
  if (filter.source == "test") rule.ask_for(analysis::Uncounted::tests);
  const bool is_part_swing_tag = filter.tag && (same_name(*filter.tag, golf::part_swing_tag) ||
                                                golf::swing_length_of({*filter.tag}) != golf::SwingLength::full);
  if (is_part_swing_tag || (filter.activity && filter.activity->kind == golf::ActivityKind::drill))
    rule.ask_for(analysis::Uncounted::part_swings);
  return rule;
}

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
  const char* index = index_for(filter);
  std::string sql = fmt::format("SELECT {} FROM shots {}{} WHERE {} AND deleted_ms IS NULL", columns,
                                index != nullptr ? "INDEXED BY " : "", index != nullptr ? index : "", imported_whole);
  std::vector<sqlite::Value> values;
  const auto narrow = [&](const char* test, const auto& value) {
    if (!value) return;
    sql.append(" AND ").append(test);
    values.emplace_back(*value);
  };
  narrow("player = (SELECT name FROM (SELECT key, name FROM players UNION ALL SELECT '', '') WHERE key = folded(?))",
         filter.player);
  narrow("bay = ?", filter.bay);
  narrow("club = ?", filter.club ? std::optional(code(*filter.club)) : std::nullopt);
  narrow("iif(club_label != '', folded(club_label), '') = folded(?)", filter.club_label);
  narrow("iif(ball_label != '', folded(ball_label), '') = folded(?)", filter.ball_label);
  narrow("tags != '' AND folded(?) IN (SELECT folded(value) FROM json_each(iif(json_valid(tags), tags, '[]')))",
         filter.tag);
  narrow("source = ?", filter.source);
  narrow("+id >= (SELECT first_shot FROM import_records WHERE id = ?)", filter.import);
  narrow("+id <= (SELECT last_shot FROM import_records WHERE id = ?)", filter.import);
  narrow_to_reach(filter.reach, sql, values);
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
  std::vector<golf::Record> records;
  const PageEnd end =
      visit_page(filter, order, after, limit, [&](golf::Record&& record) { records.push_back(std::move(record)); });
  return {std::move(records), end.damaged, end.next};
}

PageEnd Store::visit_page(const Filter& filter, Order order, std::optional<Cursor> after, std::size_t limit,
                          const std::function<void(golf::Record&&)>& visit) {
  PageEnd end;
  std::size_t visited = 0;
  for (sqlite::Rows rows = select(record_columns(), filter, order, after); rows.next();) {
    if (visited == limit) {
      end.next = after;
      break;
    }
    const golf::ShotId id = rows.integer();
    try {
      golf::Record record = read_record(id, rows, conditions_, Ground::left_out);
      // A cursor always comes from a sound row, so a damaged time cannot send a reader round in a circle.
      after = cursor_of(record);
      ++visited;
      visit(std::move(record));
    } catch (const DamagedRow& damage) {
      log_damage(id, damage);
      ++end.damaged;
    }
  }
  return end;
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

analysis::Stats Store::stats(Filter filter, const analysis::CountingRule& rule) {
  if (!filter.sport) {
    filter.sport = golf::Sport::golf;
    const bool has_golf_shots = select("id", filter, Order::newest_first, std::nullopt).next();
    if (!has_golf_shots) filter.sport = golf::Sport::football;
  }
  const StatShots latest = stat_shots(filter);
  analysis::Stats stats = analysis::compute_stats(latest.shots, rule_for(filter, rule));
  stats.truncated = latest.truncated;
  stats.damaged = latest.damaged;
  return stats;
}

void Store::log_damage(golf::ShotId id, const DamagedRow& damage) {
  if (logged_damage_.find(id) != nullptr) return;
  logged_damage_.put(id, true);
  spdlog::warn("shot {} is damaged in the store, and is passed over: {}. {}", id, damage.what(), restore_advice);
}

std::vector<golf::ShotId> Store::ids(const Filter& filter, std::size_t limit) {
  std::vector<golf::ShotId> ids;
  for (sqlite::Rows rows = select("id", filter, Order::oldest_first, std::nullopt);
       ids.size() < limit && rows.next();) {
    ids.push_back(rows.integer());
  }
  return ids;
}

golf::ShotId Store::last_played_id() {
  return database_.integer("SELECT max(id) FROM shots WHERE id < ?", {first_import_id}).value_or(0);
}

}  // namespace loftwire::server
