#include "golf/game/game_log.hpp"

#include <algorithm>
#include <utility>

#include "base/names.hpp"
#include "golf/rule_error.hpp"

namespace loftwire::golf {
namespace {

struct ApplyToGame {
  Game& game;

  void operator()(const GameShot& shot) const { game.record(shot); }
  void operator()(const BayJoined& event) const { game.join(event.bay); }
  void operator()(const BayLeft& event) const { game.leave(event.bay, event.closed); }
  void operator()(const GameFinished& /*event*/) const { game.finish(); }
};

bool is_uncounted_shot(const GameEvent& event) {
  const auto* shot = std::get_if<GameShot>(&event);
  return shot != nullptr && !shot->counts;
}

}  // namespace

GameLog::GameLog(Game start, std::vector<GameEvent> events)
    : start_(std::make_shared<const Game>(std::move(start))), events_(std::move(events)) {
  replay();
}

void GameLog::replay() {
  Game game = *start_;
  for (const GameEvent& event : events_) std::visit(ApplyToGame{game}, event);
  now_ = std::make_shared<const Game>(std::move(game));
}

std::size_t GameLog::add(GameEvent event) {
  Game game = *now_;
  std::visit(ApplyToGame{game}, event);
  now_ = std::make_shared<const Game>(std::move(game));
  // A shot that does not count matters only while it is the last, so the next shot takes its place.
  if (std::holds_alternative<GameShot>(event) && !events_.empty() && is_uncounted_shot(events_.back())) {
    events_.pop_back();
  }
  events_.push_back(std::move(event));
  return events_.size() - 1;
}

std::size_t GameLog::take_back(const std::string& bay, std::optional<ShotId> shot) {
  if (now_->finished()) throw RuleError("the game is over");
  for (std::size_t place = events_.size(); place-- > 0;) {
    const auto* found = std::get_if<GameShot>(&events_[place]);
    if (found == nullptr || !found->counts || found->bay != bay || (shot && shot != found->shot_id)) continue;
    // Later shots that found none left would now give a false message.
    const auto first = events_.erase(events_.begin() + static_cast<std::ptrdiff_t>(place));
    events_.erase(std::remove_if(first, events_.end(), is_uncounted_shot), events_.end());
    replay();
    return place;
  }
  throw RuleError(shot ? "that shot does not count in this game" : "this bay has no shot to take back");
}

bool GameLog::replace_player(std::string_view from, const std::string& to) {
  const auto is_theirs = [&](const GameEvent& event) {
    const auto* shot = std::get_if<GameShot>(&event);
    return shot != nullptr && same_name(shot->player, from);
  };
  if (std::ranges::none_of(events_, is_theirs)) return false;
  if (to.empty()) std::erase_if(events_, is_theirs);
  for (GameEvent& event : events_) {
    if (is_theirs(event)) std::get<GameShot>(event).player = to;
  }
  replay();
  return true;
}

std::set<std::string> GameLog::all_bays() const {
  std::set<std::string> bays(start_->plan().bays.begin(), start_->plan().bays.end());
  for (const GameEvent& event : events_) {
    if (const auto* joined = std::get_if<BayJoined>(&event)) bays.insert(joined->bay);
  }
  return bays;
}

}  // namespace loftwire::golf
