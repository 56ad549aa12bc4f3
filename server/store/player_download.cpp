#include "server/store/player_download.hpp"

#include <limits>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/names.hpp"
#include "protocol/json/players.hpp"
#include "server/store/activity_list.hpp"

namespace loftwire::server {
namespace {

/// Their rounds, games or drills, with nothing of anyone else's.
std::string own_activities(Store& store, golf::ActivityKind kind, const std::string& player) {
  const bool rounds = kind == golf::ActivityKind::round;
  Json list = parse_json(activity_list_document(
      store, kind, {.player = player, .limit = std::numeric_limits<int>::max()}))[fmt::format("{}s", name(kind))];
  if (kind == golf::ActivityKind::drill) return to_text(list);
  for (Json& activity : list) {
    for (const char* key : {"turn", "last", "undo", "suspect", "sides", "standing", "waiting", "choices"})
      activity.erase(key);
    std::erase_if(activity[rounds ? "players" : "entries"].get_ref<Json::array_t&>(),
                  [&](const Json& each) { return !same_name(each.value(rounds ? "name" : "player", ""), player); });
  }
  return to_text(list);
}

}  // namespace

PlayerDownload::PlayerDownload(Store& store, const std::string& name)
    : shots_({.player = name}, formats::shotfile::ExportFormat::json) {
  const std::string profile = protocol::profile_document(store.players().at(name));
  head_ = fmt::format("{{\"profile\":{},\n\"rounds\":{},\n\"games\":{},\n\"drills\":{},\n\"shots\":", profile,
                      own_activities(store, golf::ActivityKind::round, name),
                      own_activities(store, golf::ActivityKind::game, name),
                      own_activities(store, golf::ActivityKind::drill, name));
}

std::string PlayerDownload::next(Store& store) {
  if (!head_.empty()) return std::exchange(head_, {});
  std::string piece = shots_.next(store);
  return piece.empty() && !std::exchange(done_, true) ? "}\n" : piece;
}

}  // namespace loftwire::server
