#include "golf/round/round_state.hpp"

#include <random>

#include "golf/round/luck.hpp"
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
  insist(plan.ranks.size() == plan.holes.size(), "the stroke indexes do not match the round's holes");
  if (!plan.practice) return;
  insist(plan.format == FormatKind::stroke && plan.event == 0, "practice has no score, and so no format or event");
  insist(plan.holes == std::vector{plan.practice->hole}, "practice is on one hole");
  if (const auto& from = plan.practice->from) {
    insist(course.in_bounds(*from), "that spot is out of bounds");
    insist(course.surface_at(*from) != physics::Surface::water, "that spot is in the water");
  }
}

void check_golfer(const Golfer& golfer, const RoundPlan& plan, std::size_t groups) {
  const FormatTraits traits = format_of(plan.format).traits();
  insist(is_index(golfer.group, groups), "a player is in no bay");
  insist(golfer.team == 0 || traits.teams != Teams::never, std::string(name(plan.format)) + " has no teams");
  insist(golfer.team != 0 || traits.teams != Teams::always, "give every player a team, or none of them");
  if (golfer.is_live()) return;
  insist(golfer.recorded.size() == plan.holes.size(), "a recorded player's holes do not match the round's");
  insist(traits.ball == BallUse::own && !plan.practice && plan.event == 0,
         "a recorded player cannot share a ball, practise or enter an event");
}

void check_sides(const std::vector<Card>& cards, FormatKind format) {
  std::vector<int> sizes;
  for (const std::vector<int>& side : sides_of(cards)) sizes.push_back(static_cast<int>(side.size()));
  format_of(format).check_sides(sizes);
}

void check_standing(const Standing& standing, const RoundPlan& plan, std::size_t groups) {
  const std::vector<Card>& cards = standing.cards;
  insist(!cards.empty() && cards.size() <= max_players, "a round has one to eight players");
  for (const Card& card : cards) {
    check_golfer(card.golfer, plan, groups);
    insist(is_index(standing.hole_of(card), plan.holes.size()), "the hole being played is not one of the round's");
    insist(card.scores.size() == plan.holes.size(), "a scorecard does not match the round's holes");
  }
  for (int group = 0; is_index(group, groups); ++group) {
    const auto plays_there = [group](const Card& card) { return card.golfer.group == group && card.golfer.is_live(); };
    insist(std::ranges::any_of(cards, plays_there), "each bay of a round needs a player; end the round there instead");
  }
  check_sides(cards, plan.format);
  const auto has_holes_left = [&](const Card& card) {
    return card.golfer.is_live() && !card.retired &&
           (plan.practice || is_index(standing.hole_of(card) + 1, plan.holes.size()));
  };
  insist(!std::ranges::all_of(cards, &Card::done) || std::ranges::none_of(cards, has_holes_left) ||
             format_of(plan.format).traits().head_to_head,
         "nobody is left to play");
}

}  // namespace

RoundPlan with_luck_drawn(const RoundRequest& request) {
  RoundPlan plan = request.plan;
  if (!request.names_seed) plan.seed = static_cast<int>(std::random_device()() % 1'000'000);
  if (request.draws_pin_set) plan.pin_set = drawn_pin_set(plan.seed);
  return plan;
}

void spell_out_holes(RoundPlan& plan, const CourseRating& course) {
  if (plan.practice) plan.holes = {plan.practice->hole};
  if (plan.holes.empty()) {
    for (const CourseRating::RatedHole& hole : course.holes) plan.holes.push_back(hole.number);
  }
  if (plan.ranks.empty()) plan.ranks = stroke_ranks(course, plan.holes);
}

std::vector<std::vector<int>> sides_of(const std::vector<Card>& cards) {
  std::vector<std::vector<int>> sides;
  for (int player = 0; player < std::ssize(cards); ++player) {
    const int team = cards[player].golfer.team;
    const auto partners = std::ranges::find_if(
        sides, [&](const std::vector<int>& side) { return team != 0 && cards[side.front()].golfer.team == team; });
    (partners == sides.end() ? sides.emplace_back() : *partners).push_back(player);
  }
  return sides;
}

std::string unused_player_name(const std::vector<Card>& cards) {
  for (std::size_t number = cards.size() + 1;; number = number % 9 + 1) {
    std::string name = "Player " + std::to_string(number);
    if (std::ranges::none_of(cards, [&](const Card& card) { return card.golfer.name == name; })) return name;
  }
}

void check_round(const RoundState& state, const Course& course) {
  const std::size_t groups = state.latest.size();
  check_round_plan(state.plan, course);
  insist(!state.plan.practice || groups == 1, "practice is in one bay");
  check_standing(state.now, state.plan, groups);
  const std::size_t players = state.now.cards.size();
  for (const auto& [point, report] : state.latest) {
    insist(!report || is_index(report->player, players), "the last stroke is nobody's");
    if (!point) continue;
    const std::vector<Card>& cards = point->standing.cards;
    check_standing(point->standing, state.plan, groups);
    insist(cards.size() == players && is_index(point->player, players) && !cards[point->player].done,
           "the stroke that a mulligan would undo is nobody's");
  }
}

}  // namespace loftwire::golf
