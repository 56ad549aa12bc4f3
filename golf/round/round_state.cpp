#include "golf/round/round_state.hpp"

#include "golf/rule_error.hpp"

namespace loftwire::golf {
namespace {

void insist(bool holds, const std::string& otherwise) {
  if (!holds) throw RuleError(otherwise);
}

bool is_index(int index, std::size_t size) { return index >= 0 && static_cast<std::size_t>(index) < size; }

void check_round_plan(const RoundPlan& plan, const Course& course) {
  insist(!plan.holes.empty() && plan.holes.size() <= max_round_holes,
         "a round has 1 to " + std::to_string(max_round_holes) + " holes");
  for (const int number : plan.holes) {
    insist(course.hole(number) != nullptr, "this course has no hole " + std::to_string(number));
  }
  insist(plan.gimme_m >= 0 && plan.gimme_m <= max_gimme_m, "the gimme circle is too large or below 0");
  insist(plan.mulligans >= 0 && plan.mulligans <= max_mulligans, "there are too many mulligans, or fewer than 0");
  insist(plan.max_wind_mps >= 0 && plan.max_wind_mps <= physics::limits::max_wind_mps,
         "the wind is too strong or below 0");
  insist(plan.seed >= 0, "the seed is below 0");
  insist(is_index(plan.pin_set, physics::pin_set_count), "there is no such set of pins");
  if (!plan.practice) return;
  insist(plan.holes == std::vector{plan.practice->hole}, "practice is on one hole");
  if (const auto& from = plan.practice->from) {
    insist(course.in_bounds(*from), "that spot is out of bounds");
    insist(course.surface_at(*from) != physics::Surface::water, "that spot is in the water");
  }
}

void check_standing(const Standing& standing, const RoundPlan& plan) {
  insist(!standing.cards.empty() && standing.cards.size() <= max_players, "a round has one to four players");
  insist(is_index(standing.hole, plan.holes.size()), "the hole being played is not one of the round's");
  for (const Card& card : standing.cards) {
    insist(card.scores.size() == plan.holes.size(), "a scorecard does not match the round's holes");
  }
  const bool all_done = std::ranges::all_of(standing.cards, &Card::done);
  insist(!all_done || !(plan.practice || is_index(standing.hole + 1, plan.holes.size())), "nobody is left to play");
}

}  // namespace

void check_round(const RoundState& state, const Course& course) {
  check_round_plan(state.plan, course);
  check_standing(state.now, state.plan);
  const std::size_t players = state.now.cards.size();
  insist(!state.last || is_index(state.last->player, players), "the last stroke is nobody's");
  if (!state.mulligan_point) return;
  const std::vector<Card>& cards = state.mulligan_point->standing.cards;
  check_standing(state.mulligan_point->standing, state.plan);
  insist(cards.size() == players && is_index(state.mulligan_point->player, players) &&
             !cards[state.mulligan_point->player].done,
         "the stroke that a mulligan would undo is nobody's");
}

}  // namespace loftwire::golf
