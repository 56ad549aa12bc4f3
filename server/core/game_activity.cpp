#include "server/core/game_activity.hpp"

#include <utility>

namespace loftwire::server {

GameActivity::GameActivity(ActivityContext context, SavedGame saved)
    : context_(std::move(context)),
      times_(saved.times),
      choices_(std::move(saved.choices)),
      saved_(saved.log.events.size()),
      log_(*saved.start, std::move(saved.log.events)),
      all_bays_(log_.all_bays()) {}

void GameActivity::overlay(golf::Bay& bay) const {
  bay.setup.conditions = game().plan().conditions;
  bay.setup.target_m = game().aim().target_m;
  bay.setup.aim_deg = game().aim().aim_deg;
  if (const auto chosen = choices_.find(bay.id); chosen != choices_.end()) {
    bay.setup = chosen->second.applied_to(std::move(bay.setup));
  }
  for (const std::string_view key : {"air", "wind", "ball", "putting", "ground.surface", "ground.zone", "ground.nets",
                                     "ground.stimp_ft", "ground.firmness"}) {
    bay.locked.push_back({key, "Everyone plays this game in the same conditions."});
  }
}

void GameActivity::take_choices(const std::string& bay, golf::SetupChanges& changes) {
  const golf::SetupChanges chosen = changes.take({"target_m", "aim_deg"});
  if (chosen.empty()) return;
  choices_[bay].merge(chosen);
  save();
}

Activity::Judge GameActivity::prepare(golf::Shot& shot) const {
  game().prepare(shot);
  return nullptr;
}

void GameActivity::record(const Flight& flight) {
  if (!game().is_played_in(flight.shot.bay)) return;
  golf::GameShot judged = game().judge(flight.shot, flight.trajectory.outcome());
  publish(log_.add(std::move(judged)));
}

void GameActivity::begin() { publish(0); }

void GameActivity::join(const std::string& bay) {
  all_bays_.insert(bay);
  publish(log_.add(golf::BayJoined{bay}));
}

void GameActivity::leave(const golf::BayLeft& event) {
  choices_.erase(event.bay);
  publish(log_.add(event));
}

void GameActivity::finish() {
  if (game().finished()) return;
  choices_.clear();
  publish(log_.add(golf::GameFinished{}));
}

void GameActivity::take_down() {
  taken_down_ = true;
  save();
  context_.events.on_game_taken_down(game().id());
}

void GameActivity::take_back(const std::string& bay, std::optional<golf::ShotId> shot) {
  publish(log_.take_back(bay, shot));
}

void GameActivity::replace_player(std::string_view from, const std::string& to) {
  if (log_.replace_player(from, to)) publish(0);
}

void GameActivity::publish(std::size_t first_changed) {
  if (game().finished() && !times_.ended) times_.ended = std::chrono::system_clock::now();
  saved_.changed_from(first_changed);
  save();
  context_.events.on_game_changed(view());
}

void GameActivity::save() {
  const bool accepted = context_.storage.save_game({.times = times_,
                                                    .taken_down = taken_down_,
                                                    .start = log_.start(),
                                                    .log = saved_.rest_of(log_.events()),
                                                    .choices = choices_,
                                                    .now = log_.now(),
                                                    .all_bays = {all_bays_.begin(), all_bays_.end()}});
  if (accepted) saved_.saved(log_.events().size());
}

}  // namespace loftwire::server
