#include "protocol/json/round.hpp"

#include "protocol/json/activity_times.hpp"

// A round as displays see it. round_binders.cpp has the requests, and the round as it is stored.

namespace loftwire::protocol {
namespace {

void write_unless_zero(JsonWriter& out, std::int64_t value) { value == 0 ? out.null() : out.integer(value); }

void write_round_rules(JsonWriter& out, const golf::RoundPlan& plan) {
  out.begin_object().key("gimme_m").number(plan.gimme_m).key("auto_putt").boolean(plan.auto_putt);
  out.key("mulligans").integer(plan.mulligans).key("max_wind_mps").number(plan.max_wind_mps);
  out.key("footgolf").boolean(plan.footgolf).key("course_altitude").boolean(plan.course_altitude).end_object();
}

/// Lengths are from the first player's tees.
void write_round_holes(JsonWriter& out, const golf::Round& round) {
  const golf::Golfer& golfer = round.state().now.cards.front().golfer;
  out.begin_array();
  for (const int number : round.state().plan.holes) {
    const golf::Hole& hole = *round.course().hole(number);
    out.begin_object().key("number").integer(number).key("par").integer(hole.par);
    out.key("length_m").number(round.start_of(hole, golfer).length_m).end_object();
  }
  out.end_array();
}

void write_card(JsonWriter& out, const golf::Round& round, std::size_t player) {
  const golf::Card& card = round.state().now.cards[player];
  out.begin_object().key("name").string(card.golfer.name).key("hand").string(code(card.golfer.hand));
  out.key("tee").string(tee_of(round.hole(), card.golfer).name);
  out.key("scores").begin_array();
  for (const golf::Score& score : card.scores) write_unless_zero(out, score.strokes);
  out.end_array().key("picked_up").begin_array();
  for (const golf::Score& score : card.scores) out.boolean(score.picked_up);
  const golf::Total total = round.total(player);
  out.end_array().key("total").integer(total.strokes).key("to_par").integer(total.to_par);
  out.key("strokes").integer(card.strokes).key("ball");
  card.ball ? out.vector(round.course().on_ground(*card.ball)) : out.null();
  out.key("done").boolean(card.done).key("mulligans_left").integer(card.mulligans_left).end_object();
}

void write_turn(JsonWriter& out, const golf::Round& round) {
  const std::optional<golf::Turn> turn = round.turn();
  if (!turn) {
    out.null();
    return;
  }
  out.begin_object().key("player").integer(static_cast<int>(turn->player)).key("stroke").integer(turn->stroke);
  out.key("pos").vector(turn->pos).key("pin").vector(turn->pin).key("lie").string(name(turn->lie.surface));
  out.key("speed_factor").number(turn->lie.speed_factor).key("spin_factor").number(turn->lie.spin_factor);
  out.key("tilt_deg").number(turn->lie.tilt_deg).key("side_deg").number(turn->lie.side_deg);
  out.key("to_pin_m").number(turn->to_pin_m).key("rise_m").number(turn->pin.y - turn->pos.y);
  out.key("aim_deg").number(turn->aim_deg).key("on_green").boolean(turn->on_green()).key("drops").begin_array();
  for (const golf::DropOption& drop : turn->drops) {
    out.begin_object().key("kind").string(golf::drop_kind_names.at(static_cast<std::size_t>(drop.kind)));
    out.key("pos").vector(round.course().on_ground(drop.place)).key("penalty").integer(drop.penalty);
    out.key("reason").string(golf::drop_reason_names.at(static_cast<std::size_t>(drop.reason))).end_object();
  }
  out.end_array().end_object();
}

void write_stroke_report(JsonWriter& out, const std::optional<golf::StrokeReport>& report) {
  if (!report) {
    out.null();
    return;
  }
  write_unless_zero(out.begin_object().key("shot_id"), report->shot_id);
  out.key("player").integer(report->player).key("hole").integer(report->hole);
  out.key("result").string(golf::stroke_result_names.at(static_cast<std::size_t>(report->result)));
  write_unless_zero(out.key("penalty").integer(report->penalty).key("score"), report->score);
  out.key("text").string(report->text).end_object();
}

void add_round_status(JsonWriter& out, const golf::RoundStatus& status) {
  out.key("id").integer(status.id).key("bay").string(status.bay);
  add_activity_times(out, status.times);
  out.key("revision").integer(status.revision).key("undo");
  status.undo.empty() ? out.null() : out.begin_object().key("text").string(status.undo).end_object();
  out.key("suspect");
  if (const auto& suspect = status.suspect) {
    out.begin_object().key("shot_id").integer(suspect->shot_id).key("reason").string(suspect->reason);
    out.key("takes_back").integer(suspect->takes_back).end_object();
  } else {
    out.null();
  }
}

}  // namespace

void write_round(JsonWriter& out, const golf::Round& round, const golf::RoundStatus& status) {
  const golf::RoundState& state = round.state();
  add_round_status(out.begin_object(), status);
  out.key("course").string(round.course().id());
  out.key("course_name").string(round.course().plan().name).key("credit").string(round.course().plan().credit);
  out.key("practice").boolean(state.plan.practice.has_value()).key("finished").boolean(round.finished());
  write_round_rules(out.key("rules"), state.plan);
  write_round_holes(out.key("pin_set").integer(state.plan.pin_set).key("holes"), round);
  out.key("hole").integer(round.hole().number).key("players").begin_array();
  for (std::size_t player = 0; player < state.now.cards.size(); ++player) write_card(out, round, player);
  write_turn(out.end_array().key("turn"), round);
  write_stroke_report(out.key("last"), state.last);
  out.key("can_mulligan").boolean(round.can_mulligan() && !status.times.ended).end_object();
}

std::string round_document(const golf::Round& round, const golf::RoundStatus& status) {
  JsonWriter out(1024);
  write_round(out, round, status);
  return out.take();
}

}  // namespace loftwire::protocol
