#include "server/core/round_activity.hpp"

#include <algorithm>
#include <utility>

#include "golf/rule_error.hpp"
#include "golf/swing/full_swing.hpp"
#include "server/core/club_tables.hpp"

namespace loftwire::server {
namespace {

bool is_same_stroke(const std::optional<golf::Turn>& a, const std::optional<golf::Turn>& b) {
  return a && b && a->golfer.name == b->golfer.name && a->stroke == b->stroke && a->pos == b->pos && a->pin == b->pin;
}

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

}  // namespace

RoundActivity::RoundActivity(ActivityContext context, SavedRound saved)
    : context_(std::move(context)),
      status_(std::move(saved.status)),
      demo_(saved.demo),
      choices_(std::move(saved.choices)),
      saved_(saved.log.events.size()),
      log_(*saved.start, std::move(saved.log.events)) {}

golf::RoundStatus RoundActivity::status() const {
  golf::RoundStatus status = status_;
  const bool in_play = !status.times.ended;
  status.undo = in_play || log_.ends_with_correction() ? log_.last_event_text() : "";
  status.suspect = in_play ? log_.recent_suspect() : std::nullopt;
  return status;
}

void RoundActivity::overlay(golf::Bay& bay) const {
  constexpr std::string_view by_turn = "The round decides whose turn it is.";
  constexpr std::string_view by_course = "The course has its own ground and nets.";
  bay.round = round();
  bay.round_status = status();
  bay.locked = {{"player", by_turn},
                {"hand", by_turn},
                {"ground.surface", by_course},
                {"ground.zone", by_course},
                {"ground.nets", by_course}};

  physics::Conditions& conditions = bay.setup.conditions;
  round()->set_course_in(conditions);
  if (round()->sets_altitude()) {
    constexpr std::string_view by_altitude = "This round is played at the course's altitude.";
    bay.locked.insert(bay.locked.end(), {{"air.altitude_m", by_altitude}, {"air.pressure_hpa", by_altitude}});
  }
  if (const std::optional<physics::Wind> wind = round()->wind()) {
    conditions.wind = *wind;
    bay.locked.push_back({"wind", "This round drew its own wind."});
  }
  if (const std::optional<golf::Turn> turn = round()->turn()) set_up_for(*turn, context_.players, bay.setup);
  bay.setup = choices_.applied_to(std::move(bay.setup));
}

// Once the last putt is holed, the next shot is on the range, and so a choice is the bay's own.
void RoundActivity::take_choices(const std::string& /*bay*/, golf::SetupChanges& changes) {
  if (round()->finished()) return;
  const golf::SetupChanges chosen = changes.take({"club", "club_label", "target_m", "aim_deg"});
  if (chosen.empty()) return;
  choices_.merge(chosen);
  save();
}

Activity::Judge RoundActivity::prepare(golf::Shot& shot) const {
  round()->prepare(shot);
  return [round = round()](const golf::Shot& prepared, const physics::Trajectory& trajectory) {
    return round->judge(prepared, trajectory);
  };
}

void RoundActivity::record(const Flight& flight) {
  const std::optional<golf::Turn> turn = round()->turn();
  const std::size_t place = log_.add(flight.stroke.value());
  publish(place, turn);
}

void RoundActivity::mark_suspect(golf::ShotId shot, const std::string& reason) {
  const std::optional<std::size_t> place = log_.mark_suspect(shot, reason);
  if (!place) return;
  saved_.changed_from(*place);
  save();
  context_.refresh_bay(bay());
}

void RoundActivity::check_revision(const golf::RoundChange& change) const {
  if (change.revision && change.revision != status_.revision) {
    throw golf::RuleError("the round has changed since this screen last saw it, so nothing was done");
  }
}

void RoundActivity::change(const golf::RoundChange& change) {
  check_revision(change);
  const std::optional<golf::Turn> turn = round()->turn();
  const std::size_t place = apply(change);
  publish(place, turn);
}

std::size_t RoundActivity::apply(const golf::RoundChange& change) {
  const bool is_undo = std::holds_alternative<golf::Undo>(change.what);
  if (status_.times.ended && change.correction() == nullptr && !(is_undo && log_.ends_with_correction())) {
    throw golf::RuleError("this round has ended, so only its scores can be corrected; resume it to play on");
  }
  if (is_undo) return log_.undo();
  if (const auto* stroke = std::get_if<golf::NotAStroke>(&change.what)) return log_.take_back(stroke->shot_id);
  if (const auto* action = std::get_if<golf::RoundAction>(&change.what)) return log_.add(*action);
  throw golf::RuleError("this round is in play already");
}

bool RoundActivity::replace_player(std::string_view from, const std::string& to) {
  if (!log_.has_had_player(from)) return true;
  const std::optional<golf::Turn> turn = round()->turn();
  if (!log_.replace_player(from, to)) return false;
  publish(0, turn);
  return true;
}

void RoundActivity::publish(std::size_t first_changed, const std::optional<golf::Turn>& turn_before) {
  ++status_.revision;
  // The same stroke again, as in practice, keeps the club and the aim that the player chose.
  if (!is_same_stroke(turn_before, round()->turn())) choices_ = {};
  saved_.changed_from(first_changed);
  save();
  if (!status_.times.ended) context_.refresh_bay(bay());
}

void RoundActivity::begin_in(const std::string& bay) {
  status_.bay = bay;
  if (status_.times.ended) ++status_.revision;
  status_.times.ended.reset();
  save();
}

void RoundActivity::end() {
  status_.times.ended = std::chrono::system_clock::now();
  choices_ = {};
  save();
}

void RoundActivity::save() {
  const bool accepted = context_.storage.save_round({.status = status(),
                                                     .demo = demo_,
                                                     .start = log_.start(),
                                                     .log = saved_.rest_of(log_.events()),
                                                     .choices = choices_,
                                                     .now = round()});
  if (accepted) saved_.saved(log_.events().size());
}

}  // namespace loftwire::server
