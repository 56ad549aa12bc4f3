#include <algorithm>

#include "golf/length_text.hpp"
#include "golf/round/address.hpp"
#include "golf/round/commentary.hpp"
#include "golf/round/drops.hpp"
#include "golf/round/luck.hpp"
#include "golf/round/round.hpp"
#include "golf/round/strokes_from.hpp"
#include "golf/round/trouble.hpp"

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
  if (result == StrokeResult::conceded) return " (conceded)";
  if (result == StrokeResult::auto_putt) return putts == 1 ? " (1 putt)" : " (" + std::to_string(putts) + " putts)";
  return {};
}

}  // namespace

Stroke Round::judge(const Shot& shot, const physics::Trajectory& flight) const {
  Stroke stroke{.shot_id = shot.id,
                .player = static_cast<int>(next_turn().player),
                .result = result_of(flight.outcome(), shot.conditions.ball->cup_m, *course_, hole()),
                .group = group_};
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
  if (format().traits().ball != BallUse::best_of_team) return;
  const physics::Point next = stroke.ball.value_or(physics::Point{shot.stance.x, shot.stance.z});
  stroke.strokes_left = strokes_from(distance(next, hole().pin), playing_surface(*course_, hole(), next)) +
                        strokes_for_trees(*course_, hole(), next);
}

void Round::record(const Stroke& stroke) {
  const std::vector<Card>& cards = state_.now.cards;
  if (stroke.player < 0 || stroke.player >= std::ssize(cards) || !may_hit(stroke.player) ||
      cards[stroke.player].golfer.group != stroke.group || is_decided()) {
    throw RuleError("that player has no stroke to play");
  }
  group_ = stroke.group;
  StrokeReport report{.shot_id = stroke.shot_id,
                      .player = stroke.player,
                      .hole = hole().number,
                      .result = stroke.result,
                      .penalty = stroke.penalty,
                      .text = stroke.text};
  if (!state_.plan.practice) {
    set_mulligan_point(report.player);
    count(report, stroke);
    move_on();
  }
  latest().report = std::move(report);
}

// A mulligan in a group that is tied to this one would take this group's play back with it, so that chance goes.
void Round::set_mulligan_point(std::optional<int> player) {
  const std::array<bool, max_players> tied = groups_tied_to(group_);
  for (int group = 0; group < groups(); ++group) {
    if (tied.at(group)) state_.latest[group].mulligan_point.reset();
  }
  if (player) latest().mulligan_point = {*player, state_.now};
}

void Round::count(StrokeReport& report, const Stroke& stroke) {
  if (format().traits().ball == BallUse::best_of_team && stroke.result != StrokeResult::holed)
    return count_attempt(report, stroke);
  Card& card = state_.now.cards[stroke.player];
  ++card.hits;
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
  const int strokes = state_.now.cards[report.player].strokes;
  const std::optional<int> useless = useless_score(report.player);
  const bool cannot_score = useless && strokes + 1 >= *useless;
  if (!cannot_score && strokes < worst_score(report.player)) {
    putt_out(report);
  } else {
    hole_out(report, StrokeResult::picked_up, 0);
    report.text = (cannot_score ? "No points left: picked up for " : "Stroke limit: picked up for ") +
                  std::to_string(report.score);
  }
  share_ball(report.player);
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
    // Stored rounds are played again with these numbers, so those of the first four players must stay.
    const int occasion = 4 * hole_index() + report.player % 4 + 1000 * (report.player / 4);
    // To its wide cup, a pass is reckoned as hard as a putt of half the length.
    hole_out(report, StrokeResult::auto_putt, drawn_putts(rules.seed, occasion, to_pin_m / (rules.footgolf ? 2 : 1)));
  }
  return state_.now.cards[report.player].done;
}

void Round::hole_out(StrokeReport& report, StrokeResult result, int putts) {
  Card& card = state_.now.cards[report.player];
  const bool picked_up = result == StrokeResult::picked_up;
  const int worst = worst_score(report.player);
  card.strokes = picked_up ? worst : std::min(card.strokes + putts, worst);
  card.scores[hole_index()] = {card.strokes, picked_up};
  card.ball.reset();
  card.drops.clear();
  card.on_green = false;
  card.done = true;
  share_ball(report.player);
  report.result = result;
  report.score = card.strokes;
  report.text = picked_up ? "Picked up for " + std::to_string(card.strokes)
                          : score_text(card.strokes, hole().par) + holing_text(result, putts);
}

// For balls that were on the green before the rules changed.
void Round::putt_out_all() {
  const int acting = group_;
  for (int player = 0; player < std::ssize(state_.now.cards); ++player) {
    const Golfer& golfer = state_.now.cards[player].golfer;
    group_ = golfer.group;
    StrokeReport report{.player = player, .hole = hole().number};
    if (golfer.is_live() && putt_out(report)) latest().report = std::move(report);
  }
  group_ = acting;
  move_on();
}

// Takes each group to the next tee, if there is one and all whom it must wait for are done.
void Round::move_on() {
  Standing& now = state_.now;
  follow_recordings();
  if (is_decided()) return;
  for (int group = 0; group < groups(); ++group) {
    const std::array<bool, max_players> tied = groups_tied_to(group);
    const auto plays_on = [&](const Card& card) { return tied.at(card.golfer.group) && !card.done; };
    const int next = now.holes.at(group) + 1;
    if (next == std::ssize(state_.plan.holes) || std::ranges::any_of(now.cards, plays_on)) continue;
    for (Card& card : now.cards) {
      if (!tied.at(card.golfer.group)) continue;
      now.holes.at(card.golfer.group) = next;
      card.strokes = 0;
      card.hits = 0;
      card.done = card.retired;
    }
  }
  follow_recordings();
}

}  // namespace loftwire::golf
