#include "protocol/json/round.hpp"

#include "golf/round/address.hpp"
#include "golf/scoring/handicap.hpp"
#include "protocol/json/activity_times.hpp"
#include "protocol/json/sides.hpp"

// A round as displays see it.

namespace loftwire::protocol {
namespace {

void write_unless_zero(JsonWriter& out, std::int64_t value) { value == 0 ? out.null() : out.integer(value); }

void write_round_rules(JsonWriter& out, const golf::RoundPlan& plan) {
  out.begin_object().key("gimme_m").number(plan.gimme_m).key("auto_putt").boolean(plan.auto_putt);
  out.key("mulligans").integer(plan.mulligans).key("max_wind_mps").number(plan.max_wind_mps);
  out.key("footgolf").boolean(plan.footgolf).key("course_altitude").boolean(plan.course_altitude);
  out.key("net").boolean(plan.net).key("max_over_par").integer(plan.max_over_par).end_object();
}

/// Lengths are from the first player's tees.
void write_round_holes(JsonWriter& out, const golf::Round& round) {
  const golf::Golfer& golfer = round.state().now.cards.front().golfer;
  out.begin_array();
  const golf::RoundPlan& plan = round.state().plan;
  for (std::size_t place = 0; place < plan.holes.size(); ++place) {
    const golf::Hole& hole = *round.course().hole(plan.holes[place]);
    out.begin_object()
        .key("number")
        .integer(hole.number)
        .key("par")
        .integer(hole.par)
        .key("stroke_index")
        .integer(plan.ranks[place]);
    out.key("length_m").number(round.start_of(hole, golfer).length_m).end_object();
  }
  out.end_array();
}

void add_handicap(JsonWriter& out, const golf::Round& round, std::size_t player) {
  const golf::Card& card = round.state().now.cards[player];
  const std::vector<int>& ranks = round.state().plan.ranks;
  const int handicap = round.playing_handicap(player);
  int net_total = 0;
  out.key("handicap").integer(card.golfer.handicap.value_or(0)).key("strokes_received").begin_array();
  for (std::size_t hole = 0; hole < ranks.size(); ++hole) {
    const int received = golf::strokes_received(handicap, ranks[hole], static_cast<int>(ranks.size()));
    out.integer(received);
    if (card.scores[hole].strokes > 0) net_total += card.scores[hole].strokes - received;
  }
  out.end_array().key("net_total").integer(net_total);
}

void add_card(JsonWriter& out, const golf::Round& round, std::size_t player) {
  const golf::Card& card = round.state().now.cards[player];
  out.key("name").string(card.golfer.name).key("hand").string(code(card.golfer.hand));
  out.key("tee").string(tee_of(round.hole(), card.golfer).name);
  out.key("scores").begin_array();
  for (const golf::Score& score : card.scores) write_unless_zero(out, score.strokes);
  out.end_array().key("picked_up").begin_array();
  for (const golf::Score& score : card.scores) out.boolean(score.picked_up);
  const golf::Total total = round.total(player);
  out.end_array().key("total").integer(total.strokes).key("to_par").integer(total.to_par);
  out.key("strokes").integer(card.strokes).key("ball");
  card.ball ? out.vector(round.course().on_ground(*card.ball)) : out.null();
  out.key("done").boolean(card.done).key("mulligans_left").integer(card.mulligans_left);
  write_unless_zero(out.key("hole_index").integer(round.state().now.hole_of(card)).key("team"), card.golfer.team);
  out.key("chosen_tee").string(card.golfer.tee).key("retired").boolean(card.retired);
  add_handicap(out.key("recorded").boolean(!card.golfer.is_live()), round, player);
}

void write_choices(JsonWriter& out, const golf::Round& round) {
  const std::vector<golf::Card>& cards = round.state().now.cards;
  out.begin_array();
  for (int player = 0; player < std::ssize(cards); ++player) {
    const golf::Card& card = cards[player];
    const auto is_partner_here = [&](const golf::Card& other) {
      return other.golfer.team == card.golfer.team && other.golfer.group == round.group();
    };
    if (!card.attempt || std::ranges::none_of(cards, is_partner_here)) continue;
    const physics::Point place = card.attempt->ball.value_or(round.start_of(round.hole(), card.golfer).place);
    out.begin_object().key("player").integer(player).key("pos").vector(round.course().on_ground(place));
    out.key("lie").string(name(golf::playing_surface(round.course(), round.hole(), place)));
    out.key("to_pin_m").number(distance(place, round.hole().pin)).key("strokes").integer(card.attempt->strokes);
    out.key("chosen").boolean(card.attempt->chosen).end_object();
  }
  out.end_array();
}

void write_waiting(JsonWriter& out, const golf::Round& round, const golf::RoundStatus& status) {
  std::string text;
  for (const int player : round.awaited()) {
    const golf::Golfer& golfer = round.state().now.cards[player].golfer;
    const golf::GroupBay& bay = status.bays.at(golfer.group);
    text += (text.empty() ? "Waiting for " : ", and ") + golfer.name +
            (bay.present ? " in bay " : ", who has left bay ") + bay.id;
  }
  text.empty() ? out.null() : out.string(text);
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

void add_round_status(JsonWriter& out, const golf::RoundStatus& status, int group) {
  out.key("id").integer(status.id).key("bay").string(status.bays.at(group).id).key("bays").begin_array();
  for (const golf::GroupBay& bay : status.bays) {
    if (bay.present) out.string(bay.id);
  }
  out.end_array();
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
  const golf::Scoresheet sheet = round.scoresheet();
  const golf::FormatResult result = round.format().result(sheet);
  add_round_status(out.begin_object(), status, round.group());
  write_unless_zero(out.key("format").string(name(state.plan.format)).key("event"),
                    state.plan.is_entry() ? state.plan.event : 0);
  out.key("course").string(round.course().id());
  out.key("course_name").string(round.course().plan().name).key("credit").string(round.course().plan().credit);
  out.key("practice").boolean(state.plan.practice.has_value()).key("finished").boolean(round.finished());
  write_round_rules(out.key("rules"), state.plan);
  write_round_holes(out.key("pin_set").integer(state.plan.pin_set).key("holes"), round);
  out.key("hole")
      .integer(round.hole().number)
      .key("hole_index")
      .integer(round.hole_index())
      .key("players")
      .begin_array();
  for (std::size_t player = 0; player < state.now.cards.size(); ++player) {
    add_card(out.begin_object(), round, player);
    out.key("bay").string(status.bays.at(state.now.cards[player].golfer.group).id);
    if (state.plan.format == golf::FormatKind::stableford) out.key("points").integer(result.sides[player].score);
    out.end_object();
  }
  add_sides(out.end_array(), round, sheet, result);
  write_turn(out.key("turn"), round);
  write_waiting(out.key("waiting"), round, status);
  write_choices(out.key("choices"), round);
  write_stroke_report(out.key("last"), round.last());
  out.key("can_mulligan").boolean(round.can_mulligan() && !status.times.ended).end_object();
}

std::string round_document(const golf::Round& round, const golf::RoundStatus& status) {
  JsonWriter out(1024);
  write_round(out, round, status);
  return out.take();
}

}  // namespace loftwire::protocol
