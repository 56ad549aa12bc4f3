#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/core/bay_registry.hpp"
#include "server/core/drill_activity.hpp"
#include "server/core/game_activity.hpp"
#include "server/core/round_activity.hpp"

namespace loftwire::server {

/// The rounds and drills that are in bays and the games that are up, and which bay plays which.
///
/// A bay has at most one activity, so starting one ends its round or drill, or takes it out of its game. A bay with
/// none joins the venue's open game, if there is one.
class ActivityRegistry final : private BayRegistry::Observer {
 public:
  /// Past this many games, the oldest that is finished is taken down.
  static constexpr std::size_t max_games = 64;

  /// Takes up the rounds and games of `saved`, and opens their bays.
  ActivityRegistry(BayRegistry& bays, const PlayerRegistry& players, Storage& storage, EventSink& events,
                   const SavedState& saved);

  /// Null if the bay has none, or if the round with that id is in no bay.
  std::shared_ptr<RoundActivity> round_in(const std::string& bay) const;
  std::shared_ptr<RoundActivity> round_with_id(int id) const;
  bool has_round_on(const std::string& course) const;
  /// A round that has ended, made ready to be corrected or resumed. Throws RuleError if it is damaged.
  std::shared_ptr<RoundActivity> reopen(SavedRound saved) const;
  /// Rises whenever a round that is in no bay may have changed.
  int ended_rounds_version() const { return ended_rounds_version_; }

  /// It has a bay for each of the round's groups.
  std::shared_ptr<RoundActivity> start_round(const std::vector<std::string>& bays, golf::Round round,
                                             bool demo = false);
  void resume_round(const std::shared_ptr<RoundActivity>& round, int group, const std::string& bay);
  /// Changes one that is in no bay. Throws RuleError.
  void change_ended_round(RoundActivity& round, const golf::RoundChange& change, int group);
  /// Its card is kept, and its other bays play on. It does nothing if the bay has no round.
  void end_round(const std::string& bay);
  /// Takes a bay out of its activity.
  void vacate(const std::string& bay);

  /// Null if the bay has none.
  std::shared_ptr<DrillActivity> drill_in(const std::string& bay) const;
  /// Gives it its id and start. Its bay must be open.
  void start_drill(golf::Drill drill);
  /// It does nothing if the bay has no drill.
  void end_drill(const std::string& bay);
  /// Ends a bay's round or drill if that is finished, and says whether it was.
  bool end_if_finished(const std::string& bay);

  /// Counts a shot in the activity that prepared it, even a round that has ended while the ball was in the air.
  void record(Activity& activity, const Flight& flight);

  /// Each gives a player another name, or erases them if `to` is empty. A round or drill of theirs alone is then ended.
  void replace_player_in_bay(const std::string& bay, std::string_view from, const std::string& to);
  void replace_player_in_games(std::string_view from, const std::string& to);
  /// Call it when the store is about to change ended rounds by itself.
  void expect_ended_rounds_to_change() { ++ended_rounds_version_; }

  /// Oldest first.
  std::vector<golf::GameView> games() const;
  /// Throws Error if it is not up.
  std::shared_ptr<GameActivity> game(int id) const;
  /// The computer's round and a finished card do not count.
  bool has_round_under_way(const std::string& bay) const;
  /// Whether it has no round or drill under way, so that a game for the venue may take it.
  bool is_free(const std::string& bay) const;

  /// Its bays must be open. Throws RuleError.
  std::shared_ptr<GameActivity> start_game(golf::GamePlan plan);
  /// Frees its bays, and leaves its result up.
  void finish_game(int id);
  void take_down_game(int id);

 private:
  void on_bay_opened(const std::string& id) override;
  void on_bay_closed(const std::string& id) override;

  void restore_game(SavedGame saved);
  void restore_round(SavedRound saved);
  void release(const std::string& bay, bool closed = false);
  void end_game(const std::shared_ptr<GameActivity>& game);
  std::shared_ptr<GameActivity> open_game() const;
  void assign(const std::string& bay, const std::shared_ptr<GameActivity>& open);
  void assign_all();

  BayRegistry& bays_;
  ActivityContext context_;
  std::map<std::string, std::shared_ptr<RoundActivity>> rounds_;       ///< By bay.
  std::map<std::string, std::shared_ptr<GameActivity>> games_by_bay_;  ///< Only games that are under way.
  std::vector<std::shared_ptr<GameActivity>> games_;
  std::map<std::string, std::shared_ptr<DrillActivity>> drills_;  ///< By bay.
  int last_round_id_;
  int last_game_id_;
  int last_drill_id_;
  int ended_rounds_version_ = 0;
};

}  // namespace loftwire::server
