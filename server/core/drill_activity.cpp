#include "server/core/drill_activity.hpp"

#include "base/names.hpp"
#include "golf/rule_error.hpp"
#include "golf/swing/full_swing.hpp"
#include "server/core/club_tables.hpp"

namespace loftwire::server {

// Once it is finished the next shot is on the range, so the bay shows its own setup again.
void DrillActivity::overlay(golf::Bay& bay) const {
  bay.drill = std::make_shared<const golf::Drill>(drill_);
  if (drill_.finished()) return;
  if (!same_name(bay.setup.player, drill_.player)) {  // The ball's label and the tags are someone else's.
    bay.setup.ball_label.clear();
    bay.setup.tags.clear();
  }
  drill_.set_up(bay.setup);
  context_.players.attach_profile(bay.setup);

  for (const std::string_view key :
       {"air", "wind", "ball", "ground.surface", "ground.zone", "ground.nets", "ground.stimp_ft", "ground.firmness"})
    bay.locked.push_back({key, "A drill is played in calm standard air, so that its scores compare."});
  constexpr std::string_view by_drill = "The drill decides this.";
  for (const std::string_view key : {"player", "hand", "target_m", "aim_deg", "practice_green"})
    bay.locked.push_back({key, by_drill});

  const golf::DrillStation& station = drill_.stations[drill_.station().value()];
  if (station.club) {
    bay.locked.insert(bay.locked.end(), {{"club", by_drill}, {"club_label", by_drill}});
    return;
  }
  if (station.chosen_club) return;
  const golf::Lie lie{station.aim == golf::StationAim::fairway ? physics::Surface::tee : physics::Surface::fairway};
  bay.setup.club =
      golf::nearest_own_kind(bay.setup.own_clubs(), standard_tables(bay.setup).club_for(station.distance_m, lie));
}

void DrillActivity::take_choices(const std::string& /*bay*/, golf::SetupChanges& changes) {
  if (drill_.finished()) return;
  // A monitor echoes the club that it was told, which must not become the bay's own.
  const golf::SetupChanges chosen = changes.take({"club", "club_label"});
  golf::DrillStation& station = drill_.stations[drill_.station().value()];
  if (station.club || chosen.empty()) return;
  if (chosen.has("club")) station.chosen_club = chosen.values().club;
  if (chosen.has("club_label")) station.chosen_label = chosen.values().club_label;
  save();
}

Activity::Judge DrillActivity::prepare(golf::Shot& shot) const {
  if (!drill_.prepare(shot)) shot.activity.reset();
  return nullptr;
}

// Another screen may have finished the drill, or replaced it, while this ball was with a worker.
void DrillActivity::record(const Flight& flight) {
  if (drill_.finished() || drill_.times.ended) return;
  if (!flight.shot.activity)
    return context_.events.on_shot_refused(drill_.bay, "the drill asks for another club, so that shot does not count");
  drill_.record(flight.shot.id, flight.trajectory.outcome(), flight.real);
  publish();
}

void DrillActivity::change(const golf::DrillChange& change) {
  if (change.revision.value_or(drill_.revision) != drill_.revision)
    throw golf::RuleError("the drill has changed since this screen last saw it, so nothing was done");
  if (change.action == golf::DrillAction::skip) {
    drill_.skip();
  } else if (const std::optional<golf::ShotId> shot = drill_.undo()) {
    context_.storage.save_exclusion(*shot);  // It would otherwise stay in the gapping that the drill is for.
  }
  publish();
}

void DrillActivity::rename_player(const std::string& to) {
  drill_.player = to;
  publish();
}

void DrillActivity::end() {
  drill_.times.ended = std::chrono::system_clock::now();
  save();
}

void DrillActivity::save() { context_.storage.save_drill(drill_); }

void DrillActivity::publish() {
  ++drill_.revision;
  save();
  context_.refresh_bay(drill_.bay, id());
}

}  // namespace loftwire::server
