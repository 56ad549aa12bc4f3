#include <algorithm>
#include <utility>

#include "base/names.hpp"
#include "golf/round/commentary.hpp"
#include "golf/round/round.hpp"

// What players may ask for between strokes.

namespace loftwire::golf {
namespace {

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
  for_each_standing(state_, rename_in);
}

void Round::require_own(int player) const {
  require_player(player, state_.now.cards);
  const Golfer& golfer = state_.now.cards[player].golfer;
  if (!golfer.is_live()) throw RuleError(golfer.name + " is a recorded player");
  if (state_.now.cards[player].retired) throw RuleError(golfer.name + " has left the round");
  if (golfer.group != group_) throw RuleError(golfer.name + " plays in another bay");
}

void Round::require_no_event(const std::string& what) const {
  if (state_.plan.event != 0) throw RuleError("the " + what + " of a card in an event cannot be changed");
}

bool Round::can_mulligan() const {
  return mulligan_point() && state_.now.cards[mulligan_point()->player].mulligans_left > 0;
}

void Round::apply(const Mulligan& /*action*/) {
  if (!mulligan_point()) throw RuleError("there is no stroke to take back");
  const auto [player, before] = *mulligan_point();
  if (!can_mulligan()) throw RuleError(state_.now.cards[player].golfer.name + " has no mulligans left");
  const std::array<bool, max_players> tied = groups_tied_to(group_);
  for (std::size_t each = 0; each < before.cards.size(); ++each) {
    const int group = before.cards[each].golfer.group;
    if (!tied.at(group)) continue;
    state_.now.cards[each] = before.cards[each];
    state_.now.holes.at(group) = before.holes.at(group);
  }
  --state_.now.cards[player].mulligans_left;
  latest() = {.report = StrokeReport{
                  .player = player, .hole = hole().number, .result = StrokeResult::mulligan, .text = "Mulligan"}};
  putt_out_all();
}

void Round::apply(const PickUp& /*action*/) {
  if (state_.plan.practice) throw RuleError("practice has no score, so there is nothing to pick up");
  StrokeReport report{.player = static_cast<int>(next_turn().player), .hole = hole().number};
  set_mulligan_point(report.player);
  std::vector<Card>& cards = state_.now.cards;
  if (std::ranges::any_of(ball_partners(report.player), [&](int partner) { return cards[partner].awaits_team; })) {
    // A partner's ball is in play, so only this player's attempt is given up.
    cards[report.player].awaits_team = true;
    report.text = "Left to a partner's ball";
    choose_ball_if_all_have_hit(report);
  } else {
    hole_out(report, StrokeResult::picked_up, 0);
  }
  latest().report = std::move(report);
  move_on();
}

void Round::add_card(const Golfer& golfer) {
  if (state_.now.cards.size() == max_players) throw RuleError("a round has one to eight players");
  Card card{.golfer = golfer,
            .scores = std::vector<Score>(state_.plan.holes.size()),
            .mulligans_left = state_.plan.practice || !golfer.is_live() ? 0 : state_.plan.mulligans};
  if (card.golfer.name.empty()) card.golfer.name = unused_player_name(state_.now.cards);
  for_each_standing(state_, [&](Standing& standing) {
    // If a mulligan takes the others back a hole, the newcomer waits for them.
    card.done = standing.hole_of(card) != state_.now.hole_of(card);
    standing.cards.push_back(card);
  });
}

void Round::apply(const AddPlayer& action) {
  if (finished()) throw RuleError("the round is over");
  require_no_event("players");
  if (!format().traits().takes_newcomers) throw RuleError("nobody can join a match or a team once it has started");
  Golfer golfer = action.golfer;
  golfer.group = group_;
  add_card(golfer);
}

void Round::apply(const RemovePlayer& action) {
  const std::vector<Card>& cards = state_.now.cards;
  require_player(action.player, cards);
  require_no_event("players");
  if (cards[action.player].golfer.is_live()) require_own(action.player);
  const auto plays_on = [&](const Card& card) {
    return &card != &cards[action.player] && card.golfer.is_live() && !card.retired;
  };
  if (std::ranges::none_of(cards, plays_on)) throw RuleError("the only player cannot leave; end the round instead");
  if (must_keep_card(action.player)) return retire(action.player);
  for (Latest& each : state_.latest) {
    follow_departure(each.report, action.player);
    follow_departure(each.mulligan_point, action.player);
  }
  for_each_standing(state_, [&](Standing& standing) { standing.cards.erase(standing.cards.begin() + action.player); });
  move_on();
}

// Holes that have been won and lost must stay so, and a bay keeps its place in the round.
bool Round::must_keep_card(int player) const {
  const std::vector<Card>& cards = state_.now.cards;
  const auto stays_in_bay = [&](const Card& card) {
    return &card != &cards[player] && card.golfer.is_live() && card.golfer.group == cards[player].golfer.group;
  };
  return !format().traits().cards_stand_alone() || std::ranges::none_of(cards, stays_in_bay);
}

void Round::retire(int player) {
  Card& card = state_.now.cards[player];
  if (finished()) throw RuleError("the round is over");
  if (!card.golfer.is_live()) throw RuleError("the result rests on that recorded player's card");
  if (format().traits().ball == BallUse::in_turn) throw RuleError("foursomes needs both partners");
  for (Latest& each : state_.latest) each.mulligan_point.reset();
  card = {.golfer = card.golfer, .scores = card.scores, .done = true, .retired = true};
  const auto is_partner = [&](const Card& other) {
    return !other.retired && other.golfer.team != 0 && other.golfer.team == card.golfer.team;
  };
  card.conceded_match = format().traits().head_to_head && std::ranges::none_of(state_.now.cards, is_partner);
  if (const std::vector<int> partners = ball_partners(player); !partners.empty()) {
    StrokeReport report{.player = partners.front()};
    choose_ball_if_all_have_hit(report);
  }
  move_on();
}

void Round::apply(const Placing& action) {
  if (!state_.plan.practice) throw RuleError("the ball can be placed only in practice");
  state_.plan.practice = action;
  state_.plan.holes = {action.hole};
  latest().report.reset();
}

void Round::apply(const ChangeRules& action) {
  require_no_event("rules");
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
  if (!mulligan_point() || mulligan_point()->player != player) set_mulligan_point(std::nullopt);
  for (const int partner : ball_partners(player)) {
    if (state_.now.cards[partner].awaits_team) throw RuleError("a partner has played from here already");
  }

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
  latest().report = std::move(report);
  move_on();
}

void Round::apply(const Concede& action) {
  if (!format().traits().head_to_head) throw RuleError("only a match has concessions");
  if (finished()) throw RuleError("the round is over");
  std::vector<Card>& cards = state_.now.cards;
  const int player = action.player ? *action.player : static_cast<int>(next_turn().player);
  require_player(player, cards);
  set_mulligan_point(std::nullopt);
  StrokeReport report{.player = player, .hole = hole().number, .result = StrokeResult::conceded};
  if (action.what == Concession::stroke) {
    concede_stroke(report);
  } else {
    require_own(player);
    const bool of_match = action.what == Concession::match;
    (of_match ? cards[player].conceded_match : cards[player].scores[hole_index()].conceded) = true;
    report.text = of_match ? "Match conceded" : "Hole conceded";
    for (Card& card : cards) {
      card.done = card.done || !of_match;
      card.ball.reset();
      card.on_green = false;
      card.drops.clear();
    }
  }
  for (Latest& each : state_.latest) each.report = report;
  move_on();
}

void Round::concede_stroke(StrokeReport& report) {
  const Golfer& given = state_.now.cards[report.player].golfer;
  const auto is_opponent_here = [&](const Card& card) {
    return card.golfer.group == group_ && card.golfer.is_live() && &card.golfer != &given &&
           (given.team == 0 || card.golfer.team != given.team);
  };
  if (std::ranges::none_of(state_.now.cards, is_opponent_here))
    throw RuleError("only the other side can concede a stroke to " + given.name);
  if (!may_hit(report.player)) throw RuleError(given.name + " has no stroke to play");
  hole_out(report, StrokeResult::conceded, 1);
}

void Round::apply(const ChooseBall& action) {
  std::vector<Card>& cards = state_.now.cards;
  require_player(action.player, cards);
  if (!cards[action.player].attempt) throw RuleError(cards[action.player].golfer.name + " has no ball to choose");
  const auto is_here = [&](int partner) { return cards[partner].golfer.group == group_; };
  if (std::ranges::none_of(ball_partners(action.player), is_here)) throw RuleError("that team plays in another bay");
  set_mulligan_point(std::nullopt);
  StrokeReport report{.player = action.player,
                      .hole = hole().number,
                      .result = StrokeResult::chosen,
                      .text = "The team plays this ball"};
  choose_ball(report, action.player);
  latest().report = std::move(report);
  move_on();
}

void Round::apply(const Withdraw& /*action*/) {
  if (!state_.plan.is_entry()) throw RuleError("this card is in no event");
  state_.plan.withdrawn = true;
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
  require_own(action.player);
  const std::size_t index = hole_to_correct(action);
  const auto correct = [&](Standing& standing) {
    for (Card& card : standing.cards) {
      const Card& named = standing.cards[action.player];
      const bool same_ball =
          &card == &named || (format().traits().ball != BallUse::own && card.golfer.team == named.golfer.team);
      if (!same_ball || card.scores[index].strokes == 0) continue;
      card.scores[index] = {.strokes = action.strokes, .conceded = card.scores[index].conceded};
      if (std::cmp_equal(standing.hole_of(card), index)) card.strokes = action.strokes;
    }
  };
  for_each_standing(state_, correct);
  move_on();  // A match that was over may go on.

  // The line on the screens must not go on giving the old score.
  std::optional<StrokeReport>& last = latest().report;
  const Hole& corrected = *course_->hole(state_.plan.holes[index]);
  if (last && last->score > 0 && last->player == action.player && last->hole == corrected.number) {
    last->score = action.strokes;
    last->text = score_text(action.strokes, corrected.par) + " (corrected)";
    last->result = StrokeResult::holed;
  }
}

}  // namespace loftwire::golf
