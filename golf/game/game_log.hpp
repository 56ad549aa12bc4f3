#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "golf/game/game.hpp"

namespace loftwire::golf {

struct BayJoined {
  std::string bay;
};
struct BayLeft {
  std::string bay;
  bool closed = false;  ///< It went unused, and nobody chose to leave.
};
struct GameFinished {};
using GameEvent = std::variant<GameShot, BayJoined, BayLeft, GameFinished>;

/// A game as its start and the list of what has happened in it.
class GameLog {
 public:
  /// Once the list is this long, no more bays join. Shots cannot make it so long by themselves.
  static constexpr std::size_t max_events = 120'000;

  explicit GameLog(Game start, std::vector<GameEvent> events = {});

  const std::shared_ptr<const Game>& start() const { return start_; }
  const std::shared_ptr<const Game>& now() const { return now_; }
  const std::vector<GameEvent>& events() const { return events_; }

  /// Each returns the place of the first event that it has changed, added or removed.
  std::size_t add(GameEvent event);
  /// Takes back one of a bay's shots that count, by default its last. Throws RuleError.
  std::size_t take_back(const std::string& bay, std::optional<ShotId> shot);

  /// Gives a player's shots another name, or takes them away if `to` is empty. Returns false if they have none.
  bool replace_player(std::string_view from, const std::string& to);

  bool has_room_for_bay() const { return now_->plan().bays.size() < max_game_bays && events_.size() < max_events; }
  /// Every bay that is in the game or has been.
  std::set<std::string> all_bays() const;

 private:
  void replay();

  std::shared_ptr<const Game> start_;
  std::shared_ptr<const Game> now_;
  std::vector<GameEvent> events_;
};

}  // namespace loftwire::golf
