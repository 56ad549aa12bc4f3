#include "analysis/answers/caddie.hpp"

#include <algorithm>

#include "analysis/answers/plays_like.hpp"
#include "golf/round/address.hpp"
#include "golf/round/strokes_from.hpp"
#include "golf/round/trouble.hpp"
#include "golf/swing/full_swing.hpp"
#include "golf/swing/swing.hpp"

namespace loftwire::analysis {
namespace {

/// About the hole's own line. The nearest come first, and so win a tie.
constexpr std::array<double, 9> aim_offsets_deg{0, -2, 2, -4.5, 4.5, -8, 8, -13, 13};
/// Where every club goes past the pin, this many are tried as part swings. Otherwise only one is: scaled down, a long
/// club looks steadier than anyone can swing it.
constexpr std::size_t part_swing_clubs = 3;

struct Candidate {
  const ClubHabit* habit;
  double speed_share = 1;
};

/// Every club that stops short of the pin; and the shortest that does not, in full and eased off.
std::vector<Candidate> candidates_for(const golf::Turn& turn, const Repertoire& repertoire,
                                      const physics::Conditions& conditions, const BatchSimulator& simulator) {
  LaunchBatch usual{.conditions = golf::table_conditions(conditions)};
  usual.conditions.surface = physics::Surface::fairway;
  usual.conditions.wind = {conditions.wind.speed_mps, conditions.wind.from_deg - turn.aim_deg};
  std::vector<const ClubHabit*> habits;
  for (const ClubHabit& habit : repertoire) {
    if (golf::suits(habit.club.kind, turn.lie.surface)) habits.push_back(&habit);
  }
  const auto is_full = [](const ClubHabit& habit) { return habit.club.swing == golf::SwingLength::full; };
  if (habits.empty()) habits.push_back(&*std::find_if(repertoire.rbegin(), repertoire.rend(), is_full));
  for (const ClubHabit* habit : habits) usual.launches.push_back(golf::struck_from(turn.lie, habit->typical()));
  const std::vector<physics::Outcome> outcomes = simulator.fly(usual);

  std::vector<Candidate> candidates;
  std::vector<std::pair<double, const ClubHabit*>> too_long;
  for (std::size_t i = 0; i < habits.size(); ++i) {
    const bool is_part_swing = habits[i]->club.swing != golf::SwingLength::full;
    if (is_part_swing && outcomes[i].total_m < 0.7 * turn.to_pin_m) continue;  // Nobody lays up with one.
    if (outcomes[i].total_m <= turn.to_pin_m) {
      candidates.push_back({habits[i]});
    } else {
      too_long.emplace_back(outcomes[i].total_m, habits[i]);
    }
  }
  std::sort(too_long.begin(), too_long.end());
  too_long.resize(std::min(too_long.size(), candidates.empty() ? part_swing_clubs : 1));
  if (!too_long.empty()) candidates.push_back({too_long.front().second});
  for (const auto& [total_m, habit] : too_long) {
    const physics::Launch strike = habit->typical();
    const double speed_mps =
        speed_for(turn.to_pin_m, &physics::Outcome::total_m, strike, turn.lie, usual.conditions, simulator);
    candidates.push_back({habit, std::min(1.0, speed_mps / strike.speed_mps)});
  }
  return candidates;
}

class Judge {
 public:
  explicit Judge(const golf::Round& round) : round_(round), turn_(round.turn().value()) {}

  Choice judge(Choice choice, std::span<const physics::Outcome> outcomes) const {
    const auto count = static_cast<double>(outcomes.size());
    std::vector<double> totals;
    for (const physics::Outcome& outcome : outcomes) {
      const Finish finish = finish_of(outcome);
      choice.cloud.push_back({golf::resting_place(outcome), finish});
      choice.odds.at(static_cast<std::size_t>(finish)) += 1 / count;
      choice.strokes += (1 + strokes_after(outcome, finish) + strokes_for_trees(outcome, finish)) / count;
      totals.push_back(outcome.total_m);
    }
    choice.total_m = median_of(std::move(totals));
    return choice;
  }

 private:
  Finish finish_of(const physics::Outcome& outcome) const {
    const physics::Point rest = golf::resting_place(outcome);
    if (!round_.course().in_bounds(rest)) return Finish::out_of_bounds;
    switch (outcome.surface) {
      case physics::Surface::water: return Finish::water;
      case physics::Surface::sand: return Finish::sand;
      case physics::Surface::first_cut:
      case physics::Surface::rough:
      case physics::Surface::deep_rough: return Finish::rough;
      case physics::Surface::green:
        return golf::playing_surface(round_.course(), round_.hole(), rest) == outcome.surface ? Finish::green
                                                                                              : Finish::fairway;
      default: return Finish::fairway;
    }
  }

  double strokes_for_trees(const physics::Outcome& outcome, Finish finish) const {
    if (finish == Finish::green || finish == Finish::out_of_bounds) return 0;
    return golf::strokes_for_trees(round_.course(), round_.hole(), golf::resting_place(outcome));
  }

  double strokes_after(const physics::Outcome& outcome, Finish finish) const {
    using physics::Surface;
    const double left_m = physics::distance(golf::resting_place(outcome), {turn_.pin.x, turn_.pin.z});
    switch (finish) {
      case Finish::green: return outcome.holed ? 0 : golf::strokes_from(left_m, Surface::green);
      case Finish::fairway:
        return golf::strokes_from(left_m, outcome.surface == Surface::green ? Surface::fairway : outcome.surface);
      case Finish::water: return 1 + golf::strokes_from(left_m, Surface::rough);
      case Finish::out_of_bounds: return 1 + golf::strokes_from(turn_.to_pin_m, turn_.lie.surface);
      default: return golf::strokes_from(left_m, outcome.surface);
    }
  }

  const golf::Round& round_;
  golf::Turn turn_;
};

bool is_better(const Choice& a, const Choice& b) { return a.strokes < b.strokes; }

/// Adds the best low shot back into play, for a ball that has trees in its way.
void add_chip_out(Advice& advice, const golf::Round& round, const Repertoire& repertoire, golf::Shot shot,
                  const BatchSimulator& simulator) {
  const physics::Point ball{shot.stance.x, shot.stance.z};
  if (!golf::is_stymied(round.course(), round.hole(), ball)) return;
  const auto wanted = static_cast<int>(golf::chip_out_club(shot.lie.surface));
  const ClubHabit& habit = *std::ranges::min_element(
      repertoire, {}, [&](const ClubHabit& each) { return std::abs(static_cast<int>(each.club.kind) - wanted); });
  physics::Conditions usual = golf::table_conditions(shot.conditions);
  usual.surface = physics::Surface::fairway;
  std::vector<Choice> ways;
  for (const physics::Point target : golf::ways_out(round.course(), round.hole(), ball)) {
    shot.stance.aim_deg = bearing_deg(ball, target);
    round.prepare(shot);
    const double speed_mps =
        speed_for(distance(ball, target), &physics::Outcome::total_m, habit.typical(), shot.lie, usual, simulator);
    const Choice choice{.club = habit.club,
                        .speed_share = std::min(1.0, speed_mps / habit.typical().speed_mps),
                        .aim_deg = shot.stance.aim_deg,
                        .chip_out = true};
    LaunchBatch batch{.conditions = shot.conditions, .stance = shot.stance};
    for (const physics::Launch& full : habit.launches) {
      batch.launches.push_back(
          golf::struck_from(shot.lie, golf::part_swing(full, choice.speed_share * full.speed_mps)));
    }
    advice.flights += batch.launches.size();
    ways.push_back(Judge(round).judge(choice, simulator.fly(batch)));
  }
  if (!ways.empty()) advice.choices.push_back(std::move(*std::min_element(ways.begin(), ways.end(), is_better)));
}

Advice advice_to_putt(const golf::Round& round, const physics::Conditions& conditions) {
  PuttRead read = read_putt(round, conditions);
  Choice putter{.club = {.kind = golf::Club::pt},
                .aim_deg = read.aim_deg(),
                .strokes = golf::strokes_from(round.turn().value().to_pin_m, physics::Surface::green),
                .total_m = read.flight.outcome().total_m,
                .cloud = {{golf::resting_place(read.flight.outcome()), Finish::green}}};
  putter.odds.at(static_cast<std::size_t>(Finish::green)) = 1;
  Advice advice{.choices = {std::move(putter)}, .flights = read.flights};
  advice.putt = std::move(read);
  return advice;
}

}  // namespace

Advice advise(const golf::Round& round, const Repertoire& repertoire, const physics::Conditions& conditions,
              const BatchSimulator& simulator) {
  const golf::Turn turn = round.turn().value();
  if (turn.on_green()) return advice_to_putt(round, conditions);
  golf::Shot shot{.conditions = without_gusts(conditions), .stance = {.aim_deg = turn.aim_deg}};
  round.prepare(shot);
  const std::vector<Candidate> candidates = candidates_for(turn, repertoire, shot.conditions, simulator);

  LaunchBatch batch{.conditions = shot.conditions, .stance = shot.stance};
  for (const auto& [habit, speed_share] : candidates) {
    for (const double offset_deg : aim_offsets_deg) {
      for (const physics::Launch& full : habit->launches) {
        physics::Launch launch = golf::struck_from(shot.lie, golf::part_swing(full, speed_share * full.speed_mps));
        launch.hla_deg =
            std::clamp(launch.hla_deg + offset_deg, -physics::limits::max_hla_deg, physics::limits::max_hla_deg);
        batch.launches.push_back(launch);
      }
    }
  }
  const std::vector<physics::Outcome> outcomes = simulator.fly(batch);

  const Judge judge(round);
  Advice advice{.flights = outcomes.size()};
  std::span rest(outcomes);
  for (const auto& [habit, speed_share] : candidates) {
    std::vector<Choice> aims;
    for (const double offset_deg : aim_offsets_deg) {
      const Choice choice{habit->club, speed_share, std::remainder(turn.aim_deg + offset_deg, 360)};
      aims.push_back(judge.judge(choice, rest.first(habit->launches.size())));
      rest = rest.subspan(habit->launches.size());
    }
    advice.choices.push_back(std::move(*std::min_element(aims.begin(), aims.end(), is_better)));
  }
  add_chip_out(advice, round, repertoire, shot, simulator);
  std::stable_sort(advice.choices.begin(), advice.choices.end(), is_better);
  return advice;
}

}  // namespace loftwire::analysis
