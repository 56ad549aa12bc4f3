#include "server/core/game_commands.hpp"

#include <algorithm>
#include <utility>

namespace loftwire::server {
namespace {

bool allows_only_one_bay(const golf::BayPlan& plan) {
  const auto is_the_single_bay = [](const golf::NamedBay& bay) { return bay.id == golf::single_bay_id; };
  return plan.assign == golf::Assign::single && std::ranges::all_of(plan.named, is_the_single_bay);
}

}  // namespace

golf::GamePlan GameCommands::plan_of(const Rights& rights, const golf::GameRequest& request) const {
  golf::GamePlan plan = request.plan;
  if (!request.names_bays) {
    for (const golf::Bay* bay : bays_.all()) {
      if (activities_.is_free(bay->id)) plan.bays.push_back(bay->id);
    }
    plan.open = rights.control && !allows_only_one_bay(settings_.bays.plan);
  }
  if (plan.bays.empty()) throw Error(ErrorKind::conflict, "no bay is free to play a game");
  for (const std::string& bay : plan.bays) rights.require_control_of(bays_.at(bay).id);

  // One bay's net or football must not become everyone's, so only a game for that bay alone starts from its own.
  const std::string& first = plan.bays.front();
  const bool for_one_bay = !plan.open && std::ranges::count(plan.bays, first) == std::ssize(plan.bays);
  const physics::Conditions usual = for_one_bay ? bays_.own_setup(first).conditions : setups_.venue_conditions();
  plan.conditions = request.conditions.applied_to({.conditions = usual}).conditions;
  plan.targets = settings_.range.targets;
  return plan;
}

golf::GameView GameCommands::preview(const Rights& rights, const golf::GameRequest& request) const {
  return {std::make_shared<const golf::Game>(0, plan_of(rights, request)), {std::chrono::system_clock::now()}};
}

void GameCommands::start(const Rights& rights, const golf::GameRequest& request, const Reply<golf::GameView>& reply) {
  // The plan is made again after the wait, in which bays may have come and gone.
  pipeline_.run_after_shots(rights, plan_of(rights, request).bays, reply.refuse, [=, this] {
    const std::shared_ptr<GameActivity> game = activities_.start_game(plan_of(rights, request));
    reply_when_saved(storage_, reply, game->view());
  });
}

std::shared_ptr<GameActivity> GameCommands::controlled_game(const Rights& rights, int id) const {
  if (!rights.bay) rights.require_control();
  std::shared_ptr<GameActivity> game = activities_.game(id);
  for (const std::string& bay : game->all_bays()) rights.require_control_of(bay);
  return game;
}

void GameCommands::finish(const Rights& rights, int id, const Reply<golf::GameView>& reply) {
  end(rights, id, &ActivityRegistry::finish_game, reply);
}

void GameCommands::take_down(const Rights& rights, int id, const Reply<golf::GameView>& reply) {
  end(rights, id, &ActivityRegistry::take_down_game, reply);
}

void GameCommands::end(const Rights& rights, int id, void (ActivityRegistry::*how)(int),
                       const Reply<golf::GameView>& reply) {
  const std::shared_ptr<GameActivity> game = controlled_game(rights, id);
  const std::vector<std::string> bays = game->game().plan().bays;
  pipeline_.run_after_shots(rights, bays, reply.refuse, [=, this] {
    (activities_.*how)(id);
    reply_when_saved(storage_, reply, game->view());
  });
}

void GameCommands::undo(const Rights& rights, int id, const std::string& bay, std::optional<golf::ShotId> shot,
                        const Reply<golf::GameView>& reply) {
  rights.require_control_of(bay);
  pipeline_.run_between_shots(rights, bay, reply.refuse, [=, this] {
    const std::shared_ptr<GameActivity> game = activities_.game(id);
    game->take_back(bay, shot);
    reply_when_saved(storage_, reply, game->view());
  });
}

}  // namespace loftwire::server
