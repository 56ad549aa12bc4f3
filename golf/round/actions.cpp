#include <algorithm>
#include <utility>

#include "golf/round/round.hpp"

// What players may ask for between strokes.

namespace loftwire::golf {
namespace {

std::string unused_player_name(const std::vector<Card>& cards) {
  for (std::size_t number = cards.size() + 1;; ++number) {
    std::string name = "Player " + std::to_string(number);
    if (std::ranges::none_of(cards, [&](const Card& card) { return card.golfer.name == name; })) return name;
  }
}

// Keeps something that names a player by index true to its player when another leaves.
template <typename Owned>
void follow_departure(std::optional<Owned>& owned, int departed) {
  if (!owned || owned->player < departed) return;
  if (owned->player-- == departed) owned.reset();
}

}  // namespace

void Round::act(const RoundAction& action) {
  Round changed = *this;
  std::visit([&](const auto& each) { changed.apply(each); }, action);
  check_round(changed.state_, *course_);
  *this = std::move(changed);
}

bool Round::can_mulligan() const { return state_.undo && state_.now.cards[state_.undo->player].mulligans_left > 0; }

void Round::apply(const Mulligan& /*action*/) {
  if (!state_.undo) throw RuleError("there is no stroke to take back");
  const int player = state_.undo->player;
  if (!can_mulligan()) throw RuleError(state_.now.cards[player].golfer.name + " has no mulligans left");
  state_.now = std::move(state_.undo->standing);
  state_.undo.reset();
  --state_.now.cards[player].mulligans_left;
  state_.last = {.player = player, .hole = hole().number, .result = StrokeResult::mulligan, .text = "Mulligan"};
  putt_out_all();
}

void Round::apply(const PickUp& /*action*/) {
  if (state_.plan.practice) throw RuleError("practice has no score, so there is nothing to pick up");
  StrokeReport report{.player = static_cast<int>(next_turn().player), .hole = hole().number};
  state_.undo = {report.player, state_.now};
  hole_out(report, StrokeResult::picked_up, 0);
  state_.last = std::move(report);
  move_on();
}

void Round::apply(const AddPlayer& action) {
  if (finished()) throw RuleError("the round is over");
  if (state_.now.cards.size() == max_players) throw RuleError("a round has one to four players");
  Card card{.golfer = action.golfer,
            .scores = std::vector<Score>(state_.plan.holes.size()),
            .mulligans_left = state_.plan.practice ? 0 : state_.plan.mulligans};
  if (card.golfer.name.empty()) card.golfer.name = unused_player_name(state_.now.cards);
  state_.now.cards.push_back(card);
  if (!state_.undo) return;
  // If a mulligan takes the others back a hole, the newcomer waits for them.
  card.done = state_.undo->standing.hole != state_.now.hole;
  state_.undo->standing.cards.push_back(std::move(card));
}

void Round::apply(const RemovePlayer& action) {
  std::vector<Card>& cards = state_.now.cards;
  if (action.player < 0 || action.player >= std::ssize(cards)) {
    throw RuleError("there is no player " + std::to_string(action.player) + "; they count from 0");
  }
  if (cards.size() == 1) throw RuleError("the only player cannot leave; end the round instead");
  cards.erase(cards.begin() + action.player);
  follow_departure(state_.last, action.player);
  follow_departure(state_.undo, action.player);
  if (state_.undo) state_.undo->standing.cards.erase(state_.undo->standing.cards.begin() + action.player);
  move_on();
}

void Round::apply(const Placing& action) {
  if (!state_.plan.practice) throw RuleError("the ball can be placed only in practice");
  state_.plan.practice = action;
  state_.plan.holes = {action.hole};
  state_.last.reset();
}

void Round::apply(const ChangeRules& action) {
  state_.plan.gimme_m = action.gimme_m.value_or(state_.plan.gimme_m);
  state_.plan.auto_putt = action.auto_putt.value_or(state_.plan.auto_putt);
  putt_out_all();
}

}  // namespace loftwire::golf
