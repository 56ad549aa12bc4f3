#pragma once

#include <map>
#include <set>
#include <string>

#include "server/core/activity.hpp"

namespace loftwire::server {

/// A game on the range, in any number of bays. It decides their conditions, so that all play in the same.
class GameActivity final : public Activity {
 public:
  GameActivity(ActivityContext context, SavedGame saved);

  golf::ActivityId id() const override { return {golf::ActivityKind::game, game().id()}; }
  void overlay(golf::Bay& bay) const override;
  void take_choices(const std::string& bay, golf::SetupChanges& changes) override;
  /// A bay that closes during an open game joins it again if it comes back.
  BayHold hold() const override { return game().plan().open ? BayHold::none : BayHold::until_needed; }
  Judge prepare(golf::Shot& shot) const override;
  void record(const Flight& flight) override;
  void mark_suspect(golf::ShotId /*shot*/, const std::string& /*reason*/) override {}

  const golf::Game& game() const { return *log_.now(); }
  golf::GameView view() const { return {log_.now(), times_}; }
  /// Every bay that is in the game or has been.
  const std::set<std::string>& all_bays() const { return all_bays_; }
  bool has_room_for_bay() const { return log_.has_room_for_bay(); }

  /// Each saves and announces the game. Telling its bays is left to whoever assigns them.
  void begin();
  void join(const std::string& bay);
  void leave(const golf::BayLeft& event);
  void finish();
  void take_down();
  /// Gives a player another name, or erases them if `to` is empty.
  void replace_player(std::string_view from, const std::string& to);
  /// Throws RuleError.
  void take_back(const std::string& bay, std::optional<golf::ShotId> shot);

 private:
  void publish(std::size_t first_changed);
  void save();

  ActivityContext context_;
  golf::ActivityTimes times_;
  bool taken_down_ = false;
  std::map<std::string, golf::SetupChanges> choices_;
  SavedPrefix saved_;
  golf::GameLog log_;
  std::set<std::string> all_bays_;
};

}  // namespace loftwire::server
