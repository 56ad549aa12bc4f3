#include "server/store/profiles.hpp"

#include <algorithm>
#include <limits>
#include <map>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/names.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "protocol/json/players.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t max_listed_players = 1000;

void check_new_name(Store& store, const std::string& name) {
  if (name.empty()) throw InputError("a player needs a name");
  // No URL can hold these as a part of its path.
  if (name == "." || name == "..") throw InputError("a name needs more than dots");
  if (!store.players().is_listed(name)) return;
  throw Error(ErrorKind::conflict,
              fmt::format("there is a player \"{}\" already", printable(store.players().at(name).player.name)));
}

std::vector<golf::PlayerSummary> players_in_reach(Store& store, const HistoryReach& reach) {
  if (!reach.limited) return store.players().listed(std::numeric_limits<int>::max());
  std::vector<golf::PlayerSummary> present;
  for (const std::string& name : reach.players) {
    const auto is_them = [&](const golf::PlayerSummary& each) { return same_name(each.player.name, name); };
    if (store.players().is_listed(name) && std::ranges::none_of(present, is_them))
      present.push_back(store.players().at(name));
  }
  return present;
}

}  // namespace

golf::PlayerSummary add_profile(Store& store, const Json& body) {
  golf::Player player;
  JsonBinder binder = protocol::profile_binder(player);
  protocol::add_player_name(binder, "name", player.name).required().read(body);
  golf::check_bag(player.bag);
  store.transact([&] {
    check_new_name(store, player.name);
    player.name = store.players().spelling_for_shot(player.name);
    store.players().save(player);
  });
  return store.players().at(player.name);
}

ChangedProfile change_profile(Store& store, const std::string& name, const Json& body, const Rights& rights) {
  std::string new_name;
  store.transact([&] {
    golf::Player player = store.players().at(name).player;
    std::string wanted = player.name;
    std::optional<int> revision;
    JsonBinder binder = protocol::profile_binder(player);
    protocol::add_player_name(binder, "name", wanted)
        .integer("revision", revision, 0, std::numeric_limits<int>::max())
        .read(body);
    golf::check_bag(player.bag);
    if (revision && revision != player.revision) {
      throw Error(ErrorKind::conflict, "the player has changed since this screen last saw them, so nothing was done");
    }
    if (wanted != player.name) rights.require_control();
    if (!same_name(wanted, player.name)) check_new_name(store, wanted);
    if (wanted != player.name) new_name = wanted;
    store.players().save(player);
  });
  return {store.players().at(name), new_name};
}

std::pair<std::string, std::string> names_to_merge(Store& store, const std::string& from, const std::string& into) {
  std::pair names(store.players().at(from).player.name, store.players().at(into).player.name);
  if (names.first == names.second) throw InputError("a player cannot be merged into themselves");
  return names;
}

std::string players_document(Store& store, const HistoryReach& reach, std::string_view search) {
  reach.require_any();
  const std::vector<golf::PlayerSummary> all = players_in_reach(store, reach);
  const std::string wanted = folded_name(search);
  std::map<std::string, std::chrono::system_clock::time_point> last_shots;
  const std::vector<golf::Record> unnamed =
      store.page({.player = "", .reach = reach}, Order::newest_first, std::nullopt, 1).records;
  if (!unnamed.empty()) last_shots[""] = unnamed.front().shot.time;

  JsonWriter out;
  out.begin_object().key("profiles").begin_array();
  std::size_t count = 0;
  for (const golf::PlayerSummary& each : all) {
    if (each.last_shot) last_shots[each.player.name] = *each.last_shot;
    if (folded_name(each.player.name).find(wanted) != std::string::npos && count++ < max_listed_players)
      out.raw(protocol::profile_document(each));
  }
  out.end_array().key("players").begin_array();
  count = 0;
  for (const auto& [player, last] : last_shots) {
    if (count++ == max_listed_players) break;
    out.begin_object().key("player").string(player).key("last").string(iso_timestamp(last)).end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::server
