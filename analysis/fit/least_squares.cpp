#include "analysis/fit/least_squares.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include <Eigen/Cholesky>

// Gauss-Newton with iteratively reweighted least squares. With z a misfit over its column's scale, the loss is
//   2·(√(1 + z²) − 1)      whose weight is      1/√(1 + z²)

namespace loftwire::analysis {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double misread_scales = 40;     // A row with any misfit past this many scales is a misread.
constexpr double derivative_step = 2e-2;  // Parameters are of order 0.1 to 1. Less drowns in single precision.
constexpr double least_gain = 2e-4;       // The share of the cost that a step must save to earn another.
constexpr int reweightings = 6;
constexpr int halvings = 6;

double median_size(const VectorXd& misfits) {
  std::vector<double> sizes;
  for (const double misfit : misfits) {
    if (!std::isnan(misfit)) sizes.push_back(std::abs(misfit));
  }
  if (sizes.empty()) return 0;
  const auto middle = sizes.begin() + static_cast<std::ptrdiff_t>(sizes.size() / 2);
  std::nth_element(sizes.begin(), middle, sizes.end());
  return *middle;
}

/// How much each misfit counts during one step: over its column's scale, or not at all.
class WeightedResiduals {
 public:
  WeightedResiduals(const MatrixXd& misfit, const VectorXd& least_scale) : factor_(misfit.rows(), misfit.cols()) {
    for (Eigen::Index column = 0; column < misfit.cols(); ++column) {
      factor_.col(column).setConstant(1 / std::max(least_scale[column], median_size(misfit.col(column))));
    }
    for (Eigen::Index row = 0; row < misfit.rows(); ++row) {
      if (!(misfit.row(row).cwiseProduct(factor_.row(row)).array().abs() > misread_scales).any()) continue;
      factor_.row(row).setZero();
      ++misread_rows;
    }
  }

  VectorXd scaled(const MatrixXd& misfit) const {
    return misfit.array().isNaN().select(0, misfit.cwiseProduct(factor_)).matrix().reshaped();
  }

  int misread_rows = 0;

 private:
  MatrixXd factor_;
};

double cost(const FitProblem& problem, const VectorXd& x, const VectorXd& z) {
  return 2 * ((1 + z.array().square()).sqrt() - 1).sum() + (problem.penalty * (x - problem.start)).squaredNorm();
}

/// By central differences, since the step is long.
MatrixXd jacobian(const FitProblem& problem, const WeightedResiduals& weights, const VectorXd& x,
                  Eigen::Index misfits) {
  MatrixXd slopes(misfits, x.size());
  for (Eigen::Index i = 0; i < x.size(); ++i) {
    const VectorXd nudge = derivative_step * VectorXd::Unit(x.size(), i);
    slopes.col(i) =
        weights.scaled(problem.quick_misfit(x + nudge) - problem.quick_misfit(x - nudge)) / (2 * derivative_step);
  }
  return slopes;
}

/// Minimises ½·dᵀ·H·d + gᵀ·d inside a box, by pinning each part of d that leaves it and solving for the rest.
VectorXd solve_in_box(MatrixXd hessian, VectorXd gradient, const VectorXd& lower, const VectorXd& upper) {
  constexpr double pin_stiffness = 1e16;
  VectorXd step = hessian.ldlt().solve(-gradient);
  for (Eigen::Index pinned = 0; pinned < step.size(); ++pinned) {
    const VectorXd inside = step.cwiseMax(lower).cwiseMin(upper);
    Eigen::Index worst = 0;
    if ((step - inside).cwiseAbs().maxCoeff(&worst) < 1e-7) break;
    hessian(worst, worst) += pin_stiffness;
    gradient[worst] -= pin_stiffness * inside[worst];
    step = hessian.ldlt().solve(-gradient);
  }
  return step.cwiseMax(lower).cwiseMin(upper);
}

/// The best step if misfits were linear in x.
VectorXd linear_step(const FitProblem& problem, const VectorXd& x, const VectorXd& z, const MatrixXd& slopes) {
  const MatrixXd stiffness = problem.penalty.transpose() * problem.penalty;
  VectorXd step = VectorXd::Zero(x.size());
  for (int round = 0; round < reweightings; ++round) {
    const ArrayXd weight = (1 + (z + slopes * step).array().square()).rsqrt();
    const MatrixXd weighted = weight.matrix().asDiagonal() * slopes;
    step =
        solve_in_box(weighted.transpose() * slopes + stiffness,
                     weighted.transpose() * z + stiffness * (x - problem.start), problem.lower - x, problem.upper - x);
  }
  return step;
}

}  // namespace

FitResult solve(const FitProblem& problem, const std::function<void()>& on_step) {
  FitResult result{problem.start.cwiseMax(problem.lower).cwiseMin(problem.upper)};
  MatrixXd misfit = problem.misfit(result.x);
  for (int count = 0; count < max_fit_steps; ++count) {
    on_step();
    const WeightedResiduals weights(misfit, problem.least_scale);
    result.misread_rows = weights.misread_rows;
    const VectorXd z = weights.scaled(misfit);
    const double before = cost(problem, result.x, z);
    VectorXd step = linear_step(problem, result.x, z, jacobian(problem, weights, result.x, z.size()));

    double after = before;
    for (int tries = 0; tries < halvings && after >= before; ++tries, step /= 2) {
      MatrixXd trial = problem.misfit(result.x + step);
      after = cost(problem, result.x + step, weights.scaled(trial));
      if (after >= before) continue;
      result.x += step;
      misfit = std::move(trial);
    }
    if (before - after <= least_gain * before) break;
  }
  return result;
}

}  // namespace loftwire::analysis
