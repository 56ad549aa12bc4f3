#pragma once

#include <memory>
#include <string>
#include <vector>

#include "server/core/activity.hpp"

namespace loftwire::server {

/// A round, in a bay for each of its groups. In each it decides the player and the ground, and suggests a club and a
/// line for each stroke. A group may leave its bay and come back, and the round has ended while all have left.
class RoundActivity final : public Activity {
 public:
  /// Throws RuleError if the saved events cannot be played from the start.
  RoundActivity(ActivityContext context, SavedRound saved);

  golf::ActivityId id() const override { return {golf::ActivityKind::round, status_.id}; }
  void overlay(golf::Bay& bay) const override;
  void take_choices(const std::string& bay, golf::SetupChanges& changes) override;
  BayHold hold() const override { return round()->finished() ? BayHold::none : BayHold::always; }
  Judge prepare(golf::Shot& shot) const override;
  void record(const Flight& flight) override;
  void mark_suspect(golf::ShotId shot, const std::string& reason) override;

  /// Each is as one group sees it.
  const std::shared_ptr<const golf::Round>& round(int group = 0) const { return views_.at(group); }
  golf::RoundStatus status(int group) const;
  const std::vector<golf::GroupBay>& bays() const { return status_.bays; }
  /// The group that is in a bay, or else the first that last played there.
  std::optional<int> group_in(const std::string& bay) const;
  int group_for(const golf::RoundChange& change) const { return log_.group_for(change); }
  /// The computer's round gives way to people, and does not outlive the server.
  bool is_demo() const { return demo_; }

  /// Throws RuleError, and then has changed nothing. A `Resume` is not for this, but for whoever assigns bays.
  void change(const golf::RoundChange& change, int group);
  /// Throws RuleError if a screen asked for the change that has missed something which concerns its group.
  void check_revision(const golf::RoundChange& change, int group) const;

  /// Gives a player another name, or erases them if `to` is empty. Returns false, having changed nothing, if that
  /// would leave nobody.
  bool replace_player(std::string_view from, const std::string& to);

  /// Each saves the round, and tells its other bays. Telling this one is left to whoever assigns it.
  void enter(int group, const std::string& bay);
  void leave(const std::string& bay);

 private:
  std::size_t apply(const golf::RoundChange& change, int group);
  void make_views();
  /// `actor` is the group that made the change, if one did.
  void publish(std::size_t first_changed, std::optional<int> actor);
  void announce();
  void save();

  ActivityContext context_;
  golf::RoundStatus status_;
  bool demo_;
  std::vector<golf::SetupChanges> choices_;
  SavedPrefix saved_;
  golf::RoundLog log_;
  std::vector<std::shared_ptr<const golf::Round>> views_;
  std::vector<int> changed_at_;  ///< For each group, the revision of the last change that concerned it.
};

}  // namespace loftwire::server
