#include "server/store/drill_history.hpp"

#include <map>

#include <nlohmann/json.hpp>

#include "protocol/json/drill.hpp"
#include "server/store/activity_table.hpp"

namespace loftwire::server {
namespace {

/// By kind and focus.
using BestDrills = std::map<std::pair<std::string, std::string>, golf::DrillBest>;

/// Among equal scores, the first is the best. An empty `bay` is any.
BestDrills best_drills(Store& store, const std::string& player, const std::string& bay) {
  BestDrills bests;
  sqlite::Rows rows = store.database().query(
      "SELECT json_extract(document, '$.kind'), json_extract(document, '$.focus'), id, json_extract(document, "
      "'$.score') AS score, started_ms "
      "FROM activities WHERE kind = 'drill' AND json_valid(document) AND json_extract(document, '$.finished') AND "
      "score NOT NULL "
      "AND folded(json_extract(document, '$.player')) = folded(?1) AND ?2 IN ('', json_extract(document, '$.bay')) "
      "ORDER BY iif(json_extract(document, '$.unit') GLOB '*_pct', score, -score), id",
      {player, bay});
  while (rows.next()) {
    const BestDrills::key_type key{rows.bytes(), rows.bytes()};
    bests.try_emplace(key, golf::DrillBest{static_cast<int>(rows.integer()), rows.real(), time_at(rows.integer())});
  }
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
  const std::string bay = filter.bay.value_or(filter.player == "" && filter.reach.limited ? *filter.reach.bay : "");
  for (const auto& [key, best] : filter.player ? best_drills(store, *filter.player, bay) : BestDrills()) {
    out.begin_object().key("kind").string(key.first).key("focus");
    key.second.empty() ? out.null() : out.string(key.second);
    protocol::add_drill_best(out, best);
    out.end_object();
  }
  return out.end_array().end_object().take();
}

std::optional<golf::DrillBest> best_drill(Store& store, const DrillQuery& query,
                                          std::optional<golf::StrokeGroup> focus) {
  const BestDrills bests = best_drills(store, query.player, query.player.empty() ? query.bay : "");
  const auto found = bests.find({std::string(name(query.kind)), std::string(focus ? name(*focus) : "")});
  return found == bests.end() ? std::nullopt : std::optional(found->second);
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
