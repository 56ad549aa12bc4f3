#pragma once

#include <map>
#include <string>
#include <vector>

#include "golf/game/game.hpp"
#include "server/core/venue.hpp"

namespace loftwire::server {

/// The games on the range, and the bays that play them. Every display hears of each change.
class Games final : private Referee {
 public:
  /// Past this many, the oldest that is finished is taken down.
  static constexpr std::size_t max_games = 64;

  Games(BayRegistry& bay_registry, FanOut& fan_out) : bay_registry_(bay_registry), fan_out_(fan_out) {}

  /// Oldest first.
  const std::vector<golf::Game>& all() const { return games_; }
  /// Throws Error.
  const golf::Game& find(int id) { return at(id); }

  /// Makes a game that has not started. Throws RuleError.
  golf::Game make(golf::GamePlan plan);
  /// Its bays must be free.
  void start(const golf::Game& game);
  /// Frees its bays, and leaves its result up.
  void finish(int id);
  void remove(int id);
  /// Does nothing if the bay is in no game.
  void leave(const std::string& bay);

 private:
  struct Entry {
    int game = 0;
    std::string borrowed;
    golf::ShotId shot = 0;  ///< The one that is being flown.
  };

  void prepare(golf::Shot& shot) override;
  void on_flight(const Flight& flight) override;
  golf::Game& at(int id);
  void announce(const golf::Game& game);

  BayRegistry& bay_registry_;
  FanOut& fan_out_;
  std::vector<golf::Game> games_;
  std::map<std::string, Entry> bays_;
  int last_id_ = 0;
};

}  // namespace loftwire::server
