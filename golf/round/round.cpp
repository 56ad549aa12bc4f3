#include "golf/round/round.hpp"

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include "golf/round/address.hpp"
#include "golf/round/luck.hpp"
#include "golf/scoring/course_rating.hpp"

// Setting a round up, and whose turn it is. strokes.cpp counts them, actions.cpp has what players may ask for,
// partners.cpp has shared balls, and scoresheet.cpp has handicaps and sides.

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

/// Its players, or none unless the format says who tees off first.
std::vector<int> side_with_honour(const Round& round) {
  if (!round.format().traits().head_to_head) return {};
  const Scoresheet sheet = round.scoresheet();
  const std::optional<std::size_t> side = round.format().honour(sheet, round.hole_index());
  return side ? sheet.sides[*side].players : std::vector<int>();
}

}  // namespace

Round::Round(std::shared_ptr<const Course> course, RoundPlan plan) : course_(std::move(course)) {
  if (plan.ranks.empty() || plan.holes.empty()) spell_out_holes(plan, rating_from_length(course_->plan()));
  std::vector<Golfer> golfers = std::exchange(plan.players, {});
  state_.plan = std::move(plan);
  const bool names_teams = std::ranges::any_of(golfers, [](const Golfer& golfer) { return golfer.team != 0; });
  const int count = static_cast<int>(golfers.size());
  for (int player = 0; player < count; ++player) {
    Golfer& golfer = golfers[player];
    if (!names_teams) golfer.team = format().default_team(player, count);
    state_.latest.resize(std::max(groups(), golfer.group + 1));
    add_card(golfer);
  }
  check_round(state_, *course_);
}

Round Round::seen_from(int group) const {
  if (group < 0 || group >= groups()) throw RuleError("that bay has no players in this round");
  Round seen = *this;
  seen.group_ = group;
  return seen;
}

int Round::first_group_with_turn() const {
  for (int group = 0; groups() > 1 && group < groups(); ++group) {
    if (seen_from(group).next_player()) return group;
  }
  return 0;
}

Round Round::resumed(std::shared_ptr<const Course> course, RoundState state) {
  if (state.plan.ranks.empty()) state.plan.ranks = stroke_ranks(rating_from_length(course->plan()), state.plan.holes);
  check_round(state, *course);
  Round round;
  round.course_ = std::move(course);
  round.state_ = std::move(state);
  const auto find_lies = [&round](Standing& standing) {
    for (Card& card : standing.cards) {
      const Hole& hole =
          *round.course_->hole(round.state_.plan.holes[standing.hole_of(card)], round.state_.plan.pin_set);
      card.on_green = card.ball && playing_surface(*round.course_, hole, *card.ball) == physics::Surface::green;
    }
  };
  for_each_standing(round.state_, find_lies);
  return round;
}

const Hole& Round::hole() const { return *course_->hole(state_.plan.holes[hole_index()], state_.plan.pin_set); }

Start Round::start_of(const Hole& hole, const Golfer& golfer) const {
  const Tee& tee = tee_of(hole, golfer);
  return state_.plan.footgolf ? footgolf_start(*course_, hole, tee) : Start{tee.place, length_of(hole, tee)};
}

bool Round::finished() const { return std::ranges::all_of(state_.now.cards, &Card::done) || is_decided(); }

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
  const RoundPlan& plan = state_.plan;
  if (plan.max_wind_mps > 0) return drawn_wind(plan.seed, plan.max_wind_mps);
  return plan.conditions ? std::optional(plan.conditions->wind) : std::nullopt;
}

bool Round::sets_altitude() const { return state_.plan.course_altitude && course_->plan().altitude_m; }

void Round::set_course_in(physics::Conditions& conditions) const {
  const CoursePlan& plan = course_->plan();
  conditions.landscape = course_->landscape();
  conditions.zone = {};
  conditions.nets = plan.nets;
  conditions.solid_posts = plan.version > 1 || plan.nets.empty();
  conditions.pin_set = state_.plan.pin_set;
  if (const std::optional<physics::Conditions>& fixed = state_.plan.conditions) {
    conditions.air = fixed->air;
    conditions.firmness = fixed->firmness;
    conditions.stimp_ft = fixed->stimp_ft;
    conditions.drag_scale = fixed->drag_scale;
    conditions.lift_scale = fixed->lift_scale;
  }
  if (!sets_altitude()) return;
  conditions.air.altitude_m = *plan.altitude_m;
  conditions.air.pressure_hpa.reset();
}

std::optional<Turn> Round::turn() const {
  const std::optional<std::size_t> player = next_player();
  return player ? std::optional(turn_of(*player)) : std::nullopt;
}

std::vector<int> Round::awaited() const {
  std::vector<int> players;
  if (finished() || next_player()) return players;
  const std::vector<Card>& cards = state_.now.cards;
  const std::array<bool, max_players> tied = groups_tied_to(group_);
  for (int player = 0; player < std::ssize(cards); ++player) {
    if (may_hit(player)) players.push_back(player);
  }
  // A group that has nothing more to play waits for everyone.
  const auto is_tied = [&](int player) { return tied.at(cards[player].golfer.group); };
  if (std::ranges::any_of(players, is_tied)) std::erase_if(players, std::not_fn(is_tied));
  return players;
}

void Round::prepare(Shot& shot) const {
  const std::vector<Card>& cards = state_.now.cards;
  const auto is_here = [this](const Card& card) { return card.golfer.group == group_ && card.golfer.is_live(); };
  const Turn next = awaited().empty() ? next_turn() : turn_of(std::ranges::find_if(cards, is_here) - cards.begin());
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
  const std::optional<std::size_t> player = next_player();
  if (!player) throw RuleError("this bay is waiting for another");
  return turn_of(*player);
}

Turn Round::turn_of(std::size_t player) const {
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

std::optional<std::size_t> Round::next_player() const {
  if (finished()) return std::nullopt;
  const std::vector<Card>& cards = state_.now.cards;
  if (state_.plan.practice) return last() ? (last()->player + 1) % cards.size() : 0;
  // Whoever has yet to tee off is farther away than any ball in play.
  const auto away_m = [&](const Card& card) {
    return card.strokes == 0 ? std::numeric_limits<double>::max() : distance(place_of(card), hole().pin);
  };
  const std::vector<int> first_side = side_with_honour(*this);
  const auto plays_before = [&](int player, int other) {
    if (away_m(cards[player]) != away_m(cards[other])) return away_m(cards[player]) > away_m(cards[other]);
    if (first_side.empty()) return has_honour(cards[player], cards[other], hole_index());
    return std::ranges::count(first_side, player) > std::ranges::count(first_side, other);
  };
  std::optional<std::size_t> next;
  for (int player = 0; player < std::ssize(cards); ++player) {
    if (cards[player].golfer.group != group_ || !may_hit(player)) continue;
    if (!next || plays_before(player, static_cast<int>(*next))) next = player;
  }
  return next;
}

physics::Point Round::place_of(const Card& card) const {
  const std::optional<physics::Point>& ball = state_.plan.practice ? state_.plan.practice->from : card.ball;
  return ball.value_or(start_of(hole(), card.golfer).place);
}

}  // namespace loftwire::golf
