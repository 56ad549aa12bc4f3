#include "analysis/compare/course_trial.hpp"

#include <algorithm>
#include <map>
#include <optional>

#include "golf/gained/round_gained.hpp"
#include "golf/swing/shot_plan.hpp"

namespace loftwire::analysis {
namespace {

/// From here in, the hole is finished with a 10 handicap's expected strokes: the short game is the same for both sides.
constexpr double short_game_m = 30;
constexpr double finishing_handicap = 10;

using ClubLaunches = std::map<golf::Club, std::vector<physics::Launch>>;

ClubLaunches launches_by_club(std::span<const StatShot> shots) {
  ClubLaunches clubs;
  for (const StatShot& shot : shots) {
    if (has_usual_carry(shot.club) && clubs[*shot.club].size() < max_own_shots)
      clubs[*shot.club].push_back(shot.launch);
  }
  std::erase_if(clubs, [](const auto& entry) { return entry.second.size() < min_own_shots; });
  if (clubs.empty())
    throw golf::RuleError("to play a course, each set needs five shots with one club that is not a putter");
  return clubs;
}

/// One use of one of a club's launches.
struct TrialStroke {
  golf::Club club;
  std::size_t launch = 0;
  double expected_score = 0;  ///< For the hole, before it was hit.
};

struct TrialHole {
  double score = 0;
  std::vector<TrialStroke> strokes;
};

/// A golfer who plans as the computer player does, and then hits one of their real shots.
class TrialPlayer {
 public:
  TrialPlayer(ClubLaunches clubs, const StatShot& example)
      : clubs_(std::move(clubs)),
        conditions_{.ball = example.ball, .drag_scale = example.drag_scale, .lift_scale = example.lift_scale},
        tables_(typical_bag(), conditions_) {}

  /// Over the rounds, each stroke of a hole goes through the club's launches in turn.
  TrialHole play(golf::Round round, std::size_t round_number) const {
    const golf::Baseline baseline = golf::Baseline::of_handicap(finishing_handicap);
    TrialHole hole;
    golf::Position ball = position_in(round);
    while (ball.lie != golf::LieKind::green && (ball.distance_m > short_game_m || hole.strokes.empty())) {
      const golf::Turn turn = round.turn().value();
      golf::Shot shot{.conditions = conditions_, .stance = {.aim_deg = turn.aim_deg}};
      round.prepare(shot);
      const golf::ChosenShot meant = golf::plan_stroke(round, turn, shot, tables_);
      const golf::Club club = nearest_club(meant.club);
      const std::size_t count = clubs_.at(club).size();
      const std::size_t stroke = hole.strokes.size();
      const std::size_t launch =
          (round_number + static_cast<std::size_t>(turn.hole) * 37 + stroke * (1 + round_number / count)) % count;
      shot.strike.launch = as_meant(clubs_.at(club)[launch], meant);
      round.prepare(shot);
      round.record(round.judge(shot, golf::fly(shot, {.soft_bodies = false})));
      hole.strokes.push_back({club, launch, turn.stroke - 1 + baseline.expected(ball)});
      ball = position_in(round);
    }
    hole.score = round.state().now.cards[0].strokes + baseline.expected(ball);
    return hole;
  }

 private:
  golf::Bag typical_bag() const {
    golf::Bag bag{{golf::Club::pt, {2, 1}}};
    for (const auto& [club, launches] : clubs_) {
      const physics::Launch typical = ClubHabit{.launches = launches}.typical();
      bag[club] = {std::max(typical.speed_mps, 1.0), typical.vla_deg, 0, typical.spin_rpm};
    }
    return bag;
  }

  static golf::Position position_in(const golf::Round& round) {
    const std::optional<golf::Turn> turn = round.turn();
    return turn ? golf::position_on(round, round.hole(), turn->golfer, golf::on_map(turn->pos)) : golf::Position{};
  }

  /// The plan may name a club for a chip that the bag lacks.
  golf::Club nearest_club(golf::Club wanted) const {
    const auto found = clubs_.lower_bound(wanted);
    return found == clubs_.end() ? clubs_.rbegin()->first : found->first;
  }

  /// A real shot, eased off and aimed as the plan is.
  physics::Launch as_meant(physics::Launch real, const golf::ChosenShot& meant) const {
    const double effort = meant.launch.speed_mps / tables_.range_of(meant.club).launch.speed_mps;
    real.speed_mps *= effort;
    real.spin_rpm *= effort;
    real.hla_deg =
        std::clamp(real.hla_deg + meant.launch.hla_deg, -physics::limits::max_hla_deg, physics::limits::max_hla_deg);
    return real;
  }

  ClubLaunches clubs_;
  physics::Conditions conditions_;
  golf::ClubTables tables_;
};

bool is_one_against_one(const ClubLaunches& a, const ClubLaunches& b) { return a.size() == 1 && b.size() == 1; }

/// A club that only one set has is used by both sides, unless it is all of that set and so stands against the other's.
ClubLaunches bag_of_side(ClubLaunches own, ClubLaunches other, const Repertoire& rest) {
  const std::optional<golf::Club> rival =
      is_one_against_one(own, other) ? std::optional(other.begin()->first) : std::nullopt;
  if (!rival) own.merge(other);
  for (const ClubHabit& habit : rest) {
    if (habit.club.kind != rival) own.try_emplace(habit.club.kind, habit.launches);
  }
  return own;
}

/// Another sample of a club's shots would have moved a round's score by the change in their mean worth, times how
/// often the club is hit in a round.
void add_sampling_doubt(std::vector<VarianceTerm>& terms, golf::Club club, std::span<const TrialHole> holes) {
  std::map<std::size_t, std::vector<double>> gained_by_launch;
  double uses = 0;
  for (const TrialHole& hole : holes) {
    for (const TrialStroke& stroke : hole.strokes) {
      if (stroke.club != club) continue;
      gained_by_launch[stroke.launch].push_back(stroke.expected_score - hole.score);
      ++uses;
    }
  }
  if (gained_by_launch.size() < 2) return;
  std::vector<double> worths;
  worths.reserve(gained_by_launch.size());
  for (const auto& entry : gained_by_launch) worths.push_back(spread_of(entry.second).mean * uses / trial_rounds);
  terms.push_back(variance_of_mean(worths));
}

}  // namespace

CourseTrial play_both(std::span<const StatShot> a, std::span<const StatShot> b, const Repertoire& rest,
                      const std::shared_ptr<const golf::Course>& course, const std::string& tee,
                      const BatchSimulator& simulator) {
  const std::array sets{launches_by_club(a), launches_by_club(b)};
  const std::array players{TrialPlayer(bag_of_side(sets[0], sets[1], rest), a.front()),
                           TrialPlayer(bag_of_side(sets[1], sets[0], rest), b.front())};
  std::vector<golf::Round> tees;
  for (const golf::Hole& hole : course->plan().holes)
    tees.emplace_back(course,
                      golf::RoundPlan{.players = {{.tee = tee}}, .holes = {hole.number}, .gimme_m = 0, .ranks = {1}});

  const std::size_t plays = trial_rounds * tees.size();
  std::array holes{std::vector<TrialHole>(plays), std::vector<TrialHole>(plays)};
  simulator.for_each(2 * plays, [&](std::size_t task) {
    const std::size_t play = task / 2;
    holes.at(task % 2)[play] = players.at(task % 2).play(tees[play % tees.size()], play / tees.size());
  });

  CourseTrial trial;
  std::vector<double> differences(trial_rounds);
  for (std::size_t play = 0; play < plays; ++play) {
    trial.score_a += holes[0][play].score / trial_rounds;
    trial.score_b += holes[1][play].score / trial_rounds;
    differences[play / tees.size()] += holes[1][play].score - holes[0][play].score;
  }
  std::vector terms{variance_of_mean(differences)};
  for (const std::size_t side : {0, 1}) {
    for (const auto& entry : sets.at(side)) {
      if (is_one_against_one(sets[0], sets[1]) || sets.at(1 - side).contains(entry.first))
        add_sampling_doubt(terms, entry.first, holes.at(side));
    }
  }
  trial.interval = interval_of(trial.score_b - trial.score_a, terms);
  return trial;
}

}  // namespace loftwire::analysis
