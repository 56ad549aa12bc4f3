#pragma once

#include <memory>

#include "golf/drill/drill.hpp"
#include "server/core/activity.hpp"

namespace loftwire::server {

/// A drill in its bay. It decides the player, the target and the conditions, and often the club.
class DrillActivity final : public Activity {
 public:
  DrillActivity(ActivityContext context, golf::Drill drill) : context_(std::move(context)), drill_(std::move(drill)) {}

  golf::ActivityId id() const override { return {golf::ActivityKind::drill, drill_.id}; }
  void overlay(golf::Bay& bay) const override;
  void take_choices(const std::string& bay, golf::SetupChanges& changes) override;
  BayHold hold() const override { return BayHold::until_needed; }
  Judge prepare(golf::Shot& shot) const override;
  void record(const Flight& flight) override;
  void mark_suspect(golf::ShotId /*shot*/, const std::string& /*reason*/) override {}

  const golf::Drill& drill() const { return drill_; }

  void save();
  void end();
  /// Throws RuleError.
  void change(const golf::DrillChange& change);
  void rename_player(const std::string& to);

 private:
  void publish();

  ActivityContext context_;
  golf::Drill drill_;
};

}  // namespace loftwire::server
