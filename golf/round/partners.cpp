#include <algorithm>
#include <limits>

#include "golf/round/round.hpp"

namespace loftwire::golf {

// Who plays with whom: partners who share a ball, groups that must keep together, and recorded players.

std::vector<int> Round::ball_partners(int player) const {
  if (format().traits().ball == BallUse::own) return {player};
  const std::vector<Card>& cards = state_.now.cards;
  std::vector<int> partners;
  for (int each = 0; each < std::ssize(cards); ++each) {
    if (cards[each].golfer.team == cards[player].golfer.team && !cards[each].retired) partners.push_back(each);
  }
  return partners;
}

std::array<bool, max_players> Round::groups_tied_to(int group) const {
  std::array<bool, max_players> tied{};
  tied.fill(format().traits().head_to_head);
  tied.at(group) = true;
  const std::vector<Card>& cards = state_.now.cards;
  // Each pass finds the groups that are one shared ball farther off.
  for (int pass = 1; pass < groups(); ++pass) {
    for (int player = 0; player < std::ssize(cards); ++player) {
      if (!tied.at(cards[player].golfer.group) || cards[player].retired) continue;
      for (const int partner : ball_partners(player)) tied.at(cards[partner].golfer.group) = true;
    }
  }
  return tied;
}

bool Round::may_hit(int player) const {
  const Card& card = state_.now.cards[player];
  if (card.done || card.awaits_team || !card.golfer.is_live()) return false;
  if (format().traits().ball != BallUse::in_turn) return true;
  return ball_partners(player).at((state_.now.hole_of(card) + card.hits) % 2) == player;
}

void Round::share_ball(int player) {
  for (const int partner : ball_partners(player)) {
    const Card& from = state_.now.cards[player];
    Card& card = state_.now.cards[partner];
    if (from.done) card.attempt.reset();
    card.awaits_team = card.awaits_team && !from.done;
    if (partner == player) continue;
    card.scores = from.scores;
    card.strokes = from.strokes;
    card.hits = from.hits;
    card.ball = from.ball;
    card.on_green = from.on_green;
    card.drops = from.drops;
    card.done = from.done;
  }
}

void Round::count_attempt(StrokeReport& report, const Stroke& stroke) {
  std::vector<Card>& cards = state_.now.cards;
  for (const int partner : ball_partners(stroke.player)) {
    if (!cards[partner].awaits_team) cards[partner].attempt.reset();
  }
  Card& card = cards[stroke.player];
  card.attempt = {card.strokes + 1 + stroke.penalty, stroke.ball ? stroke.ball : card.ball,
                  stroke.ball ? stroke.on_green : card.on_green, stroke.drops, stroke.strokes_left};
  card.awaits_team = true;
  choose_ball_if_all_have_hit(report);
}

// The team may choose another until it next hits.
void Round::choose_ball_if_all_have_hit(StrokeReport& report) {
  const std::vector<Card>& cards = state_.now.cards;
  const std::vector<int> team = ball_partners(report.player);
  if (!std::ranges::all_of(team, [&](int each) { return cards[each].awaits_team; })) return;
  const auto likely_score = [&](int each) {
    const std::optional<Attempt>& attempt = cards[each].attempt;
    return attempt ? attempt->strokes + attempt->strokes_left : std::numeric_limits<double>::max();
  };
  const int best = std::ranges::min(team, {}, likely_score);
  if (cards[best].attempt) return choose_ball(report, best);
  hole_out(report, StrokeResult::picked_up, 0);
}

void Round::choose_ball(StrokeReport& report, int player) {
  std::vector<Card>& cards = state_.now.cards;
  for (const int partner : ball_partners(player)) {
    cards[partner].awaits_team = false;
    if (cards[partner].attempt) cards[partner].attempt->chosen = partner == player;
  }
  const Attempt& chosen = cards[player].attempt.value();
  Card& card = cards[report.player];
  card.strokes = chosen.strokes;
  card.ball = chosen.ball;
  card.on_green = chosen.on_green;
  card.drops = chosen.drops;
  play_on_or_end_hole(report);
}

// A recorded player has taken as many strokes as the most that anyone beside them has, and finishes when they all do.
void Round::follow_recordings() {
  for (Card& card : state_.now.cards) {
    if (card.golfer.is_live()) continue;
    int strokes = 0;
    bool all_done = true;
    for (const Card& other : state_.now.cards) {
      if (!other.golfer.is_live() || other.golfer.group != card.golfer.group) continue;
      strokes = std::max(strokes, other.strokes);
      all_done = all_done && other.done;
    }
    const int index = state_.now.hole_of(card);
    const RecordedHole& recorded = card.golfer.recorded[index];
    card.done = all_done || strokes >= recorded.strokes;
    card.scores[index] = card.done ? Score{recorded.strokes, recorded.picked_up} : Score{};
    card.strokes = card.scores[index].strokes;
    card.ball.reset();
    for (const RecordedHole::Ball& ball : recorded.balls) {
      if (card.done || ball.strokes > strokes) break;
      card.strokes = ball.strokes;
      card.ball = ball.at;
    }
  }
}

}  // namespace loftwire::golf
