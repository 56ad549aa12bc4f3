#include <algorithm>

#include "golf/round/round.hpp"
#include "golf/scoring/handicap.hpp"

namespace loftwire::golf {
namespace {

/// Adds one partner's hole to their side's.
void add_to_side(SideHole& side, const Score& score, int received, bool over) {
  side.over = side.over && over;
  side.conceded = side.conceded || score.conceded;
  if (score.strokes == 0) return;
  const int net = score.strokes - received;
  if (side.score && std::pair(side.picked_up, *side.score) <= std::pair(score.picked_up, net)) return;
  side.score = net;
  side.picked_up = score.picked_up;
}

}  // namespace

int Round::playing_handicap(std::size_t player) const {
  if (!state_.plan.net) return 0;
  const Golfer& golfer = state_.now.cards.at(player).golfer;
  std::vector<int> side;
  int lowest = max_round_handicap;
  for (const Card& card : state_.now.cards) {
    const int handicap = card.golfer.handicap.value_or(0);
    lowest = std::min(lowest, handicap);
    if (&card.golfer == &golfer || (golfer.team != 0 && card.golfer.team == golfer.team)) side.push_back(handicap);
  }
  return format().playing_handicap(golfer.handicap.value_or(0), side, lowest);
}

Scoresheet Round::scoresheet() const {
  Scoresheet sheet;
  for (const int number : state_.plan.holes) sheet.pars.push_back(course_->hole(number)->par);
  const int holes = static_cast<int>(sheet.pars.size());
  for (const std::vector<int>& players : sides_of(state_.now.cards)) {
    Side side{.players = players, .holes = std::vector(holes, SideHole{.over = true})};
    for (const int player : players) {
      const Card& card = state_.now.cards[player];
      const int handicap = playing_handicap(player);
      const int first_open = card.retired ? holes : state_.now.hole_of(card) + (card.done ? 1 : 0);
      side.name += (side.name.empty() ? "" : " & ") + card.golfer.name;
      side.conceded_match = side.conceded_match || card.conceded_match;
      for (int hole = 0; hole < holes; ++hole) {
        add_to_side(side.holes[hole], card.scores[hole], strokes_received(handicap, state_.plan.ranks[hole], holes),
                    hole < first_open);
      }
    }
    for (SideHole& hole : side.holes) {
      if (!hole.over) hole = {};
    }
    sheet.sides.push_back(std::move(side));
  }
  return sheet;
}

bool Round::is_decided() const { return format().traits().head_to_head && format().result(scoresheet()).decided; }

std::optional<int> Round::useless_score(int player) const {
  const int holes = static_cast<int>(state_.plan.holes.size());
  return format().useless_score(hole().par,
                                strokes_received(playing_handicap(player), state_.plan.ranks[hole_index()], holes));
}

int Round::worst_score(int player) const {
  const int limit = hole().par + state_.plan.max_over_par;
  return std::clamp(useless_score(player).value_or(limit), 2, limit);
}

}  // namespace loftwire::golf
