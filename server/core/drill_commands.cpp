#include "server/core/drill_commands.hpp"

#include "base/names.hpp"
#include "config/shipped.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::server {
namespace {

golf::Drill drill_from(const golf::DrillRequest& request, const std::string& bay, const golf::BaySetup& setup,
                       const DrillBasis& basis) {
  std::vector<golf::Club> preset;
  for (const auto& entry : config::shipped_bag(setup.bag)) preset.push_back(entry.first);
  golf::Drill drill{.kind = request.kind,
                    .bay = bay,
                    .player = setup.player,
                    .hand = setup.hand,
                    .focus = basis.played.weakest(),
                    .stations = stations_for(request, setup.own_clubs(), preset, basis.played)};
  if (const auto best = basis.bests.find(drill.series()); best != basis.bests.end()) drill.previous_best = best->second;
  return drill;
}

}  // namespace

void DrillCommands::start(const Rights& rights, const std::string& bay, const golf::DrillRequest& request,
                          const Reply<golf::Bay>& reply) {
  rights.require_control_of(bay);
  golf::BaySetup setup = bays_.own_setup(bay);
  if (request.player && !same_name(*request.player, setup.player)) {
    privacy_.require_may_name(rights, *request.player);
    setup.player = *request.player;
    players_.attach_profile(setup);
    if (const auto known = players_.find(setup.player)) setup.hand = known->hand().value_or(setup.hand);
  }
  const auto begin = [=, this](const DrillBasis& basis) {
    between_shots(rights, bay, reply,
                  [=, this] { activities_.start_drill(drill_from(request, bays_.at(bay).id, setup, basis)); });
  };
  storage_.load_drill_basis({request.kind, setup.player, bay}, {refusing_to(reply.refuse, begin), reply.refuse});
}

void DrillCommands::change(const Rights& rights, const std::string& bay, const golf::DrillChange& change,
                           const Reply<golf::Bay>& reply) {
  between_shots(rights, bay, reply, [=, this] {
    const std::shared_ptr<DrillActivity> drill = activities_.drill_in(bays_.at(bay).id);
    if (!drill) throw golf::RuleError("this bay has no drill");
    drill->change(change);
  });
}

void DrillCommands::end(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply) {
  between_shots(rights, bay, reply, [=, this] { activities_.end_drill(bay); });
}

void DrillCommands::between_shots(const Rights& rights, const std::string& bay, const Reply<golf::Bay>& reply,
                                  const std::function<void()>& command) {
  rights.require_control_of(bay);
  pipeline_.run_between_shots(rights, bay, reply.refuse, [=, this] {
    command();
    reply_when_saved(storage_, reply, bays_.at(bay));
  });
}

}  // namespace loftwire::server
