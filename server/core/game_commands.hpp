#pragma once

#include <optional>
#include <string>

#include "server/core/rights.hpp"
#include "server/core/shot_pipeline.hpp"

namespace loftwire::server {

/// What clients may do to games. Each command checks the client's rights, waits for the shots that its bays have
/// under way, and is done only once it is committed. A bay's own token may run a game that is played in that bay alone.
class GameCommands {
 public:
  GameCommands(const config::Settings& settings, Storage& storage, const BaySetups& setups, const BayRegistry& bays,
               ActivityRegistry& activities, ShotPipeline& pipeline)
      : settings_(settings),
        storage_(storage),
        setups_(setups),
        bays_(bays),
        activities_(activities),
        pipeline_(pipeline) {}

  /// The game that `start` would start, with the id 0.
  golf::GameView preview(const Rights& rights, const golf::GameRequest& request) const;
  void start(const Rights& rights, const golf::GameRequest& request, const Reply<golf::GameView>& reply);
  void finish(const Rights& rights, int id, const Reply<golf::GameView>& reply);
  /// Takes it off the screens. Its leaderboard is kept.
  void take_down(const Rights& rights, int id, const Reply<golf::GameView>& reply);
  /// Takes back one of a bay's shots, by default its last.
  void undo(const Rights& rights, int id, const std::string& bay, std::optional<golf::ShotId> shot,
            const Reply<golf::GameView>& reply);

 private:
  golf::GamePlan plan_of(const Rights& rights, const golf::GameRequest& request) const;
  void end(const Rights& rights, int id, void (ActivityRegistry::*how)(int), const Reply<golf::GameView>& reply);
  std::shared_ptr<GameActivity> controlled_game(const Rights& rights, int id) const;

  const config::Settings& settings_;
  Storage& storage_;
  const BaySetups& setups_;
  const BayRegistry& bays_;
  ActivityRegistry& activities_;
  ShotPipeline& pipeline_;
};

}  // namespace loftwire::server
