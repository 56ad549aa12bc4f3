#include "analysis/fit/ground_fit.hpp"

#include <cmath>
#include <functional>

#include "analysis/fit/least_squares.hpp"
#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

using physics::Conditions;
using physics::Firmness;
using physics::Surface;
using physics::Turf;

/// Penner's restitution and crater, with a little of the other terms for the fit to grow or shrink.
constexpr Turf starting_turf{.slow_restitution = 0.51,
                             .fast_restitution = 0.15,
                             .crater_s_per_m = 0.01,
                             .friction = 0.4,
                             .rolling_resistance = 0.14,
                             .drag_per_m = 0.045,
                             .grass_depth_m = 0.01,
                             .plough_s_per_m = 0.005,
                             .shallow_digging = 0.4,
                             .settling_mps = 0.4,
                             .yielding_mps = 2.5};

/// A number of a turf that a fit may change, and its limits.
struct TurfKnob {
  double Turf::*member;
  double least;
  double most;
};
constexpr auto impact_knobs = std::to_array<TurfKnob>({{&Turf::slow_restitution, 0.1, 0.65},
                                                       {&Turf::fast_restitution, 0.02, 0.35},
                                                       {&Turf::crater_s_per_m, 0.002, 0.03},
                                                       {&Turf::friction, 0.15, 0.8},
                                                       {&Turf::plough_s_per_m, 0.0005, 0.05},
                                                       {&Turf::shallow_digging, 0.02, 0.9}});
constexpr auto rolling_knobs = std::to_array<TurfKnob>(
    {{&Turf::rolling_resistance, 0.07, 0.3}, {&Turf::drag_per_m, 0.02, 0.15}, {&Turf::grass_depth_m, 0.003, 0.04}});

/// Misses, each in units of what counts as agreement.
using Misses = std::vector<double>;

/// The checks count as much as `rows` rows of a file would.
void add_misses(Misses& misses, const GroundChecks& checks, int rows = 1) {
  // Past a third of its tolerance a miss counts only in proportion, as an outlying row does.
  for (const GroundCheck& check : checks)
    misses.insert(misses.end(), rows, 3 * (check.got - check.wanted) / check.tolerance);
}

/// For checks that must each hold, but may give way within their tolerance to others that pull against them.
void add_limits(Misses& misses, const GroundChecks& checks, int rows) {
  for (const GroundCheck& check : checks) {
    const double share = (check.got - check.wanted) / check.tolerance;
    misses.insert(misses.end(), rows, share + 6 * std::pow(share, 5));
  }
}

/// Leaves `turf` where the misses are least, drawn lightly towards where it started.
void fit_one_turf(Turf& turf, bool rolling_too, const std::function<Misses()>& misses) {
  std::vector<TurfKnob> knobs(impact_knobs.begin(), impact_knobs.end());
  if (rolling_too) knobs.insert(knobs.end(), rolling_knobs.begin(), rolling_knobs.end());
  const Eigen::VectorXd zeros = Eigen::VectorXd::Zero(std::ssize(knobs));
  FitProblem problem{zeros, zeros, zeros, Eigen::MatrixXd::Identity(zeros.size(), zeros.size())};
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    problem.start[i] = std::log(turf.*knobs[i].member);
    problem.lower[i] = std::log(knobs[i].least);
    problem.upper[i] = std::log(knobs[i].most);
  }
  const auto turn_to = [&](const Eigen::VectorXd& x) {
    for (std::size_t i = 0; i < knobs.size(); ++i) turf.*knobs[i].member = std::exp(x[i]);
  };
  problem.least_scale = Eigen::VectorXd::Ones(1);
  problem.misfit = problem.quick_misfit = [&](const Eigen::VectorXd& x) -> Eigen::MatrixXd {
    turn_to(x);
    const Misses all = misses();
    return Eigen::Map<const Eigen::VectorXd>(all.data(), std::ssize(all));
  };
  turn_to(solve(problem, [] {}).x);
}

/// Every third check of the film, from the first.
GroundChecks upward_speeds(const GroundChecks& filmed) {
  GroundChecks upward;
  for (std::size_t i = 0; i < filmed.size(); i += 3) upward.push_back(filmed[i]);
  return upward;
}

Conditions on_ground(const std::shared_ptr<const physics::BallProfile>& ball, Surface surface,
                     Firmness firmness = Firmness::normal) {
  return {.surface = surface, .ball = ball, .firmness = firmness};
}

void fit_fairways(physics::SurfaceCatalogue& catalogue, const std::shared_ptr<const physics::BallProfile>& ball,
                  std::span<const ReferenceShot> shots) {
  // A vendor's totals say nothing of the way there, so the film holds the fairway to a real hop.
  // The totals of low shots ask for turf that yields at a touch, and the fairway's shallow marks make that safe.
  catalogue[Surface::fairway] = starting_turf;
  catalogue[Surface::fairway].yielding_mps = 0.5;
  fit_one_turf(catalogue[Surface::fairway], /*rolling_too=*/true, [&] {
    constexpr double agreeing_total_m = 0.5;
    Misses misses;
    for (ReferenceShot shot : shots) {
      if (!shot.reference.total_m) continue;
      shot.conditions.ball = ball;
      misses.push_back((physics::outcome_of(shot.launch, shot.conditions).total_m - *shot.reference.total_m) /
                       agreeing_total_m);
    }
    const GroundChecks filmed = filmed_bounces(on_ground(ball, Surface::fairway));
    add_misses(misses, filmed, 4);
    add_misses(misses, upward_speeds(filmed), 12);
    return misses;
  });
  catalogue[Surface::tee] = catalogue[Surface::fairway];
  catalogue[Surface::tee].yielding_mps = starting_turf.yielding_mps;
  fit_one_turf(catalogue[Surface::tee], /*rolling_too=*/false, [&] {
    Misses misses;
    add_misses(misses, filmed_bounces(on_ground(ball, Surface::tee)), 4);
    return misses;
  });
  fit_one_turf(catalogue[Surface::firm] = catalogue[Surface::tee], /*rolling_too=*/true, [&] {
    Misses misses;
    add_limits(misses, firm_range_runs(on_ground(ball, Surface::firm)), 4);
    add_misses(misses, upward_speeds(filmed_bounces(on_ground(ball, Surface::firm))), 2);
    add_limits(misses, runs_beyond_normal(on_ground(ball, Surface::fairway, Firmness::firm)), 8);
    return misses;
  });
}

void fit_greens(physics::SurfaceCatalogue& catalogue, const std::shared_ptr<const physics::BallProfile>& ball) {
  Turf& green = catalogue[Surface::green] = starting_turf;
  green.follows_stimp = true;
  green.rolling_resistance = 0;
  green.drag_per_m = 0.0309;  // As in release 1.0, so that no putt changes its length.
  fit_one_turf(green, /*rolling_too=*/false, [&] {
    const Conditions normal = on_ground(ball, Surface::green);
    Misses misses;
    add_misses(misses, short_game_runs(normal), 4);
    add_misses(misses, green_runs(normal), 4);
    add_misses(misses, upward_speeds(filmed_bounces(normal)), 2);
    return misses;
  });
  // A ball slips through the whole of its impact on a firm green, which a fit that starts from gripping does not find.
  catalogue.firm_green = green;
  catalogue.firm_green.friction = 0.22;
  fit_one_turf(catalogue.firm_green, /*rolling_too=*/false, [&] {
    const Conditions firm = on_ground(ball, Surface::green, Firmness::firm);
    Misses misses;
    add_limits(misses, firm_green_hops(firm), 6);
    add_misses(misses, green_runs(firm), 2);
    add_misses(misses, upward_speeds(filmed_bounces(firm)), 2);
    add_misses(misses, short_game_runs(firm));
    return misses;
  });
  // Nothing was measured on a soft green. It gives back less, and its soil yields more.
  catalogue.soft_green = green;
  catalogue.soft_green.slow_restitution *= 0.9;
  catalogue.soft_green.fast_restitution *= 0.85;
  catalogue.soft_green.plough_s_per_m *= 1.2;
}

}  // namespace

physics::SurfaceCatalogue fit_ground(const physics::BallProfile& ball, std::span<const ReferenceShot> shots) {
  physics::SurfaceCatalogue catalogue = physics::shipped_surfaces();
  const auto plain = std::make_shared<physics::BallProfile>(ball);
  plain->turf = {};
  plain->surfaces = &catalogue;
  fit_fairways(catalogue, plain, shots);
  fit_greens(catalogue, plain);
  return catalogue;
}

std::vector<CheckedSurface> check_ground(const std::shared_ptr<const physics::BallProfile>& ball) {
  const Conditions green = on_ground(ball, Surface::green);
  const Conditions firm_green = on_ground(ball, Surface::green, Firmness::firm);
  return {{"tee", filmed_bounces(on_ground(ball, Surface::tee))},
          {"fairway", filmed_bounces(on_ground(ball, Surface::fairway))},
          {"firm", firm_range_runs(on_ground(ball, Surface::firm))},
          {"firm", runs_beyond_normal(on_ground(ball, Surface::fairway, Firmness::firm))},
          {"green", short_game_runs(green)},
          {"green", green_runs(green)},
          {"firm green", green_runs(firm_green)},
          {"firm green", firm_green_hops(firm_green)}};
}

}  // namespace loftwire::analysis
