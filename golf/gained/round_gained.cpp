#include "golf/gained/round_gained.hpp"

#include <algorithm>

#include "golf/round/address.hpp"
#include "golf/round/trouble.hpp"
#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

/// A shot that still counts.
struct Hit {
  ShotId shot_id = 0;
  int hole_index = 0;
  int strokes_before = 0;
  physics::Point from;
  std::optional<physics::Point> to;  ///< Where the next stroke is played from. Unset if it was holed.
  int penalty = 0;
};
using HitsByPlayer = std::vector<std::vector<Hit>>;

/// Each of these three is called before its event is applied.
void note_stroke(HitsByPlayer& hits, const Round& round, const Stroke& stroke) {
  const Card& card = round.state().now.cards.at(stroke.player);
  const physics::Point from = card.ball.value_or(round.start_of(round.hole(), card.golfer).place);
  const auto to = stroke.result == StrokeResult::holed ? std::nullopt : std::optional(stroke.ball.value_or(from));
  hits.at(stroke.player).push_back({stroke.shot_id, round.hole_index(), card.strokes, from, to, stroke.penalty});
}

/// A drop is charged to the shot that found the trouble, which may be a partner's.
void note_drop(HitsByPlayer& hits, const Round& round, const Drop& drop) {
  const Turn turn = round.turn().value();
  const DropOption& taken = *std::ranges::find(turn.drops, drop.kind, &DropOption::kind);
  const bool shares_ball = round.format().traits().ball != BallUse::own;
  for (std::size_t player = 0; player < hits.size(); ++player) {
    const bool is_partner = shares_ball && round.state().now.cards[player].golfer.team == turn.golfer.team;
    if (hits[player].empty() || (player != turn.player && !is_partner)) continue;
    Hit& last = hits[player].back();
    if (last.hole_index != round.hole_index() || last.to != on_map(turn.pos)) continue;
    last.to = taken.place;
    last.penalty += taken.penalty;
    return;
  }
}

void note_mulligan(HitsByPlayer& hits, const Round& round) {
  const MulliganPoint& point = round.mulligan_point().value();
  const Card& card = point.standing.cards.at(point.player);
  std::erase_if(hits.at(point.player), [&](const Hit& hit) {
    return hit.hole_index == point.standing.hole_of(card) && hit.strokes_before >= card.strokes;
  });
}

HitsByPlayer hits_in(const RoundLog& log) {
  Round round = *log.start();
  HitsByPlayer hits(round.state().now.cards.size());
  for (const RoundEvent& event : log.events()) {
    round = round.seen_from(group_of(event));
    if (const auto* stroke = std::get_if<Stroke>(&event)) note_stroke(hits, round, *stroke);
    if (const auto* drop = action_in<Drop>(event)) note_drop(hits, round, *drop);
    if (action_in<Mulligan>(event) != nullptr) note_mulligan(hits, round);
    apply_event(round, event);
    const std::size_t players = round.state().now.cards.size();
    if (const auto* removed = action_in<RemovePlayer>(event); removed != nullptr && players < hits.size())
      hits.erase(hits.begin() + removed->player);
    hits.resize(players);
  }
  return hits;
}

/// Erasing a player folds what has been played into the log's start, and those strokes are then not on record.
bool began_before_log(const RoundLog& log, const Card& card, int hole_index) {
  const Standing& start = log.start()->state().now;
  return std::ranges::any_of(start.cards, [&](const Card& then) {
    return then.golfer.name == card.golfer.name &&
           (then.scores[hole_index].strokes > 0 || (start.hole_of(then) == hole_index && then.strokes > 0));
  });
}

/// Turns one player's shots on one finished hole into its strokes.
class HoleLedger {
 public:
  HoleLedger(const Round& round, const Card& card, int hole_index)
      : round_(round),
        golfer_(card.golfer),
        hole_(*round.course().hole(round.state().plan.holes[hole_index], round.state().plan.pin_set)),
        own_ball_(round.format().traits().ball == BallUse::own),
        ball_(position_on(round, hole_, golfer_, round.start_of(hole_, golfer_).place)) {}

  void add(const Hit& hit) {
    const Position from = position_on(round_, hole_, golfer_, hit.from);

    ball_ = from;
    strokes_ = hit.strokes_before;
    GainedStroke& stroke =
        step(GainedKind::shot, hit.to ? position_on(round_, hole_, golfer_, *hit.to) : Position{}, 1 + hit.penalty);
    stroke.group = group_for(from, hit.from);
    stroke.shot_id = hit.shot_id;
    if (from.lie != LieKind::tee) stroke.place = hit.from;
  }

  PlayedStrokes close(const Score& score) {
    if (!own_ball_) return played_;
    const int rest = score.strokes - strokes_;
    if (!ball_.is_holed() || rest != 0) {
      const GainedKind kind = ending(score, rest);
      const bool is_putt = kind == GainedKind::gimme && ball_.lie == LieKind::green;
      step(kind, {}, rest).group = is_putt ? StrokeGroup::putting : StrokeGroup::not_played;
    }
    count_fairway_green_and_putts();
    return played_;
  }

 private:
  GainedStroke& step(GainedKind kind, const Position& to, int cost) {
    played_.strokes.push_back(
        {.hole = hole_.number, .number = strokes_ + 1, .kind = kind, .from = ball_, .to = to, .cost = cost});
    ball_ = to;
    strokes_ += cost;
    return played_.strokes.back();
  }

  StrokeGroup group_for(const Position& from, physics::Point place) const {
    constexpr double around_green_m = 30 * physics::units::yard;
    if (from.lie == LieKind::green) return StrokeGroup::putting;
    if (from.lie == LieKind::tee) return hole_.par > 3 ? StrokeGroup::tee : StrokeGroup::approach;
    const physics::Point nearer = place + around_green_m * physics::heading(bearing_deg(place, hole_.pin));
    const bool is_near =
        from.distance_m <= around_green_m || playing_surface(round_.course(), hole_, nearer) == physics::Surface::green;
    return is_near ? StrokeGroup::around_green : StrokeGroup::approach;
  }

  /// Why a score has `rest` more strokes than were hit.
  GainedKind ending(const Score& score, int rest) const {
    const RoundPlan& rules = round_.state().plan;
    if (score.picked_up) return GainedKind::picked_up;
    if (ball_.is_holed() || rest < 1) return GainedKind::corrected;
    const bool on_green = ball_.lie == LieKind::green;
    if (on_green && rules.auto_putt && ball_.distance_m > rules.gimme_m) return GainedKind::auto_putt;
    const bool may_be_given = on_green || round_.format().traits().head_to_head;
    return rest == 1 && may_be_given ? GainedKind::gimme : GainedKind::corrected;
  }

  void count_fairway_green_and_putts() {
    played_.holes = 1;
    played_.greens.of = 1;
    played_.fairways.of = hole_.par > 3 ? 1 : 0;
    for (const GainedStroke& stroke : played_.strokes) {
      const int strokes_after = stroke.number - 1 + stroke.cost;
      const bool is_shot = stroke.kind == GainedKind::shot;
      const bool on_green = stroke.to.lie == LieKind::green;
      if (is_shot && strokes_after == 1 && (on_green || stroke.to.lie == LieKind::fairway))
        played_.fairways.hit = played_.fairways.of;
      if (is_shot && on_green && strokes_after <= hole_.par - 2) played_.greens.hit = 1;
      if (stroke.group == StrokeGroup::putting) ++played_.putts;
      if (stroke.kind == GainedKind::auto_putt) played_.putts += stroke.cost;
    }
  }

  const Round& round_;
  const Golfer& golfer_;
  const Hole& hole_;
  bool own_ball_;
  Position ball_;
  int strokes_ = 0;
  PlayedStrokes played_;
};

}  // namespace

Position position_on(const Round& round, const Hole& hole, const Golfer& golfer, physics::Point place) {
  using physics::Surface;
  if (const Start start = round.start_of(hole, golfer); place == start.place) return {LieKind::tee, start.length_m};
  const double to_pin_m = distance(place, hole.pin);
  const Surface surface = playing_surface(round.course(), hole, place);
  if (surface == Surface::green) return {LieKind::green, to_pin_m};
  if (surface == Surface::fairway || surface == Surface::fringe || surface == Surface::tee)
    return {LieKind::fairway, to_pin_m};
  if (is_stymied(round.course(), hole, place)) return {LieKind::recovery, to_pin_m};
  return {surface == Surface::sand ? LieKind::sand : LieKind::rough, to_pin_m};
}

std::vector<PlayedStrokes> played_strokes(const RoundLog& log) {
  const Round& round = *log.now();
  if (round.state().plan.practice) throw RuleError("practice has no score, and so no strokes gained");
  if (round.state().plan.footgolf) throw RuleError("there are no figures of strokes gained for footgolf");
  const HitsByPlayer hits = hits_in(log);
  std::vector<PlayedStrokes> players(hits.size());
  for (std::size_t player = 0; player < hits.size(); ++player) {
    const Card& card = round.state().now.cards[player];
    for (int index = 0; card.golfer.is_live() && index < std::ssize(card.scores); ++index) {
      if (card.scores[index].strokes == 0 || began_before_log(log, card, index)) continue;
      HoleLedger ledger(round, card, index);
      for (const Hit& hit : hits[player]) {
        if (hit.hole_index == index) ledger.add(hit);
      }
      players[player].add(ledger.close(card.scores[index]));
    }
  }
  return players;
}

}  // namespace loftwire::golf
