#include "server/core/activity_registry.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "base/names.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::server {

ActivityRegistry::ActivityRegistry(BayRegistry& bays, const PlayerRegistry& players, Storage& storage,
                                   EventSink& events, const SavedState& saved)
    : bays_(bays),
      context_{storage, events, players,
               [&bays](const std::string& bay, golf::ActivityId activity) {
                 if (const golf::Bay* open = bays.find(bay); open != nullptr && open->activity == activity)
                   bays.refresh(bay);
               }},
      last_round_id_(saved.last_round_id),
      last_game_id_(saved.last_game_id),
      last_drill_id_(saved.last_drill_id) {
  for (const SavedGame& game : saved.games) restore_game(game);
  for (const SavedRound& round : saved.rounds) restore_round(round);
  for (const golf::Drill& drill : saved.drills) {
    bays_.open(drill.bay);
    release(drill.bay);
    drills_[drill.bay] = std::make_shared<DrillActivity>(context_, drill);
  }
  bays_.set_observer(*this);
  assign_all();
}

// A bay is claimed twice only if saves were lost while the store was failing. Then the later claim wins.
void ActivityRegistry::restore_game(SavedGame saved) {
  const auto game = games_.emplace_back(std::make_shared<GameActivity>(context_, std::move(saved)));
  if (game->game().finished()) return;
  for (const std::string& bay : game->game().plan().bays) {
    bays_.open(bay);
    release(bay);
    games_by_bay_[bay] = game;
  }
}

void ActivityRegistry::restore_round(SavedRound saved) {
  const int id = saved.status.id;
  try {
    const std::shared_ptr<RoundActivity> round = reopen(std::move(saved));
    if (round->is_demo()) return round->leave(round->bays().front().id);
    for (const golf::GroupBay& bay : round->bays()) {
      if (!bay.present) continue;
      bays_.open(bay.id);
      release(bay.id);
      rounds_[bay.id] = round;
    }
  } catch (const golf::RuleError& error) {
    spdlog::warn("round {} is damaged, and cannot be taken up again: {}", id, error.what());
  }
}

std::shared_ptr<RoundActivity> ActivityRegistry::round_in(const std::string& bay) const {
  const auto found = rounds_.find(bay);
  return found == rounds_.end() ? nullptr : found->second;
}

std::shared_ptr<RoundActivity> ActivityRegistry::round_with_id(int id) const {
  const auto found = std::ranges::find_if(rounds_, [id](const auto& entry) { return entry.second->id().number == id; });
  return found == rounds_.end() ? nullptr : found->second;
}

bool ActivityRegistry::has_round_on(const std::string& course) const {
  return std::ranges::any_of(rounds_,
                             [&](const auto& entry) { return entry.second->round()->course().id() == course; });
}

std::shared_ptr<RoundActivity> ActivityRegistry::reopen(SavedRound saved) const {
  return std::make_shared<RoundActivity>(context_, std::move(saved));
}

std::shared_ptr<RoundActivity> ActivityRegistry::start_round(const std::vector<std::string>& bays, golf::Round round,
                                                             bool demo) {
  SavedRound fresh{.status = {.id = ++last_round_id_, .times = {std::chrono::system_clock::now()}},
                   .demo = demo,
                   .start = std::make_shared<const golf::Round>(std::move(round))};
  for (const std::string& bay : bays) fresh.status.bays.push_back({bay});
  auto activity = std::make_shared<RoundActivity>(context_, std::move(fresh));
  for (const std::string& bay : bays) release(bay);
  for (const std::string& bay : bays) rounds_[bay] = activity;
  activity->enter(0, bays.front());
  assign_all();
  return activity;
}

void ActivityRegistry::resume_round(const std::shared_ptr<RoundActivity>& round, int group, const std::string& bay) {
  release(bay);
  rounds_[bay] = round;
  round->enter(group, bay);
  assign_all();
}

void ActivityRegistry::change_ended_round(RoundActivity& round, const golf::RoundChange& change, int group) {
  round.change(change, group);
  ++ended_rounds_version_;
}

void ActivityRegistry::end_round(const std::string& bay) {
  if (rounds_.contains(bay)) vacate(bay);
}

void ActivityRegistry::vacate(const std::string& bay) {
  release(bay);
  assign(bay, open_game());
}

std::shared_ptr<DrillActivity> ActivityRegistry::drill_in(const std::string& bay) const {
  const auto found = drills_.find(bay);
  return found == drills_.end() ? nullptr : found->second;
}

void ActivityRegistry::start_drill(golf::Drill drill) {
  const std::string bay = drill.bay;
  drill.id = ++last_drill_id_;
  drill.times = {std::chrono::system_clock::now()};
  release(bay);
  drills_[bay] = std::make_shared<DrillActivity>(context_, std::move(drill));
  drills_[bay]->save();
  assign_all();
}

void ActivityRegistry::end_drill(const std::string& bay) {
  if (drills_.contains(bay)) vacate(bay);
}

bool ActivityRegistry::end_if_finished(const std::string& bay) {
  const golf::Bay& shown = bays_.at(bay);
  const bool is_finished = (shown.round && shown.round->finished()) || (shown.drill && shown.drill->finished());
  if (is_finished) vacate(bay);
  return is_finished;
}

void ActivityRegistry::record(Activity& activity, const Flight& flight) {
  activity.record(flight);
  if (bays_.activity(flight.shot.bay).get() != &activity) ++ended_rounds_version_;
}

void ActivityRegistry::replace_player_in_bay(const std::string& bay, std::string_view from, const std::string& to) {
  const std::shared_ptr<RoundActivity> round = round_in(bay);
  if (round && !round->replace_player(from, to)) end_round(bay);
  const std::shared_ptr<DrillActivity> drill = drill_in(bay);
  if (drill && same_name(drill->drill().player, from)) to.empty() ? end_drill(bay) : drill->rename_player(to);
}

void ActivityRegistry::replace_player_in_games(std::string_view from, const std::string& to) {
  for (const auto& game : games_) game->replace_player(from, to);
}

std::vector<golf::GameView> ActivityRegistry::games() const {
  std::vector<golf::GameView> views;
  views.reserve(games_.size());
  for (const auto& game : games_) views.push_back(game->view());
  return views;
}

std::shared_ptr<GameActivity> ActivityRegistry::game(int id) const {
  const auto found = std::ranges::find_if(games_, [id](const auto& game) { return game->id().number == id; });
  if (found == games_.end()) throw Error(ErrorKind::not_found, fmt::format("there is no game {}", id));
  return *found;
}

bool ActivityRegistry::has_round_under_way(const std::string& bay) const {
  const std::shared_ptr<RoundActivity> round = round_in(bay);
  return round && !round->is_demo() && !round->round()->finished();
}

bool ActivityRegistry::is_free(const std::string& bay) const {
  const std::shared_ptr<DrillActivity> drill = drill_in(bay);
  return !has_round_under_way(bay) && (!drill || drill->drill().finished());
}

std::shared_ptr<GameActivity> ActivityRegistry::start_game(golf::GamePlan plan) {
  SavedGame fresh{.times = {std::chrono::system_clock::now()},
                  .start = std::make_shared<const golf::Game>(last_game_id_ + 1, std::move(plan))};
  if (games_.size() >= max_games) {
    const auto oldest = std::ranges::find_if(games_, [](const auto& game) { return game->game().finished(); });
    if (oldest == games_.end())
      throw golf::RuleError(fmt::format("{} games are under way already; finish one", max_games));
    take_down_game((*oldest)->id().number);
  }
  ++last_game_id_;
  // The venue plays one open game at a time.
  if (const std::shared_ptr<GameActivity> earlier = open_game(); earlier && fresh.start->plan().open) end_game(earlier);
  auto game = games_.emplace_back(std::make_shared<GameActivity>(context_, std::move(fresh)));
  for (const std::string& bay : game->game().plan().bays) {
    release(bay);
    games_by_bay_[bay] = game;
  }
  game->begin();
  assign_all();
  return game;
}

void ActivityRegistry::finish_game(int id) {
  end_game(game(id));
  assign_all();
}

/// Its bays show that only once they are assigned again.
void ActivityRegistry::end_game(const std::shared_ptr<GameActivity>& game) {
  game->finish();
  std::erase_if(games_by_bay_, [&](const auto& entry) { return entry.second == game; });
}

void ActivityRegistry::take_down_game(int id) {
  finish_game(id);
  const std::shared_ptr<GameActivity> finished = game(id);
  std::erase(games_, finished);
  finished->take_down();
}

void ActivityRegistry::on_bay_opened(const std::string& id) { assign(id, open_game()); }

void ActivityRegistry::on_bay_closed(const std::string& id) { release(id, /*closed=*/true); }

/// Ends a bay's round or drill, or takes it out of its game. The bay shows that only once it is assigned again.
void ActivityRegistry::release(const std::string& bay, bool closed) {
  if (const auto round = rounds_.extract(bay)) {
    round.mapped()->leave(bay);
    ++ended_rounds_version_;
  }
  if (const auto drill = drills_.extract(bay)) drill.mapped()->end();
  if (const auto game = games_by_bay_.extract(bay)) game.mapped()->leave({bay, closed});
}

std::shared_ptr<GameActivity> ActivityRegistry::open_game() const {
  const auto found = std::find_if(games_.rbegin(), games_.rend(), [](const auto& each) {
    return each->game().plan().open && !each->game().finished();
  });
  return found == games_.rend() ? nullptr : *found;
}

/// Gives a bay its activity. `open` is the venue's open game, or null.
void ActivityRegistry::assign(const std::string& bay, const std::shared_ptr<GameActivity>& open) {
  const auto left_out = [&open](std::string_view reason) {
    return open ? std::optional(golf::LeftOut{open->id().number, reason}) : std::nullopt;
  };
  if (const std::shared_ptr<RoundActivity> round = round_in(bay)) {
    return bays_.assign(bay, round, left_out("This bay has a round. It joins the game when that is ended."));
  }
  if (const std::shared_ptr<DrillActivity> drill = drill_in(bay)) {
    return bays_.assign(bay, drill, left_out("This bay has a drill. It joins the game when that is ended."));
  }
  if (open && !games_by_bay_.contains(bay) && open->has_room_for_bay()) {
    games_by_bay_[bay] = open;
    open->join(bay);
  }
  const auto found = games_by_bay_.find(bay);
  if (found == games_by_bay_.end())
    return bays_.assign(bay, nullptr, left_out("The game has no room for another bay."));
  if (found->second == open) return bays_.assign(bay, open, std::nullopt);
  bays_.assign(bay, found->second, left_out("This bay has a game of its own. It joins when that is finished."));
}

void ActivityRegistry::assign_all() {
  const std::shared_ptr<GameActivity> open = open_game();
  for (const golf::Bay* bay : bays_.all()) assign(bay->id, open);
}

}  // namespace loftwire::server
