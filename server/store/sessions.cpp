#include "server/store/sessions.hpp"

#include <algorithm>
#include <vector>

#include "server/store/shot_row.hpp"

namespace loftwire::server {
namespace {

std::string shots_of_span_sql(const std::string& bay) {
  return std::string("FROM shots INDEXED BY ") + (bay.empty() ? "shots_by_player" : "shots_by_bay") +
         " WHERE player = ?1 AND bay = ?2 AND time_ms BETWEEN ?3 AND ?4";
}

}  // namespace

std::int64_t Sessions::session_of(const golf::Shot& shot) {
  const std::int64_t time_ms = milliseconds_of(shot.time);
  const std::string key = shot.player + '\0' + shot.bay;
  if (OpenSession* open = open_.find(key); open && std::abs(time_ms - open->last_ms) <= gap_ms_) {
    open->last_ms = time_ms;
    return open->id;
  }
  const std::optional<std::int64_t> stored =
      database_.integer("SELECT session " + shots_of_span_sql(shot.bay) + " ORDER BY time_ms DESC",
                        {shot.player, shot.bay, time_ms - gap_ms_, time_ms + gap_ms_});
  return open_.put(key, {stored.value_or(shot.id), time_ms}).id;
}

void Sessions::regroup(const std::set<std::int64_t>& sessions) {
  std::vector<Span> spans;
  for (const std::int64_t session : sessions) {
    sqlite::Rows rows = database_.query(
        "SELECT player, bay, min(time_ms), max(time_ms) FROM shots INDEXED BY shots_by_session "
        "WHERE session = ? AND time_ms BETWEEN -9.2e12 AND 9.2e12 GROUP BY player, bay",
        {session});
    while (rows.next()) spans.push_back({rows.bytes(), rows.bytes(), rows.integer(), rows.integer()});
  }
  for (const Span& span : spans) regroup_span(with_neighbours(span));
  forget();
}

/// Widens a span to hold the whole of each session that it touches.
Sessions::Span Sessions::with_neighbours(Span span) {
  sqlite::Rows row = database_.query(
      "SELECT min(time_ms), max(time_ms) FROM shots INDEXED BY shots_by_session WHERE player = ?1 AND bay = ?2 "
      "AND time_ms BETWEEN -9.2e12 AND 9.2e12 AND session IN (SELECT session " +
          shots_of_span_sql(span.bay) + ")",
      {span.player, span.bay, span.from_ms - gap_ms_, span.to_ms + gap_ms_});
  row.next();
  span.from_ms = row.integer();
  span.to_ms = row.integer();
  return span;
}

void Sessions::regroup_span(const Span& span) {
  const std::string shots = shots_of_span_sql(span.bay);
  struct Run {
    std::int64_t id;
    std::int64_t from_ms;
    std::int64_t to_ms;
  };
  std::vector<Run> runs;
  for (sqlite::Rows rows = database_.query("SELECT id, time_ms " + shots + " ORDER BY time_ms",
                                           {span.player, span.bay, span.from_ms, span.to_ms});
       rows.next();) {
    const golf::ShotId id = rows.integer();
    const std::int64_t time_ms = rows.integer();
    if (runs.empty() || time_ms - runs.back().to_ms > gap_ms_) runs.push_back({id, time_ms, time_ms});
    runs.back().id = std::min(runs.back().id, id);
    runs.back().to_ms = time_ms;
  }
  for (const Run& run : runs) {
    database_.run("UPDATE shots SET session = ?5 WHERE id IN (SELECT id " + shots + " AND session != ?5)",
                  {span.player, span.bay, run.from_ms, run.to_ms, run.id});
  }
}

}  // namespace loftwire::server
