#include "server/core/round_activity.hpp"

#include <algorithm>
#include <utility>

#include "golf/rule_error.hpp"
#include "golf/swing/full_swing.hpp"
#include "server/core/club_tables.hpp"

namespace loftwire::server {
namespace {

void set_up_for(const golf::Turn& turn, const PlayerRegistry& players, golf::BaySetup& setup) {
  setup.player = turn.golfer.name;
  players.attach_profile(setup);
  setup.hand = turn.golfer.hand;
  const golf::Club suited =
      standard_tables(setup).club_for(distance({turn.pos.x, turn.pos.z}, turn.aim_point), turn.lie);
  setup.club = golf::nearest_own_kind(setup.own_clubs(), suited);
  setup.target_m = std::clamp(turn.to_pin_m, golf::min_target_m, golf::max_target_m);
  setup.aim_deg = turn.aim_deg;
}

void lock_conditions(const golf::Round& round, std::vector<golf::LockedSetting>& locked) {
  const golf::RoundPlan& plan = round.state().plan;
  if (plan.conditions) {
    for (const std::string_view key :
         {"air", "ground.firmness", "ground.stimp_ft", "ball.drag_scale", "ball.lift_scale"}) {
      locked.push_back({key, "Everyone in this round has the same conditions."});
    }
  } else if (round.sets_altitude()) {
    constexpr std::string_view by_altitude = "This round is played at the course's altitude.";
    locked.insert(locked.end(), {{"air.altitude_m", by_altitude}, {"air.pressure_hpa", by_altitude}});
  }
  if (round.wind())
    locked.push_back({"wind", plan.max_wind_mps > 0 ? "This round drew its own wind."
                                                    : "Everyone in this round has the same wind."});
}

}  // namespace

RoundActivity::RoundActivity(ActivityContext context, SavedRound saved)
    : context_(std::move(context)),
      status_(std::move(saved.status)),
      demo_(saved.demo),
      choices_(std::move(saved.choices)),
      saved_(saved.log.events.size()),
      log_(*saved.start, std::move(saved.log.events)),
      changed_at_(status_.bays.size(), status_.revision) {
  if (std::ssize(status_.bays) != log_.now()->groups()) throw golf::RuleError("its bays do not match its players");
  choices_.resize(status_.bays.size());
  make_views();
}

void RoundActivity::make_views() {
  views_.clear();
  for (int group = 0; group < log_.now()->groups(); ++group) {
    views_.push_back(log_.now()->group() == group ? log_.now()
                                                  : std::make_shared<const golf::Round>(log_.now()->seen_from(group)));
  }
}

golf::RoundStatus RoundActivity::status(int group) const {
  golf::RoundStatus status = status_;
  const bool in_play = !status_.times.ended;
  status.undo = in_play || log_.ends_with_correction(group) ? log_.last_event_text(group) : "";
  status.suspect = in_play ? log_.recent_suspect(group) : std::nullopt;
  return status;
}

std::optional<int> RoundActivity::group_in(const std::string& bay) const {
  std::optional<int> found;
  for (int group = 0; group < std::ssize(bays()); ++group) {
    if (bays()[group].id == bay && (!found || bays()[group].present)) found = group;
  }
  return found;
}

void RoundActivity::overlay(golf::Bay& bay) const {
  constexpr std::string_view by_turn = "The round decides whose turn it is.";
  constexpr std::string_view by_course = "The course has its own ground and nets.";
  const int group = group_in(bay.id).value();
  bay.round = round(group);
  bay.round_status = status(group);
  bay.locked = {{"player", by_turn},
                {"hand", by_turn},
                {"ground.surface", by_course},
                {"ground.zone", by_course},
                {"ground.nets", by_course}};
  lock_conditions(*bay.round, bay.locked);

  physics::Conditions& conditions = bay.setup.conditions;
  bay.round->set_course_in(conditions);
  conditions.wind = bay.round->wind().value_or(conditions.wind);
  if (const std::optional<golf::Turn> turn = bay.round->turn()) set_up_for(*turn, context_.players, bay.setup);
  bay.setup = choices_[group].applied_to(std::move(bay.setup));
}

// Once the last putt is holed, the next shot is on the range, and so a choice is the bay's own.
void RoundActivity::take_choices(const std::string& bay, golf::SetupChanges& changes) {
  if (round()->finished()) return;
  const golf::SetupChanges chosen = changes.take({"club", "club_label", "target_m", "aim_deg"});
  if (chosen.empty()) return;
  choices_[group_in(bay).value()].merge(chosen);
  save();
}

// A ball that is hit while its bay waits for another flies on the course, and counts for nothing.
Activity::Judge RoundActivity::prepare(golf::Shot& shot) const {
  const std::shared_ptr<const golf::Round>& seen = round(group_in(shot.bay).value());
  seen->prepare(shot);
  if (!seen->awaited().empty()) {
    shot.activity.reset();
    return {};
  }
  return [seen](const golf::Shot& prepared, const physics::Trajectory& trajectory) {
    return seen->judge(prepared, trajectory);
  };
}

void RoundActivity::record(const Flight& flight) {
  if (!flight.stroke) return;
  const golf::Shot& shot = flight.shot;
  golf::Stroke stroke = *flight.stroke;
  // Another bay may have conceded, undone or removed a player while this ball was with a worker.
  const std::optional<golf::Turn> turn = round(stroke.group)->turn();
  if (!turn || turn->hole != shot.hole || golf::on_map(turn->pos) != physics::Point{shot.stance.x, shot.stance.z}) {
    return context_.events.on_shot_refused(shot.bay,
                                           "another bay changed the round during that shot, so it does not count");
  }
  stroke.player = static_cast<int>(turn->player);
  const std::size_t place = log_.add(stroke);
  publish(place, stroke.group);
}

void RoundActivity::mark_suspect(golf::ShotId shot, const std::string& reason) {
  const std::optional<std::size_t> place = log_.mark_suspect(shot, reason);
  if (!place) return;
  saved_.changed_from(*place);
  announce();
}

void RoundActivity::check_revision(const golf::RoundChange& change, int group) const {
  if (change.revision && (*change.revision < changed_at_.at(group) || *change.revision > status_.revision)) {
    throw golf::RuleError("the round has changed since this screen last saw it, so nothing was done");
  }
}

void RoundActivity::change(const golf::RoundChange& change, int group) {
  check_revision(change, group);
  const std::size_t place = apply(change, group);
  publish(place, group);
}

std::size_t RoundActivity::apply(const golf::RoundChange& change, int group) {
  const bool is_undo = std::holds_alternative<golf::Undo>(change.what);
  const bool is_correction =
      change.action<golf::CorrectScore>() != nullptr || change.action<golf::Withdraw>() != nullptr;
  if (status_.times.ended && !is_correction && !(is_undo && log_.ends_with_correction(group))) {
    throw golf::RuleError("this round has ended, so only its scores can be corrected; resume it to play on");
  }
  if (is_undo) return log_.undo(group);
  if (const auto* stroke = std::get_if<golf::NotAStroke>(&change.what)) return log_.take_back(stroke->shot_id, group);
  return log_.add(golf::Decision{std::get<golf::RoundAction>(change.what), group});
}

bool RoundActivity::replace_player(std::string_view from, const std::string& to) {
  if (!log_.has_had_player(from)) return true;
  if (!log_.replace_player(from, to)) return false;
  publish(0, std::nullopt);
  return true;
}

void RoundActivity::publish(std::size_t first_changed, std::optional<int> actor) {
  ++status_.revision;
  const std::vector<std::shared_ptr<const golf::Round>> before = views_;
  make_views();
  for (int group = 0; group < std::ssize(views_); ++group) {
    // The same stroke again, as in practice, keeps the club and the aim that the player chose.
    const bool same_stroke = is_same_stroke(before[group]->turn(), views_[group]->turn());
    const bool same_players = before[group]->state().now.cards.size() == views_[group]->state().now.cards.size();
    if (!same_stroke) choices_[group] = {};
    if (!same_stroke || !same_players || actor.value_or(group) == group) changed_at_[group] = status_.revision;
  }
  saved_.changed_from(first_changed);
  announce();
}

void RoundActivity::enter(int group, const std::string& bay) {
  if (!std::exchange(status_.bays.at(group), {bay}).present) changed_at_[group] = ++status_.revision;
  status_.times.ended.reset();
  announce();
}

void RoundActivity::leave(const std::string& bay) {
  const int group = group_in(bay).value();
  status_.bays[group] = {bay, false, std::chrono::system_clock::now()};
  choices_[group] = {};
  if (std::ranges::none_of(bays(), &golf::GroupBay::present)) status_.times.ended = bays()[group].left;
  announce();
}

void RoundActivity::announce() {
  save();
  if (round()->state().plan.event != 0) context_.events.on_entry_changed(*round(), status_);
  for (const golf::GroupBay& bay : bays()) {
    if (bay.present) context_.refresh_bay(bay.id, id());
  }
}

void RoundActivity::save() {
  const int group = round()->first_group_with_turn();
  golf::RoundStatus shown = status(group);
  shown.undo = status(group_for({golf::Undo{}})).undo;
  const bool accepted = context_.storage.save_round({.status = shown,
                                                     .demo = demo_,
                                                     .start = log_.start(),
                                                     .log = saved_.rest_of(log_.events()),
                                                     .choices = choices_,
                                                     .now = round(group)});
  if (accepted) saved_.saved(log_.events().size());
}

}  // namespace loftwire::server
