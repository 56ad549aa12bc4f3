#pragma once

#include <functional>
#include <string>

#include "server/core/privacy.hpp"
#include "server/core/shot_pipeline.hpp"

namespace loftwire::server {

/// Keeps bays, rounds and games in step with changes to players and their history.
class PlayerCommands {
 public:
  PlayerCommands(Storage& storage, EventSink& events, PlayerRegistry& players, BaySetups& setups, BayRegistry& bays,
                 const Privacy& privacy, ActivityRegistry& activities, ShotPipeline& pipeline)
      : storage_(storage),
        events_(events),
        players_(players),
        setups_(setups),
        bays_(bays),
        privacy_(privacy),
        activities_(activities),
        pipeline_(pipeline) {}

  /// Call it once a change to the store's players or shots is committed. It reads again what the core remembers of
  /// them, tells the displays, and then runs `then`, even if the store could not be read.
  void follow_history(std::function<void()> then);
  /// Gives every bay of this player the hand of their profile.
  void follow_hand(const golf::Player& player);

  /// Renames a player, merges them into another, or erases them if `to` is empty: in play, and then in the store. One
  /// runs at a time. The reply is the number of their shots.
  void replace(const Rights& rights, const std::string& from, const std::string& to, const Reply<std::int64_t>& reply);

 private:
  std::vector<std::string> open_bays() const;
  void replace_in_store(const std::string& from, const std::string& to, const Reply<std::int64_t>& reply);

  Storage& storage_;
  EventSink& events_;
  PlayerRegistry& players_;
  BaySetups& setups_;
  BayRegistry& bays_;
  const Privacy& privacy_;
  ActivityRegistry& activities_;
  ShotPipeline& pipeline_;
  bool replacing_ = false;
};

}  // namespace loftwire::server
