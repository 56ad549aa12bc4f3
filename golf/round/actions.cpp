#include <algorithm>
#include <utility>

#include "base/names.hpp"
#include "golf/round/commentary.hpp"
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

void require_player(int player, const std::vector<Card>& cards) {
  if (player >= 0 && player < std::ssize(cards)) return;
  throw RuleError("there is no player " + std::to_string(player) + "; they count from 0");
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

void Round::rename_player(std::string_view from, const std::string& to) {
  const auto rename_in = [&](Standing& standing) {
    for (Card& card : standing.cards) {
      if (same_name(card.golfer.name, from)) card.golfer.name = to;
    }
  };
  rename_in(state_.now);
  if (state_.mulligan_point) rename_in(state_.mulligan_point->standing);
}

bool Round::can_mulligan() const {
  return state_.mulligan_point && state_.now.cards[state_.mulligan_point->player].mulligans_left > 0;
}

void Round::apply(const Mulligan& /*action*/) {
  if (!state_.mulligan_point) throw RuleError("there is no stroke to take back");
  const int player = state_.mulligan_point->player;
  if (!can_mulligan()) throw RuleError(state_.now.cards[player].golfer.name + " has no mulligans left");
  state_.now = std::move(state_.mulligan_point->standing);
  state_.mulligan_point.reset();
  --state_.now.cards[player].mulligans_left;
  state_.last = {.player = player, .hole = hole().number, .result = StrokeResult::mulligan, .text = "Mulligan"};
  putt_out_all();
}

void Round::apply(const PickUp& /*action*/) {
  if (state_.plan.practice) throw RuleError("practice has no score, so there is nothing to pick up");
  StrokeReport report{.player = static_cast<int>(next_turn().player), .hole = hole().number};
  state_.mulligan_point = {report.player, state_.now};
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
  if (!state_.mulligan_point) return;
  // If a mulligan takes the others back a hole, the newcomer waits for them.
  card.done = state_.mulligan_point->standing.hole != state_.now.hole;
  state_.mulligan_point->standing.cards.push_back(std::move(card));
}

void Round::apply(const RemovePlayer& action) {
  std::vector<Card>& cards = state_.now.cards;
  require_player(action.player, cards);
  if (cards.size() == 1) throw RuleError("the only player cannot leave; end the round instead");
  cards.erase(cards.begin() + action.player);
  follow_departure(state_.last, action.player);
  follow_departure(state_.mulligan_point, action.player);
  if (state_.mulligan_point)
    state_.mulligan_point->standing.cards.erase(state_.mulligan_point->standing.cards.begin() + action.player);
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
  state_.plan.course_altitude = action.course_altitude.value_or(state_.plan.course_altitude);
  putt_out_all();
}

void Round::apply(const Drop& action) {
  const Turn turn = next_turn();
  const int player = static_cast<int>(turn.player);
  if (action.player.value_or(player) != player) throw RuleError("it is " + turn.golfer.name + "'s turn");
  const auto drop = std::ranges::find(turn.drops, action.kind, &DropOption::kind);
  if (drop == turn.drops.end()) throw RuleError(turn.golfer.name + " has no such drop to take");
  // A mulligan for another player's stroke would take this drop back with it.
  if (state_.mulligan_point && state_.mulligan_point->player != player) state_.mulligan_point.reset();

  Card& card = state_.now.cards[player];
  card.strokes += drop->penalty;
  card.ball = drop->place;
  card.on_green = drop->on_green;
  if (drop->reason != DropReason::water) card.drops.clear();
  StrokeReport report{.player = player,
                      .hole = turn.hole,
                      .result = StrokeResult::drop,
                      .penalty = drop->penalty,
                      .text = drop_text(*drop)};
  play_on_or_end_hole(report);
  state_.last = std::move(report);
  move_on();
}

std::size_t Round::hole_to_correct(const CorrectScore& action) const {
  const Card& card = state_.now.cards[action.player];
  for (int index = static_cast<int>(card.scores.size()); index-- > 0;) {
    const bool meant = action.hole_index ? action.hole_index == index : action.hole == state_.plan.holes[index];
    if (meant && card.scores[index].strokes > 0) return index;
  }
  throw RuleError(card.golfer.name + " has no score on that hole to correct");
}

void Round::apply(const CorrectScore& action) {
  require_player(action.player, state_.now.cards);
  const std::size_t index = hole_to_correct(action);
  const auto correct = [&](Standing& standing) {
    Card& card = standing.cards[action.player];
    if (card.scores[index].strokes == 0) return;
    card.scores[index] = {action.strokes};
    if (std::cmp_equal(standing.hole, index)) card.strokes = action.strokes;
  };
  correct(state_.now);
  if (state_.mulligan_point) correct(state_.mulligan_point->standing);

  // The line on the screens must not go on giving the old score.
  std::optional<StrokeReport>& last = state_.last;
  const Hole& corrected = *course_->hole(state_.plan.holes[index]);
  if (last && last->score > 0 && last->player == action.player && last->hole == corrected.number) {
    last->score = action.strokes;
    last->text = score_text(action.strokes, corrected.par) + " (corrected)";
    last->result = StrokeResult::holed;
  }
}

}  // namespace loftwire::golf
