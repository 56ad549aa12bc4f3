#include "golf/round/round.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "golf/round/address.hpp"
#include "golf/round/luck.hpp"

// Setting a round up, and whose turn it is. strokes.cpp counts them, and actions.cpp has what players may ask for.

namespace loftwire::golf {
namespace {

// The lower score on the latest hole where they differ. A player who missed a hole comes after those who played it.
bool has_honour(const Card& card, const Card& other, int hole) {
  const auto worth = [](const Score& score) {
    return score.strokes > 0 ? score.strokes : std::numeric_limits<int>::max();
  };
  for (int i = hole; i-- > 0;) {
    if (worth(card.scores[i]) != worth(other.scores[i])) return worth(card.scores[i]) < worth(other.scores[i]);
  }
  return false;
}

}  // namespace

Round::Round(std::shared_ptr<const Course> course, RoundPlan plan) : course_(std::move(course)) {
  if (plan.practice) plan.holes = {plan.practice->hole};
  if (plan.holes.empty()) {
    for (const Hole& each : course_->plan().holes) plan.holes.push_back(each.number);
  }
  const std::vector<Golfer> golfers = std::exchange(plan.players, {});
  state_.plan = std::move(plan);
  for (const Golfer& golfer : golfers) apply(AddPlayer{golfer});
  check_round(state_, *course_);
}

Round Round::resumed(std::shared_ptr<const Course> course, RoundState state) {
  check_round(state, *course);
  Round round;
  round.course_ = std::move(course);
  round.state_ = std::move(state);
  const auto find_lies = [&round](Standing& standing) {
    const Hole& hole = *round.course_->hole(round.state_.plan.holes[standing.hole], round.state_.plan.pin_set);
    for (Card& card : standing.cards) {
      card.on_green = card.ball && playing_surface(*round.course_, hole, *card.ball) == physics::Surface::green;
    }
  };
  find_lies(round.state_.now);
  if (round.state_.mulligan_point) find_lies(round.state_.mulligan_point->standing);
  return round;
}

const Hole& Round::hole() const { return *course_->hole(state_.plan.holes[state_.now.hole], state_.plan.pin_set); }

Start Round::start_of(const Hole& hole, const Golfer& golfer) const {
  const Tee& tee = tee_of(hole, golfer);
  return state_.plan.footgolf ? footgolf_start(*course_, hole, tee) : Start{tee.place, length_of(hole, tee)};
}

bool Round::finished() const { return !state_.now.cards.empty() && std::ranges::all_of(state_.now.cards, &Card::done); }

Total Round::total(std::size_t player) const {
  Total total;
  const std::vector<Score>& scores = state_.now.cards.at(player).scores;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    if (scores[i].strokes == 0) continue;
    total.strokes += scores[i].strokes;
    total.to_par += scores[i].strokes - course_->hole(state_.plan.holes[i])->par;
  }
  return total;
}

std::optional<physics::Wind> Round::wind() const {
  if (state_.plan.max_wind_mps == 0) return std::nullopt;
  return drawn_wind(state_.plan.seed, state_.plan.max_wind_mps);
}

bool Round::sets_altitude() const { return state_.plan.course_altitude && course_->plan().altitude_m; }

void Round::set_course_in(physics::Conditions& conditions) const {
  const CoursePlan& plan = course_->plan();
  conditions.landscape = course_->landscape();
  conditions.zone = {};
  conditions.nets = plan.nets;
  conditions.solid_posts = plan.version > 1 || plan.nets.empty();
  conditions.pin_set = state_.plan.pin_set;
  if (!sets_altitude()) return;
  conditions.air.altitude_m = *plan.altitude_m;
  conditions.air.pressure_hpa.reset();
}

std::optional<Turn> Round::turn() const { return finished() ? std::nullopt : std::optional(next_turn()); }

void Round::prepare(Shot& shot) const {
  const Turn next = next_turn();
  shot.player = next.golfer.name;
  shot.hand = next.golfer.hand;
  shot.course = course_->id();
  shot.hole = next.hole;
  shot.stance.x = next.pos.x;
  shot.stance.z = next.pos.z;
  set_course_in(shot.conditions);
  shot.conditions.surface = course_->plan().surface;
  const double start_deg = shot.stance.aim_deg + shot.strike.launch.hla_deg;
  shot.lie = for_strike(lie_at(*course_, {next.pos.x, next.pos.z}, next.lie.surface, start_deg), shot.strike.launch);
}

Turn Round::next_turn() const {
  if (finished()) throw RuleError("the round is over");
  const std::size_t player = next_player();
  const Card& card = state_.now.cards[player];
  const physics::Point place = place_of(card);
  const bool teed_up = place == start_of(hole(), card.golfer).place;
  const physics::Surface surface = teed_up ? physics::Surface::tee : playing_surface(*course_, hole(), place);
  const physics::Point aim = surface == physics::Surface::green ? hole().pin : aim_point(hole(), place);
  const double aim_deg = bearing_deg(place, aim);
  return {.player = player,
          .golfer = card.golfer,
          .hole = hole().number,
          .stroke = card.strokes + 1,
          .pos = course_->on_ground(place),
          .pin = course_->on_ground(hole().pin),
          .aim_point = aim,
          .aim_deg = aim_deg,
          .to_pin_m = distance(place, hole().pin),
          .lie = for_strike(lie_at(*course_, place, surface, aim_deg), usual_strike(distance(place, hole().pin))),
          .drops = card.drops};
}

std::size_t Round::next_player() const {
  const std::vector<Card>& cards = state_.now.cards;
  if (state_.plan.practice) return state_.last ? (state_.last->player + 1) % cards.size() : 0;
  // Whoever has yet to tee off is farther away than any ball in play.
  const auto away_m = [&](const Card& card) {
    if (card.done) return -1.0;
    return card.strokes == 0 ? std::numeric_limits<double>::max() : distance(place_of(card), hole().pin);
  };
  const auto plays_before = [&](const Card& card, const Card& other) {
    return away_m(card) != away_m(other) ? away_m(card) > away_m(other) : has_honour(card, other, state_.now.hole);
  };
  return std::ranges::min_element(cards, plays_before) - cards.begin();
}

physics::Point Round::place_of(const Card& card) const {
  const std::optional<physics::Point>& ball = state_.plan.practice ? state_.plan.practice->from : card.ball;
  return ball.value_or(start_of(hole(), card.golfer).place);
}

}  // namespace loftwire::golf
