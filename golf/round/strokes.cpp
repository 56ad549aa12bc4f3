#include <algorithm>

#include "golf/length_text.hpp"
#include "golf/round/address.hpp"
#include "golf/round/commentary.hpp"
#include "golf/round/drops.hpp"
#include "golf/round/luck.hpp"
#include "golf/round/round.hpp"

// What a stroke does to a round.

namespace loftwire::golf {
namespace {

bool is_held(const Course& course, const physics::Outcome& outcome) {
  constexpr double off_the_ground_m = 0.05;
  return outcome.rest.y > course.on_ground(resting_place(outcome)).y + off_the_ground_m;
}

StrokeResult result_of(const physics::Outcome& outcome, double cup_m, const Course& course, const Hole& hole) {
  const physics::Point rest = resting_place(outcome);
  if (outcome.holed && distance(rest, hole.pin) <= cup_m) return StrokeResult::holed;
  if (!on_course(course, rest)) return StrokeResult::out_of_bounds;
  return outcome.surface == physics::Surface::water ? StrokeResult::water : StrokeResult::in_play;
}

std::string practice_text(StrokeResult result, const physics::Outcome& outcome, const Hole& hole) {
  if (result == StrokeResult::holed) return "In the hole!";
  const std::string where = result == StrokeResult::out_of_bounds ? "Out of bounds" : surface_text(outcome.surface);
  return where + ", " + length_text(distance(resting_place(outcome), hole.pin)) + " from the pin";
}

std::string holder_text(const Course& course, const physics::Trajectory& flight) {
  if (course.is_beside(physics::EventKind::building, resting_place(flight.outcome()), 0.5)) return "On a roof: ";
  const bool met_net =
      std::ranges::find(flight.events(), physics::EventKind::net, &physics::Event::kind) != flight.events().end();
  return met_net ? "Held by a net: " : "Stuck above the ground: ";
}

std::string holing_text(StrokeResult result, int putts) {
  if (result == StrokeResult::gimme) return " (gimme)";
  if (result == StrokeResult::auto_putt) return putts == 1 ? " (1 putt)" : " (" + std::to_string(putts) + " putts)";
  return {};
}

}  // namespace

Stroke Round::judge(const Shot& shot, const physics::Trajectory& flight) const {
  Stroke stroke{.shot_id = shot.id,
                .player = static_cast<int>(next_turn().player),
                .result = result_of(flight.outcome(), shot.conditions.ball->cup_m, *course_, hole())};
  if (state_.plan.practice) {
    stroke.text = practice_text(stroke.result, flight.outcome(), hole());
  } else if (stroke.result != StrokeResult::holed) {
    place_ball(stroke, shot, flight);
  }
  if (stroke.result != StrokeResult::holed && !is_held(*course_, flight.outcome()))
    stroke.text.insert(0, impact_text(flight));
  return stroke;
}

void Round::place_ball(Stroke& stroke, const Shot& shot, const physics::Trajectory& flight) const {
  const physics::Outcome& outcome = flight.outcome();
  const physics::Point rest = resting_place(outcome);
  if (stroke.result == StrokeResult::out_of_bounds) {
    stroke.penalty = 1;
    stroke.text = "Out of bounds: one penalty stroke, and play again";
  } else if (stroke.result == StrokeResult::water) {
    stroke.drops = drops_from_water(*course_, hole(), shot, flight);
    if (stroke.drops.front().kind != DropKind::stroke_and_distance) stroke.ball = stroke.drops.front().place;
    stroke.penalty = 1;
    stroke.text = std::string("In the water: one penalty stroke, and ") + (stroke.ball ? "a drop" : "play again");
  } else if (outcome.holed) {
    stroke.ball = drop_from_cup(*course_, hole(), rest, shot.conditions);
    stroke.text = std::string("In the wrong hole: ") + (stroke.ball ? "a free drop" : "play again");
  } else if (is_held(*course_, outcome)) {
    stroke.ball = drop_back_along(*course_, hole(), flight, shot.conditions);
    stroke.text = holder_text(*course_, flight) + (stroke.ball ? "a free drop" : "play again");
  } else {
    stroke.ball = rest;
    const bool wrong_green = playing_surface(*course_, hole(), rest) != outcome.surface;
    stroke.text = wrong_green ? "On the wrong green" : surface_text(outcome.surface);
  }
  const bool tees_up_again = !stroke.ball && shot.lie.surface == physics::Surface::tee;
  if (stroke.result != StrokeResult::water && !tees_up_again) {
    stroke.drops =
        drops_from_lie(*course_, hole(), shot, stroke.ball.value_or(physics::Point{shot.stance.x, shot.stance.z}));
  }
  stroke.on_green = stroke.ball && playing_surface(*course_, hole(), *stroke.ball) == physics::Surface::green;
}

void Round::record(const Stroke& stroke) {
  const std::vector<Card>& cards = state_.now.cards;
  if (stroke.player < 0 || stroke.player >= std::ssize(cards) || cards[stroke.player].done) {
    throw RuleError("that player has no stroke to play");
  }
  StrokeReport report{.shot_id = stroke.shot_id,
                      .player = stroke.player,
                      .hole = hole().number,
                      .result = stroke.result,
                      .penalty = stroke.penalty,
                      .text = stroke.text};
  if (!state_.plan.practice) {
    state_.mulligan_point = {report.player, state_.now};
    count(report, stroke);
    move_on();
  }
  state_.last = std::move(report);
}

void Round::count(StrokeReport& report, const Stroke& stroke) {
  Card& card = state_.now.cards[stroke.player];
  card.strokes += 1 + stroke.penalty;
  if (stroke.result == StrokeResult::holed) return hole_out(report, StrokeResult::holed, 0);
  if (stroke.ball) {
    card.ball = stroke.ball;
    card.on_green = stroke.on_green;
  }
  card.drops = stroke.drops;
  play_on_or_end_hole(report);
}

void Round::play_on_or_end_hole(StrokeReport& report) {
  if (state_.now.cards[report.player].strokes < most_strokes(hole())) {
    putt_out(report);
  } else {
    hole_out(report, StrokeResult::picked_up, 0);
    report.text = "Stroke limit: picked up for " + std::to_string(report.score);
  }
}

// Ends the hole for a ball on the green, if the rules spare its player the putting.
bool Round::putt_out(StrokeReport& report) {
  const RoundPlan& rules = state_.plan;
  const std::optional<physics::Point> ball = state_.now.cards[report.player].ball;
  if (!ball || !state_.now.cards[report.player].on_green) return false;
  const double to_pin_m = distance(*ball, hole().pin);
  if (to_pin_m <= rules.gimme_m) {
    hole_out(report, StrokeResult::gimme, 1);
  } else if (rules.auto_putt) {
    const int occasion = state_.now.hole * static_cast<int>(max_players) + report.player;
    // To its wide cup, a pass is reckoned as hard as a putt of half the length.
    hole_out(report, StrokeResult::auto_putt, drawn_putts(rules.seed, occasion, to_pin_m / (rules.footgolf ? 2 : 1)));
  }
  return state_.now.cards[report.player].done;
}

void Round::hole_out(StrokeReport& report, StrokeResult result, int putts) {
  Card& card = state_.now.cards[report.player];
  const bool picked_up = result == StrokeResult::picked_up;
  card.strokes = picked_up ? most_strokes(hole()) : std::min(card.strokes + putts, most_strokes(hole()));
  card.scores[state_.now.hole] = {card.strokes, picked_up};
  card.ball.reset();
  card.drops.clear();
  card.on_green = false;
  card.done = true;
  report.result = result;
  report.score = card.strokes;
  report.text = picked_up ? "Picked up for " + std::to_string(card.strokes)
                          : score_text(card.strokes, hole().par) + holing_text(result, putts);
}

// For balls that were on the green before the rules changed.
void Round::putt_out_all() {
  for (std::size_t player = 0; player < state_.now.cards.size(); ++player) {
    StrokeReport report{.player = static_cast<int>(player), .hole = hole().number};
    if (putt_out(report)) state_.last = std::move(report);
  }
  move_on();
}

// To the next tee, if everyone is done and there is one.
void Round::move_on() {
  Standing& now = state_.now;
  if (!std::ranges::all_of(now.cards, &Card::done) || now.hole + 1 == std::ssize(state_.plan.holes)) return;
  ++now.hole;
  for (Card& card : now.cards) {
    card.strokes = 0;
    card.done = false;
  }
}

}  // namespace loftwire::golf
