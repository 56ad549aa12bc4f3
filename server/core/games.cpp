#include "server/core/games.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/error.hpp"
#include "protocol/stream/status_messages.hpp"
#include "server/core/loan.hpp"

namespace loftwire::server {

golf::Game Games::make(golf::GamePlan plan) {
  const auto running = std::count_if(games_.begin(), games_.end(), [](const auto& game) { return !game.finished(); });
  if (running == max_games) throw golf::RuleError(fmt::format("{} games are under way already; finish one", running));
  return {++last_id_, std::move(plan)};
}

void Games::start(const golf::Game& game) {
  if (games_.size() == max_games) {
    remove(std::find_if(games_.begin(), games_.end(), [](const auto& each) { return each.finished(); })->id());
  }
  announce(games_.emplace_back(game));
  for (const std::string& id : game.plan().bays) {
    golf::Bay& bay = bay_registry_.at(id).bay;
    golf::BaySetup setup = bay.setup;
    bays_[id] = {game.id(), borrow(setup, {"target_m", "aim_deg", "air", "wind", "ground", "ball"})};
    setup.conditions = game.plan().conditions;
    setup.target_m = game.aim().target_m;
    setup.aim_deg = game.aim().aim_deg;
    bay.game = game.id();
    bay_registry_.set_referee(id, this);
    bay_registry_.change_setup(id, std::move(setup));
  }
}

void Games::finish(int id) {
  golf::Game& game = at(id);
  game.finish();
  announce(game);
  std::erase_if(bays_, [&](const auto& entry) {
    if (entry.second.game == id) give_back(bay_registry_, entry.first, entry.second.borrowed);
    return entry.second.game == id;
  });
}

void Games::remove(int id) {
  if (!at(id).finished()) finish(id);
  std::erase_if(games_, [id](const golf::Game& game) { return game.id() == id; });
  fan_out_.announce_to_all(protocol::stream::game_removed_message(id));
}

void Games::leave(const std::string& bay) {
  const auto left = bays_.extract(bay);
  if (!left) return;
  golf::Game& game = at(left.mapped().game);
  game.leave(bay);
  announce(game);
  give_back(bay_registry_, bay, left.mapped().borrowed);
}

void Games::prepare(golf::Shot& shot) {
  Entry& entry = bays_.at(shot.bay);
  at(entry.game).prepare(shot);
  entry.shot = shot.id;
}

void Games::on_flight(const Flight& flight) {
  const Entry& entry = bays_.at(flight.shot.bay);
  if (entry.shot != flight.shot.id) return;
  golf::Game& game = at(entry.game);
  game.record(flight.shot, flight.trajectory.outcome());
  announce(game);
}

golf::Game& Games::at(int id) {
  const auto found = std::find_if(games_.begin(), games_.end(), [id](const auto& game) { return game.id() == id; });
  if (found == games_.end()) throw Error(ErrorKind::not_found, fmt::format("there is no game {}", id));
  return *found;
}

void Games::announce(const golf::Game& game) { fan_out_.announce_to_all(protocol::stream::game_message(game)); }

}  // namespace loftwire::server
