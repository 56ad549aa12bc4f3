#include "golf/swing/shot_plan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "golf/round/address.hpp"
#include "golf/round/strokes_from.hpp"
#include "golf/round/trouble.hpp"

namespace loftwire::golf {
namespace {

using physics::Point;

constexpr double unbeaten = std::numeric_limits<double>::infinity();

// Nothing is aimed wider, which leaves room for error within the accepted launch.
constexpr double widest_aim_deg = 75;
// A putt is read on a line this far beside the cup's rim, where the cup cannot hide how far it would run.
constexpr double read_beside_m = 0.146;
// A putt is meant to stop this far past the hole.
constexpr double past_the_hole_m = 0.25;
// From a clean lie this near the pin, the ball is chipped and left to run.
constexpr double chip_within_m = 20;
// A first choice that is expected to cost no more strokes than this above the best case is played without more thought.
constexpr double tolerable_strokes = 0.45;

// A change to a stroke: to its length or speed as a factor, and to its direction.
struct Variation {
  double factor = 1;
  double turn_deg = 0;
};

// Ordinary misses, by ball speed: short, long, left and right.
constexpr std::array<Variation, 4> usual_misses{{{0.92, 0}, {1.05, 0}, {0.99, -6}, {0.99, 6}}};

// Other places to go, by distance: beside or past the first choice, laid up, and last of all out to the side.
constexpr auto other_lines = std::to_array<Variation>({{1, -6},
                                                       {1, 6},
                                                       {1.12, 0},
                                                       {0.85, 0},
                                                       {0.9, -14},
                                                       {0.9, 14},
                                                       {0.68, 0},
                                                       {0.5, 0},
                                                       {0.6, -28},
                                                       {0.6, 28},
                                                       {0.3, 0},
                                                       {0.35, -55},
                                                       {0.35, 55}});

// A stroke, and what it did when it was tried.
struct TrialFlight {
  ChosenShot stroke;
  physics::Outcome outcome;
};

class Caddie {
 public:
  Caddie(const Round& round, const Turn& turn, const Shot& shot, const ClubTables& tables)
      : course_(round.course()), hole_(round.hole()), turn_(turn), shot_(shot), tables_(tables) {}

  ChosenShot putt() const {
    const double beside_m = shot_.conditions.ball->cup_m / 2 + read_beside_m;
    const Point beside = on_map(turn_.pos) + beside_m * physics::heading(turn_.aim_deg + 90);
    const physics::Stance stance{beside.x, beside.z, turn_.aim_deg};
    return find(turn_.to_pin_m + past_the_hole_m, 0, stance, 5).stroke;
  }

  ChosenShot through_the_green() const {
    const double reach_m = tables_.range_of(tables_.club_for(unbeaten, turn_.lie)).total_m;
    const double wanted_m = physics::distance(on_map(turn_.pos), turn_.aim_point);
    const TrialFlight first = find(wanted_m, 0, shot_.stance, 4);
    ChosenShot best = first.stroke;
    double least = expected_strokes(first);

    for (const Point target : places_past_the_bend(reach_m)) {
      const Point ball = on_map(turn_.pos);
      const double turn_deg = std::remainder(bearing_deg(ball, target) - turn_.aim_deg, 360);
      if (std::abs(turn_deg) > widest_aim_deg) continue;
      const TrialFlight longer = find(distance(ball, target), turn_deg, shot_.stance, 2);
      if (const double strokes = expected_strokes(longer); strokes < least) {
        least = strokes;
        best = longer.stroke;
      }
    }

    const double length_m = std::min(wanted_m, reach_m);
    const double best_case = strokes_from(std::max(turn_.to_pin_m - length_m, 0.0), physics::Surface::fairway);
    for (const Variation& line : other_lines) {
      if (least <= best_case + tolerable_strokes) break;
      // What a shot leaves at best is known without flying it.
      const double other_m = length_m * line.factor;
      const Point place = on_map(turn_.pos) + other_m * physics::heading(turn_.aim_deg + line.turn_deg);
      if (strokes_left(place, course_.surface_at(place)) >= least) continue;
      const TrialFlight other = find(other_m, line.turn_deg, shot_.stance, 2);
      if (strokes_left(other.outcome) >= least) continue;
      if (const double strokes = expected_strokes(other); strokes < least) {
        least = strokes;
        best = other.stroke;
      }
    }
    return least <= best_case + tolerable_strokes ? best : chip_out(least).value_or(best);
  }

 private:
  // If the next bend is within reach: the farthest place on the line of play that is too, and one halfway to that.
  std::vector<Point> places_past_the_bend(double reach_m) const {
    constexpr double stride_m = 10;
    const std::vector<Point> line = line_of(hole_, hole_.tees.front());
    const double bend_m = station_of(line, turn_.aim_point).along;
    const double end_m = length_of(hole_, hole_.tees.front());
    double along_m = bend_m;
    while (along_m < end_m - 1 && distance(on_map(turn_.pos), place_along(line, along_m + stride_m)) <= reach_m)
      along_m += stride_m;
    if (along_m == bend_m) return {};
    return {place_along(line, along_m), place_along(line, (bend_m + along_m) / 2)};
  }

  // A low shot back into play, if trees are in the way and one costs fewer strokes than `least`.
  std::optional<ChosenShot> chip_out(double least) const {
    const Point ball = on_map(turn_.pos);
    if (!is_stymied(course_, hole_, ball)) return std::nullopt;
    std::optional<ChosenShot> best;
    for (const Point target : ways_out(course_, hole_, ball)) {
      const double turn_deg =
          std::clamp(std::remainder(bearing_deg(ball, target) - turn_.aim_deg, 360), -widest_aim_deg, widest_aim_deg);
      const TrialFlight low = find(distance(ball, target), turn_deg, shot_.stance, 3, chip_out_club(turn_.lie.surface));
      if (const double strokes = expected_strokes(low); strokes < least) {
        least = strokes;
        best = low.stroke;
      }
    }
    return best;
  }

  physics::Outcome fly(const physics::Launch& launch, const physics::Stance& stance, bool solids) const {
    const Lie lie = lie_at(course_, {stance.x, stance.z}, turn_.lie.surface, stance.aim_deg + launch.hla_deg);
    return physics::outcome_of(struck_from(lie, launch), shot_.conditions, stance,
                               {.soft_bodies = false, .solids = solids});
  }

  // For a distance as it plays, with the lie already allowed for.
  Club club_for(double plays_m) const {
    const physics::Surface surface = turn_.lie.surface;
    const bool clean = surface != physics::Surface::sand && surface != physics::Surface::rough &&
                       surface != physics::Surface::deep_rough;
    if (clean && !turn_.on_green() && plays_m < chip_within_m) return Club::pw;
    return tables_.club_for(plays_m, {.surface = surface});
  }

  // The stroke that stops nearest to a place. Each try corrects the last by its miss, which allows for the lie, the
  // rise, the wind and the slope all at once. It looks through trees, whose luck would only mislead it.
  TrialFlight find(double distance_m, double turn_deg, const physics::Stance& stance, int tries,
                   std::optional<Club> only = {}) const {
    const Point from{stance.x, stance.z};
    const Point line = physics::heading(stance.aim_deg + turn_deg);
    const double rise_m = course_.on_ground(from + distance_m * line).y - turn_.pos.y;
    double plays_m = std::max(distance_m + rise_m, distance_m / 2) / std::pow(turn_.lie.speed_factor, 1.5);
    double aim_deg = turn_deg;
    TrialFlight best;
    double least_miss_m = unbeaten;
    for (int i = 0; i < tries; ++i) {
      const Club club = only ? *only : club_for(plays_m);
      const double range_m = tables_.range_of(club).total_m;
      const double power = std::clamp(plays_m / range_m, min_power / 10, 1.0);
      const physics::Launch launch = tables_.estimate({.club = club, .power = power, .aim_deg = aim_deg});
      const physics::Outcome outcome = fly(launch, stance, /*solids=*/false);

      const Point went = on_map(outcome.rest) - from;
      const double along_m = std::max(inner(line, went), distance_m / 10);
      const bool out_of_reach = power == 1 && along_m < distance_m;
      const double miss_m = physics::distance(went, distance_m * line);
      if (miss_m < least_miss_m) {
        least_miss_m = miss_m;
        best = {{club, launch}, outcome};
      }
      if ((out_of_reach ? std::abs(outer(line, went)) : miss_m) < 0.015 * distance_m) break;
      plays_m = power * range_m * std::clamp(distance_m / along_m, 0.4, 2.0);
      const double off_deg = std::atan2(outer(line, went), along_m) / physics::units::degree;
      aim_deg = std::clamp(aim_deg - std::clamp(off_deg, -20.0, 20.0), -widest_aim_deg, widest_aim_deg);
    }
    return best;
  }

  // A penalty is reckoned as stroke and distance, which is the worst that it can be.
  double strokes_left(Point place, physics::Surface surface) const {
    if (surface == physics::Surface::water || !course_.in_bounds(place)) {
      return 1 + strokes_from(turn_.to_pin_m, physics::Surface::rough);
    }
    return strokes_from(physics::distance(place, on_map(turn_.pin)), surface) +
           strokes_for_trees(course_, hole_, place);
  }

  double strokes_left(const physics::Outcome& outcome) const {
    return strokes_left(on_map(outcome.rest), outcome.surface);
  }

  // The mean over the stroke as meant, which counts twice, and its usual misses.
  double expected_strokes(const TrialFlight& meant) const {
    double sum = 2 * strokes_left(fly(meant.stroke.launch, shot_.stance, /*solids=*/true));
    for (const Variation& miss : usual_misses) {
      physics::Launch launch = meant.stroke.launch;
      launch.speed_mps *= miss.factor;
      launch.hla_deg += miss.turn_deg;
      sum += strokes_left(fly(launch, shot_.stance, /*solids=*/true));
    }
    return sum / (2 + usual_misses.size());
  }

  const Course& course_;
  const Hole& hole_;
  const Turn& turn_;
  const Shot& shot_;
  const ClubTables& tables_;
};

}  // namespace

ChosenShot plan_stroke(const Round& round, const Turn& turn, const Shot& shot, const ClubTables& tables) {
  const Caddie caddie(round, turn, shot, tables);
  return turn.on_green() ? caddie.putt() : caddie.through_the_green();
}

}  // namespace loftwire::golf
