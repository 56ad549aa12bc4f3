#include "analysis/fit/ball_fit.hpp"

#include <cmath>
#include <limits>
#include <vector>

#include "analysis/batch_simulator.hpp"
#include "analysis/fit/least_squares.hpp"
#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

using physics::BallProfile;
using physics::ControlNet;

// The box for control points. A surface lies between its control points, so no fit can leave these anywhere.
constexpr double least_drag = 0.15;
constexpr double most_drag = 0.65;
constexpr double most_lift = 0.6;

// How far each kind of number is expected to move. Smaller keeps a fit nearer its start, and fits a file less closely.
constexpr double coefficient_spread = 0.04;
constexpr double bend_spread = 0.04;   // of the second difference between neighbouring control points
constexpr double factor_spread = 0.2;  // of a logarithm
constexpr double widest_factor = 4;

/// An outcome to match, and the misfit that counts as agreement.
struct Target {
  Measure measure;
  double least_scale;
};
constexpr std::array<Target, 5> flight_targets{{{Measure::carry, 0.2},
                                                {Measure::apex, 0.07},
                                                {Measure::offline, 0.2},
                                                {Measure::hang, 0.02},
                                                {Measure::land_angle, 0.2}}};
constexpr std::array<Target, 1> roll_targets{{{Measure::total, 0.5}}};

/// The numbers of a ball that one stage of the fit may change, and what holds them back.
class Knobs {
 public:
  explicit Knobs(const BallProfile& start) : ball_(std::make_shared<BallProfile>(start)) {}

  BallProfile& ball() { return *ball_; }

  /// A positive number, which moves by ratios.
  void add_factor(double& value) {
    if (value <= 0) return;
    const double start = std::log(value);
    const double reach = std::log(widest_factor);
    add({&value, true, start - reach, start + reach}, factor_spread);
  }

  /// The change to a net's control points is asked to be smooth along rows and columns.
  void add_net(ControlNet& net, double lower, double upper) {
    const std::size_t first = knobs_.size();
    const std::size_t width = net[0].size();
    for (std::size_t row = 0; row < net.size(); ++row) {
      for (std::size_t column = 0; column < width; ++column) {
        add({&net[row][column], false, lower, upper}, coefficient_spread);
        const std::size_t here = first + row * width + column;
        if (column >= 2) add_bend(here - 2, here - 1, here);
        if (row >= 2) add_bend(here - 2 * width, here - width, here);
      }
    }
  }

  /// Leaves the ball at the best fit, and returns how many rows were misreads.
  int fit(std::span<const ReferenceShot> shots, std::span<const Target> targets, const std::function<void()>& on_step) {
    FitProblem problem = bounds_and_penalty();
    problem.least_scale.resize(std::ssize(targets));
    for (std::size_t i = 0; i < targets.size(); ++i) problem.least_scale[i] = targets[i].least_scale;
    std::vector<physics::Launch> launches;
    std::vector<physics::Conditions> conditions;
    for (const ReferenceShot& shot : shots) {
      launches.push_back(shot.launch);
      conditions.emplace_back(shot.conditions).ball = ball_;
    }
    problem.misfit = [&](const Eigen::VectorXd& x) {
      turn_to(x);
      std::vector<physics::Outcome> outcomes(shots.size());
      for (std::size_t i = 0; i < shots.size(); ++i) outcomes[i] = physics::outcome_of(launches[i], conditions[i]);
      return misfit(outcomes, shots, targets);
    };
    problem.quick_misfit = [&](const Eigen::VectorXd& x) {
      turn_to(x);
      return misfit(fly_each(launches, conditions), shots, targets);
    };
    const FitResult result = solve(problem, on_step);
    turn_to(result.x);
    return result.misread_rows;
  }

 private:
  struct Knob {
    double* value;
    bool logarithmic;
    double lower;
    double upper;
  };
  using PenaltyRow = std::vector<std::pair<std::size_t, double>>;

  void add(const Knob& knob, double spread) {
    penalty_.push_back({{knobs_.size(), 1 / spread}});
    knobs_.push_back(knob);
  }

  void add_bend(std::size_t a, std::size_t b, std::size_t c) {
    penalty_.push_back({{a, 1 / bend_spread}, {b, -2 / bend_spread}, {c, 1 / bend_spread}});
  }

  FitProblem bounds_and_penalty() const {
    const Eigen::VectorXd zeros = Eigen::VectorXd::Zero(std::ssize(knobs_));
    FitProblem problem{zeros, zeros, zeros, Eigen::MatrixXd::Zero(std::ssize(penalty_), zeros.size())};
    for (std::size_t i = 0; i < knobs_.size(); ++i) {
      problem.start[i] = knobs_[i].logarithmic ? std::log(*knobs_[i].value) : *knobs_[i].value;
      problem.lower[i] = knobs_[i].lower;
      problem.upper[i] = knobs_[i].upper;
    }
    for (std::size_t row = 0; row < penalty_.size(); ++row) {
      for (const auto& [knob, weight] : penalty_[row]) problem.penalty(row, knob) = weight;
    }
    return problem;
  }

  void turn_to(const Eigen::VectorXd& x) {
    for (std::size_t i = 0; i < knobs_.size(); ++i) *knobs_[i].value = knobs_[i].logarithmic ? std::exp(x[i]) : x[i];
  }

  static Eigen::MatrixXd misfit(std::span<const physics::Outcome> outcomes, std::span<const ReferenceShot> shots,
                                std::span<const Target> targets) {
    Eigen::MatrixXd errors(std::ssize(shots), std::ssize(targets));
    for (std::size_t row = 0; row < shots.size(); ++row) {
      for (std::size_t column = 0; column < targets.size(); ++column) {
        const Measure measure = targets[column].measure;
        errors(row, column) = info(measure).of(outcomes[row]) -
                              shots[row].reference[measure].value_or(std::numeric_limits<double>::quiet_NaN());
      }
    }
    return errors;
  }

  std::shared_ptr<BallProfile> ball_;
  std::vector<Knob> knobs_;
  std::vector<PenaltyRow> penalty_;
};

BallFit fit_flight(const BallProfile& start, std::vector<ReferenceShot> shots, const std::function<void()>& on_step) {
  // A ball ends where it meets water, so no time goes on bounces that this stage does not judge.
  for (ReferenceShot& shot : shots) shot.conditions.surface = physics::Surface::water;
  Knobs knobs(start);
  knobs.add_net(knobs.ball().aerodynamics.drag, least_drag, most_drag);
  knobs.add_net(knobs.ball().aerodynamics.lift, 0, most_lift);
  knobs.add_factor(knobs.ball().aerodynamics.lift_onset);
  knobs.add_factor(knobs.ball().spin_decay);
  const int misread_rows = knobs.fit(shots, flight_targets, on_step);
  return {knobs.ball(), misread_rows};
}

/// A golf ball's factors for the ground of release 1.0 say nothing of today's.
BallProfile on_shipped_ground(BallProfile ball) {
  if (ball.inflated || ball.surfaces != &physics::version_1_surfaces()) return ball;
  ball.turf = {};
  ball.surfaces = &physics::shipped_surfaces();
  return ball;
}

BallProfile fit_turf(const BallProfile& start, std::vector<ReferenceShot> shots, const std::function<void()>& on_step) {
  std::erase_if(shots, [](const ReferenceShot& shot) { return !shot.reference.total_m; });
  if (shots.empty()) return start;
  Knobs knobs(on_shipped_ground(start));
  physics::TurfFactors& turf = knobs.ball().turf;
  // Totals cannot tell how high a ball hops, and left free they would trade the filmed hop for a skim.
  for (double* factor : {&turf.crater, &turf.friction, &turf.rolling_resistance, &turf.drag, &turf.grass_depth}) {
    knobs.add_factor(*factor);
  }
  knobs.fit(shots, roll_targets, on_step);
  return knobs.ball();
}

}  // namespace

BallFit fit_ball(const BallProfile& start, std::span<const ReferenceShot> shots, const std::function<void()>& on_step) {
  BallFit fit = fit_flight(start, {shots.begin(), shots.end()}, on_step);
  fit.ball = fit_turf(fit.ball, {shots.begin(), shots.end()}, on_step);
  return fit;
}

int max_ball_fit_steps() { return 2 * max_fit_steps; }

}  // namespace loftwire::analysis
