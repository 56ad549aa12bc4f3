#include "server/store/activity_list.hpp"

#include <limits>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/json_writer.hpp"
#include "base/number.hpp"

namespace loftwire::server {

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
  const bool rounds = kind == golf::ActivityKind::round;
  std::string sql =
      "SELECT id, document FROM activities WHERE kind = ? AND id < ? AND NOT demo AND json_valid(document)";
  std::vector<sqlite::Value> values{name(kind), filter.before.value_or(std::numeric_limits<std::int64_t>::max())};
  if (filter.player) {
    sql += rounds ? " AND ? IN (SELECT json_extract(value, '$.name') FROM json_each(document, '$.players'))"
                  : " AND ? IN (SELECT json_extract(value, '$.player') FROM json_each(document, '$.entries'))";
    values.emplace_back(*filter.player);
  }
  if (filter.bay) {
    sql += " AND ? IN (SELECT value FROM json_each(bays))";
    values.emplace_back(*filter.bay);
  }
  sqlite::Rows rows = store.database().query(sql + " ORDER BY id DESC", values);

  JsonWriter out;
  out.begin_object().key(rounds ? "rounds" : "games").begin_array();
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

std::string activity_document(Store& store, golf::ActivityId id) {
  sqlite::Rows row = store.database().query(
      "SELECT document FROM activities WHERE kind = ? AND id = ? AND NOT demo AND json_valid(document)",
      {name(id.kind), std::int64_t{id.number}});
  if (!row.next()) throw Error(ErrorKind::not_found, fmt::format("there is no {} {}", name(id.kind), id.number));
  return row.bytes();
}

}  // namespace loftwire::server
