#include "server/store/drill_history.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "protocol/json/drill.hpp"
#include "server/store/activity_table.hpp"

namespace loftwire::server {
namespace {

struct SeriesBest {
  std::string kind;
  std::string focus;
  std::string series;
  golf::DrillBest best;
};

/// The series that was last played comes first. Among equal scores, the earliest is the best. An empty `bay` is any.
std::vector<SeriesBest> best_of_each_series(Store& store, const std::string& player, const std::string& bay) {
  sqlite::Rows rows = store.database().query(
      "WITH ranked AS (SELECT json_extract(state, '$.kind') AS drill_kind, json_extract(state, '$.focus') AS focus, "
      "json_extract(state, '$.series') AS series, id, json_extract(document, '$.score') AS score, started_ms, "
      "json_extract(state, '$.rank') AS rank "
      "FROM activities WHERE kind = 'drill' AND json_valid(state) AND json_valid(document) AND rank NOT NULL "
      "AND folded(json_extract(state, '$.player')) = folded(?1) AND ?2 IN ('', json_extract(document, '$.bay'))) "
      "SELECT drill_kind, focus, series, id, score, started_ms FROM (SELECT *, row_number() OVER (fellows ORDER BY "
      "rank, id) AS place, "
      "max(id) OVER fellows AS latest FROM ranked WINDOW fellows AS (PARTITION BY drill_kind, series)) WHERE place = 1 "
      "ORDER BY latest DESC",
      {player, bay});
  std::vector<SeriesBest> bests;
  while (rows.next())
    bests.push_back({rows.bytes(),
                     rows.bytes(),
                     rows.bytes(),
                     {static_cast<int>(rows.integer()), rows.real(), time_at(rows.integer())}});
  return bests;
}

}  // namespace

ActivityFilter read_drill_filter(const NamedTexts& given) {
  ActivityFilter filter = read_activity_filter(given);
  if (const auto kind = given.find("kind"); kind != given.end())
    JsonBinder().choice("kind", filter.drill_kind, golf::drill_kind_names).read({{"kind", kind->second}});
  return filter;
}

std::string drill_list_document(Store& store, const ActivityFilter& filter) {
  std::string page = activity_list_document(store, golf::ActivityKind::drill, filter);
  page.pop_back();  // Reopens the object.
  JsonWriter out;
  out.raw(page).key("bests").begin_array();
  // A bay's token has the drills of nameless players only from its own bay.
  const std::string bay = filter.player == "" && filter.reach.limited ? *filter.reach.bay : filter.bay.value_or("");
  std::set<std::string> shown;
  for (const SeriesBest& each :
       filter.player ? best_of_each_series(store, *filter.player, bay) : std::vector<SeriesBest>()) {
    if (!shown.insert(each.kind + each.focus).second) continue;
    out.begin_object().key("kind").string(each.kind).key("focus");
    each.focus.empty() ? out.null() : out.string(each.focus);
    protocol::add_drill_best(out, each.best);
    out.end_object();
  }
  return out.end_array().end_object().take();
}

std::map<std::string, golf::DrillBest> best_drills(Store& store, const DrillQuery& query) {
  std::map<std::string, golf::DrillBest> bests;
  for (const SeriesBest& each : best_of_each_series(store, query.player, query.player.empty() ? query.bay : "")) {
    if (each.kind == name(query.kind)) bests[each.series] = each.best;
  }
  return bests;
}

void delete_drill(Store& store, int id, const Rights& rights, const HistoryReach& reach) {
  store.transact([&] {
    const golf::Drill drill = read_drill_row(store, id);
    rights.require_control_of(drill.bay);
    rights.require_own_time(drill.times.started);
    reach.require_shot(drill.player, drill.bay);
    if (!drill.times.ended) throw Error(ErrorKind::conflict, "that drill is still in its bay; end it first");
    remove_activity(store, {golf::ActivityKind::drill, id});
  });
}

}  // namespace loftwire::server
