#include "golf/round/recorded_round.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace loftwire::golf {
namespace {

// Two computers agree to within a centimetre.
constexpr double same_place_m = 0.02;
constexpr double same_time_s = 0.005;
constexpr physics::Launch usual_drive{70, 11, 0, 2700, 8};

bool is_same_place(physics::Point a, physics::Point b) { return distance(a, b) <= same_place_m; }

bool is_same_ruling(const Stroke& a, const Stroke& b) {
  const auto is_same_drop = [](const DropOption& x, const DropOption& y) {
    return x.kind == y.kind && x.reason == y.reason && x.penalty == y.penalty && x.on_green == y.on_green &&
           is_same_place(x.place, y.place);
  };
  return a.player == b.player && a.result == b.result && a.penalty == b.penalty && a.on_green == b.on_green &&
         a.ball.has_value() == b.ball.has_value() && (!a.ball || is_same_place(*a.ball, *b.ball)) &&
         std::ranges::equal(a.drops, b.drops, is_same_drop);
}

/// Flies a recorded shot as the round's next stroke.
bool flies_the_same(const Round& round, const RecordedShot& recorded, const physics::Conditions& conditions,
                    const Stroke& stroke) {
  Shot shot{.strike = {recorded.launch}, .conditions = conditions, .stance = {.aim_deg = recorded.aim_deg}};
  shot.conditions.wind = round.wind().value_or(conditions.wind);
  shot.conditions.wind.seed = recorded.gust_seed;
  round.prepare(shot);
  const physics::Trajectory flight = fly(shot);
  return is_same_place(resting_place(flight.outcome()), recorded.rest) &&
         std::abs(flight.duration() - recorded.duration_s) <= same_time_s &&
         is_same_ruling(round.judge(shot, flight), stroke);
}

/// What is left once the course has given its own ground, and each shot its own gusts.
physics::Conditions without_course(physics::Conditions conditions) {
  conditions.landscape = physics::flat_landscape();
  conditions.nets.clear();
  conditions.wind.seed = 0;
  return conditions;
}

/// Follows a round, and keeps where each player's ball lay on each hole.
class BallTrails {
 public:
  void follow(const Round& round, const RoundEvent& event) {
    const Standing& now = round.state().now;
    if (now.cards.size() < trails_.size()) trails_.erase(trails_.begin() + action_in<RemovePlayer>(event)->player);
    trails_.resize(now.cards.size(), std::vector<RecordedHole>(round.state().plan.holes.size()));
    for (std::size_t player = 0; player < now.cards.size(); ++player) {
      const Card& card = now.cards[player];
      if (card.done) continue;
      std::vector<RecordedHole::Ball>& balls = trails_[player][now.hole_of(card)].balls;
      std::erase_if(balls, [&](const RecordedHole::Ball& ball) { return ball.strokes >= card.strokes; });
      if (card.ball) balls.push_back({card.strokes, *card.ball});
    }
  }

  Golfer recorded_player(const Round& round, std::size_t player) const {
    const Card& card = round.state().now.cards[player];
    Golfer golfer{card.golfer.name, card.golfer.hand, card.golfer.tee, card.golfer.handicap};
    golfer.recorded = trails_.at(player);
    for (std::size_t hole = 0; hole < card.scores.size(); ++hole) {
      golfer.recorded[hole].strokes = card.scores[hole].strokes;
      golfer.recorded[hole].picked_up = card.scores[hole].picked_up;
    }
    return golfer;
  }

 private:
  std::vector<std::vector<RecordedHole>> trails_;
};

template <typename Action>
std::size_t count_of(const std::vector<RoundEvent>& events) {
  return std::ranges::count_if(events, [](const RoundEvent& event) { return action_in<Action>(event) != nullptr; });
}

/// What a launch cannot prove, and an opponent would want to know.
std::string remarks_on(const RecordedRound& recorded) {
  std::string text;
  if (const std::size_t count = count_of<Mulligan>(recorded.events))
    text += " It has " + count_text(count, "mulligan") + ".";
  if (const std::size_t count = count_of<CorrectScore>(recorded.events))
    text += " It has " + count_text(count, "score") + " typed in by hand.";
  const auto has_long_ball = [standard_m =
                                  physics::outcome_of(usual_drive, {}).carry_m](const physics::Conditions& each) {
    const physics::Conditions ball{.ball = each.ball, .drag_scale = each.drag_scale, .lift_scale = each.lift_scale};
    return physics::outcome_of(usual_drive, ball).carry_m > 1.05 * standard_m;
  };
  if (std::ranges::any_of(recorded.conditions, has_long_ball)) text += " Its ball flies farther than a real one.";
  return text;
}

RoundPlan plan_against(const RecordedRound& recorded, const Round& ended, const BallTrails& trails) {
  RoundPlan plan = ended.state().plan;
  plan.format = FormatKind::stroke;
  if (!recorded.conditions.empty()) plan.conditions = recorded.conditions.front();
  const std::vector<Card>& cards = ended.state().now.cards;
  for (std::size_t player = 0; player < cards.size(); ++player) {
    if (cards[player].golfer.is_live()) plan.players.push_back(trails.recorded_player(ended, player));
  }
  return plan;
}

}  // namespace

std::string physics_fingerprint() {
  constexpr std::array<physics::Launch, 3> launches{{usual_drive, {35, 28, 0, 8500, 0}, {3, 1, 0, 0, 0}}};
  std::string text;
  for (const physics::Launch& launch : launches) {
    text += (text.empty() ? "" : "-") + std::to_string(std::lround(100 * physics::outcome_of(launch, {}).total_m));
  }
  return text;
}

RecordedRound record_round(const RoundLog& log, const std::vector<Result>& shots) {
  if (!log.now()->finished()) throw RuleError("only a finished round can be saved as a file");
  if (log.events().size() > max_recorded_events)
    throw RuleError("this round has too many strokes to be saved as a file");
  RecordedRound recorded{.physics = physics_fingerprint(), .plan = log.start()->state().plan, .events = log.events()};
  recorded.plan.event = 0;
  for (const Card& card : log.start()->state().now.cards) {
    if (card.strokes > 0 || card.scores.front().strokes > 0 || card.awaits_team ||
        log.start()->state().now.hole_of(card) > 0) {
      throw RuleError("this round's first strokes are no longer stored, so it cannot be saved as a file");
    }
    recorded.plan.players.push_back(card.golfer);
  }
  std::erase_if(recorded.events, [](const RoundEvent& event) { return action_in<Withdraw>(event) != nullptr; });
  for (const auto& [shot, outcome] : shots) {
    const physics::Trajectory flight = fly(shot);
    if (!is_same_place(resting_place(outcome), resting_place(flight.outcome()))) recorded.physics = "earlier";
    physics::Conditions conditions = without_course(shot.conditions);
    const auto place = std::ranges::find(recorded.conditions, conditions) - recorded.conditions.begin();
    if (place == std::ssize(recorded.conditions)) recorded.conditions.push_back(std::move(conditions));
    recorded.shots.push_back({shot.strike.launch, shot.stance.aim_deg, static_cast<int>(place),
                              shot.conditions.wind.seed, resting_place(outcome), flight.duration()});
  }
  for (std::size_t player = 0; player < log.now()->state().now.cards.size(); ++player) {
    recorded.totals.push_back(log.now()->total(player).strokes);
  }
  return recorded;
}

RoundCheck check_recorded_round(const RecordedRound& recorded) {
  Round round(recorded.course, recorded.plan);
  BallTrails trails;
  std::string difference;
  auto shot = recorded.shots.begin();
  for (const RoundEvent& event : recorded.events) {
    if (const auto* stroke = std::get_if<Stroke>(&event)) {
      const Round before = round.seen_from(stroke->group);
      const std::optional<Turn> turn = before.turn();
      if (!turn || shot == recorded.shots.end() || shot->conditions >= std::ssize(recorded.conditions)) {
        throw RuleError("it has a stroke that nobody can have played");
      }
      if (difference.empty() && !flies_the_same(before, *shot, recorded.conditions[shot->conditions], *stroke)) {
        difference = turn->golfer.name + "'s stroke " + std::to_string(turn->stroke) + " on hole " +
                     std::to_string(turn->hole) + " does not finish where the file says.";
      }
      ++shot;
    }
    apply_event(round, event);
    trails.follow(round, event);
  }
  if (!round.finished()) throw RuleError("its strokes do not finish the round");

  RoundCheck check{.plan = plan_against(recorded, round, trails)};
  std::vector<int> totals;
  for (std::size_t player = 0; player < round.state().now.cards.size(); ++player) {
    totals.push_back(round.total(player).strokes);
    if (round.state().now.cards[player].golfer.is_live()) check.totals.push_back(round.total(player));
  }
  if (totals != recorded.totals) {
    check.verdict = ReplayVerdict::differs;
    check.text = "The scores in the file are not what its strokes add up to.";
  } else if (difference.empty()) {
    check.text = "The score agrees with its " + count_text(recorded.shots.size(), "shot") + ", flown again.";
  } else if (recorded.physics == physics_fingerprint()) {
    check.verdict = ReplayVerdict::differs;
    check.text = "The score does not agree with the launches: " + difference;
  } else {
    check.verdict = ReplayVerdict::other_physics;
    check.text = "Other physics made this round, so its score cannot be confirmed. " + difference;
  }
  check.text += remarks_on(recorded);
  return check;
}

}  // namespace loftwire::golf
