#include "server/core/player_commands.hpp"

#include <spdlog/spdlog.h>

#include "base/names.hpp"

namespace loftwire::server {
namespace {

golf::ShotId last_shot_id(const golf::Bay& bay) { return bay.last ? bay.last->shot.id : 0; }

}  // namespace

std::vector<std::string> PlayerCommands::open_bays() const {
  std::vector<std::string> ids;
  for (const golf::Bay* bay : bays_.all()) ids.push_back(bay->id);
  return ids;
}

void PlayerCommands::follow_history(std::function<void()> then) {
  std::map<std::string, golf::ShotId> last_ids;
  for (const golf::Bay* bay : bays_.all()) last_ids[bay->id] = last_shot_id(*bay);
  const auto announce = [this, then = std::move(then)] {
    events_.on_history_changed();
    then();
  };
  const auto take_up = [this, last_ids, announce](const HistoryView& view) {
    players_.replace_all(view.players);
    for (const auto& [id, last] : view.last_shots) {
      // A shot that has been hit since the store was asked is newer than any that it gave.
      const golf::Bay* bay = bays_.find(id);
      if (bay == nullptr || last_shot_id(*bay) != last_ids.at(id)) continue;
      // Every watcher sees a bay's last shot, so an earlier customer's must not come up in place of one that has gone.
      const bool may_show =
          last && (last->shot.id == last_ids.at(id) || privacy_.reach_of({.bay = id}).reaches(last->shot.player));
      bays_.restore_last_shot(id, may_show ? last : std::nullopt);
    }
    bays_.follow_players();
    announce();
  };
  const Refuse do_without = [announce](const Error& error) {
    spdlog::warn("the players could not be read again: {}", error.what());
    announce();
  };
  refusing_to(do_without, [&] { storage_.load_history(open_bays(), {take_up, do_without}); })();
}

void PlayerCommands::follow_hand(const golf::Player& player) {
  if (!player.hand) return;
  for (const std::string& bay : open_bays()) {
    if (same_name(bays_.own_setup(bay).player, player.name))
      bays_.change_setup(bay, {{.hand = *player.hand}, {"hand"}});
  }
}

void PlayerCommands::replace(const Rights& rights, const std::string& from, const std::string& to,
                             const Reply<std::int64_t>& reply) {
  rights.require_control();
  if (replacing_) throw Error(ErrorKind::busy, "another player is being renamed, merged or erased; try again");
  storage_.refuse_if_failing();
  const std::vector<std::string> bays = open_bays();
  // A ball that is in the air belongs to its round as that was, so each bay is changed between its shots.
  for (const std::string& bay : bays) {
    pipeline_.after_shots(bay, [=, this] {
      if (bays_.find(bay) == nullptr) return;
      bays_.replace_player(bay, from, to);
      activities_.replace_player_in_bay(bay, from, to);
    });
  }
  const Reply<std::int64_t> ending{[=, this](std::int64_t shots) {
                                     replacing_ = false;
                                     follow_history([=] { reply.done(shots); });
                                   },
                                   [=, this](const Error& error) {
                                     replacing_ = false;
                                     follow_history([reply, error] { reply.refuse(error); });
                                   }};
  replacing_ = true;
  const auto in_store = [=, this] { replace_in_store(from, to, ending); };
  refusing_to(ending.refuse, [&] { pipeline_.run_after_shots(whatever_the_booking, bays, ending.refuse, in_store); })();
}

void PlayerCommands::replace_in_store(const std::string& from, const std::string& to,
                                      const Reply<std::int64_t>& reply) {
  setups_.replace_player_of_closed_bays(from, to);
  activities_.replace_player_in_games(from, to);
  activities_.expect_ended_rounds_to_change();
  storage_.replace_player(from, to, reply);
}

}  // namespace loftwire::server
