#include "server/store/activity_list.hpp"

#include <limits>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/number.hpp"

namespace loftwire::server {
namespace {

/// Returns a condition in SQL, and adds its values, which refer to `players`.
std::string has_any_player(golf::ActivityKind kind, const std::vector<std::string>& players,
                           std::vector<sqlite::Value>& values) {
  constexpr std::array openings{
      "EXISTS (SELECT 1 FROM json_each(document, '$.players') WHERE NOT json_extract(value, '$.recorded') AND "
      "folded(json_extract(value, '$.name')) IN (",
      "EXISTS (SELECT 1 FROM json_each(document, '$.entries') WHERE folded(json_extract(value, '$.player')) IN (",
      "(folded(json_extract(document, '$.player')) IN ("};
  std::string sql = openings.at(static_cast<std::size_t>(kind));
  for (const std::string& player : players) {
    sql += &player == players.data() ? "folded(?)" : ", folded(?)";
    values.emplace_back(player);
  }
  return sql + "))";
}

}  // namespace

ActivityFilter read_activity_filter(const NamedTexts& given) {
  constexpr std::int64_t max_limit = 200;
  ActivityFilter filter;
  for (const auto& [name, text] : given) {
    if (name == "player") filter.player = text;
    if (name == "bay") filter.bay = text;
    if (name == "before") filter.before = whole_number(name, text, 1, std::numeric_limits<int>::max());
    if (name == "limit") filter.limit = whole_number(name, text, 1, max_limit);
  }
  return filter;
}

std::string activity_list_document(Store& store, golf::ActivityKind kind, const ActivityFilter& filter) {
  std::string sql =
      "SELECT id, document FROM activities WHERE kind = ? AND id < ? AND NOT unlisted AND json_valid(document)";
  std::vector<sqlite::Value> values{name(kind), filter.before.value_or(std::numeric_limits<std::int64_t>::max())};
  filter.reach.require_any();
  const std::vector<std::string> wanted{filter.player.value_or("")};
  if (filter.player) sql += " AND " + has_any_player(kind, wanted, values);
  if (filter.reach.limited) sql += " AND " + has_any_player(kind, filter.reach.players, values);
  if (filter.bay) {
    sql += " AND ? IN (SELECT value FROM json_each(bays))";
    values.emplace_back(*filter.bay);
  }
  if (filter.drill_kind && kind == golf::ActivityKind::drill) {
    sql += " AND json_extract(document, '$.kind') = ?";
    values.emplace_back(name(*filter.drill_kind));
  }
  sqlite::Rows rows = store.database().query(sql + " ORDER BY id DESC", values);

  JsonWriter out;
  out.begin_object().key(fmt::format("{}s", name(kind))).begin_array();
  std::int64_t count = 0;
  std::int64_t last_id = 0;
  for (; count < filter.limit && rows.next(); ++count) {
    last_id = rows.integer();
    out.raw(rows.bytes());
  }
  const bool more = count == filter.limit && rows.next();
  out.end_array().key("next");
  return (more ? out.integer(last_id) : out.null()).end_object().take();
}

std::string activity_document(Store& store, golf::ActivityId id, const HistoryReach& reach) {
  std::vector<sqlite::Value> values;
  const std::string in_reach = reach.limited ? has_any_player(id.kind, reach.players, values) : "1";
  values.insert(values.end(), {name(id.kind), std::int64_t{id.number}});
  sqlite::Rows row = store.database().query(
      "SELECT current OR " + in_reach +
          ", document FROM activities WHERE kind = ? AND id = ? AND NOT unlisted AND json_valid(document)",
      values);
  if (!row.next()) throw Error(ErrorKind::not_found, fmt::format("there is no {} {}", name(id.kind), id.number));
  if (row.integer() != 0) return row.bytes();
  reach.require_any();
  throw Error(ErrorKind::forbidden,
              fmt::format("history is private here, and nobody in that {} is playing in this bay", name(id.kind)));
}

}  // namespace loftwire::server
