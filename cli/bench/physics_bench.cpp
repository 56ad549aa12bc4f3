#include <cmath>
#include <limits>

#include <fmt/core.h>

#include "cli/bench/bench.hpp"
#include "config/courses.hpp"
#include "config/shipped.hpp"
#include "physics/batch/batch.hpp"
#include "protocol/json/answers.hpp"
#include "server/answers/question_runner.hpp"

namespace loftwire::cli {
namespace {

using physics::Outcome;

constexpr physics::Integrator baseline{physics::Integrator::Method::euler, 1.0 / 120};
constexpr physics::Integrator converged{.step_s = 0.01};
constexpr std::size_t slow_path_shots = 2000;  ///< Of the bag, for the two above.

std::vector<Outcome> one_by_one(std::span<const physics::Launch> launches, const physics::Integrator& integrator) {
  const physics::Conditions conditions;
  std::vector<Outcome> outcomes;
  outcomes.reserve(launches.size());
  for (const physics::Launch& launch : launches)
    outcomes.push_back(physics::outcome_of(launch, conditions, {}, integrator));
  return outcomes;
}

/// In centimetres, over the shots that both have.
double error_cm(const std::vector<Outcome>& a, const std::vector<Outcome>& b, double Outcome::*measure, double share) {
  std::vector<double> errors;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()); ++i)
    errors.push_back(100 * std::abs(a[i].*measure - b[i].*measure));
  return analysis::quantile(errors, share);
}

/// A whole answer from the shipped course's longest tee, from a bag's scatter to the JSON.
Figures bench_caddie(server::WorkerPool& pool) {
  const auto course = config::shipped_course(config::shipped_course_ids().front());
  const std::vector<golf::Hole>& holes = course->plan().holes;
  const auto longest = std::max_element(holes.begin(), holes.end(), [](const golf::Hole& a, const golf::Hole& b) {
    return length_of(a, a.tees.front()) < length_of(b, b.tees.front());
  });
  const golf::Round round(course, {.players = {{}}, .holes = {longest->number}});
  std::size_t flights = 0;
  const double answer_ms = milliseconds_for(
      [&] {
        const protocol::Basis basis{.repertoire = analysis::repertoire_of({}, config::shipped_bag())};
        const analysis::Advice advice = analysis::advise(round, basis.repertoire, {}, server::simulator_on(pool));
        flights = advice.flights;
        protocol::advice_document(basis, round, advice);
      },
      9);
  return {{"caddie_flights", "Caddie: flights", static_cast<double>(flights)},
          {"caddie_ms", "  the answer on two workers, ms", answer_ms}};
}

}  // namespace

Figures bench_physics(const PhysicsBench& options) {
  if (!options.instruction_set.empty()) physics::force_instruction_set(options.instruction_set);
  analysis::LaunchBatch bag;
  MixedBag shots;
  while (std::ssize(bag.launches) < options.shots) bag.launches.push_back(shots.next().second);
  const std::span all(bag.launches);
  const std::span few = all.first(std::min(all.size(), slow_path_shots));
  if (options.single_only) {
    return {{"single_us", "Single shot, µs", 1000 * milliseconds_for([&] { one_by_one(all, {}); }, 1) / options.shots}};
  }

  std::vector<Outcome> euler;
  std::vector<Outcome> single;
  std::vector<Outcome> batch(all.size());
  server::WorkerPool pool(2);
  // The best of some turns, so that other work on the machine slows no path more than another.
  constexpr double unknown = std::numeric_limits<double>::infinity();
  double euler_us = unknown;
  double single_us = unknown;
  double batch_us = unknown;
  double spread_us = unknown;
  const auto time = [](double& best_us, std::size_t count, const auto& work) {
    best_us = std::min(best_us, 1000 * milliseconds_for(work, 1) / static_cast<double>(count));
  };
  for (int turn = 0; turn < 5; ++turn) {
    time(euler_us, few.size(), [&] { euler = one_by_one(few, baseline); });
    time(single_us, all.size(), [&] { single = one_by_one(all, {}); });
    for (int again = 0; again < 5; ++again) {
      time(batch_us, all.size(), [&] { analysis::BatchSimulator().fly(bag, batch); });
      time(spread_us, all.size(), [&] { server::simulator_on(pool).fly(bag, batch); });
    }
  }
  const std::vector<Outcome> exact = one_by_one(few, converged);

  Figures figures{
      {"baseline_us", "Baseline (Euler at 120 Hz): µs a shot", euler_us},
      {"baseline_carry_cm", "  worst carry against converged, cm", error_cm(euler, exact, &Outcome::carry_m, 1)},
      {"single_us", "Single shot: µs a shot", single_us},
      {"single_speed_up", "  times the baseline's speed", euler_us / single_us},
      {"single_carry_cm", "  worst carry against converged, cm", error_cm(single, exact, &Outcome::carry_m, 1)},
      {"single_total_cm", "  worst total against converged, cm", error_cm(single, exact, &Outcome::total_m, 1)},
      {"batch_us", "Batch: µs a shot on one core", batch_us},
      {"instruction_set", "  instruction set", 0, physics::instruction_set()},
      {"batch_speed_up", "  times the single path's speed", single_us / batch_us},
      {"batch_carry_cm", "  worst carry against converged, cm", error_cm(batch, exact, &Outcome::carry_m, 1)},
      {"batch_carry_p999_cm", "  carry against the single path, 99.9th percentile, cm",
       error_cm(batch, single, &Outcome::carry_m, 0.999)},
      {"batch_total_p999_cm", "  total against the single path, 99.9th percentile, cm",
       error_cm(batch, single, &Outcome::total_m, 0.999)},
      {"two_cores_us", "  µs a shot on two workers", spread_us},
      {"two_cores_speed_up", "  times one core's speed", batch_us / spread_us}};
  for (Figure& figure : bench_caddie(pool)) figures.push_back(std::move(figure));
  return figures;
}

}  // namespace loftwire::cli
