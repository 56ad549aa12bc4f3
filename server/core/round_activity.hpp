#pragma once

#include <memory>
#include <string>

#include "server/core/activity.hpp"

namespace loftwire::server {

/// A round in one bay. It decides the player and the ground, and suggests a club and a line for each stroke.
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

  const std::shared_ptr<const golf::Round>& round() const { return log_.now(); }
  golf::RoundStatus status() const;
  const std::string& bay() const { return status_.bay; }
  /// The computer's round gives way to people, and does not outlive the server.
  bool is_demo() const { return demo_; }

  /// Throws RuleError, and then has changed nothing. A `Resume` is not for this, but for whoever assigns bays.
  void change(const golf::RoundChange& change);
  /// Throws RuleError if a screen that is out of date asked for the change.
  void check_revision(const golf::RoundChange& change) const;

  /// Gives a player another name, or erases them if `to` is empty. Returns false, having changed nothing, if that
  /// would leave nobody.
  bool replace_player(std::string_view from, const std::string& to);

  /// Each saves the round. Telling the bay is left to whoever assigns it.
  void begin_in(const std::string& bay);
  void end();

 private:
  std::size_t apply(const golf::RoundChange& change);
  void publish(std::size_t first_changed, const std::optional<golf::Turn>& turn_before);
  void save();

  ActivityContext context_;
  golf::RoundStatus status_;
  bool demo_;
  golf::SetupChanges choices_;
  SavedPrefix saved_;
  golf::RoundLog log_;
};

}  // namespace loftwire::server
