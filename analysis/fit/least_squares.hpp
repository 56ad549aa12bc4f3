#pragma once

#include <functional>

#include <Eigen/Core>

namespace loftwire::analysis {

/// Finds the x between `lower` and `upper` that minimises
///   Σ loss(misfit(x)) + |penalty·(x − start)|²
/// The loss grows like a square up to a typical misfit, then only in proportion, and not at all for a misread row.
struct FitProblem {
  Eigen::VectorXd start;
  Eigen::VectorXd lower;
  Eigen::VectorXd upper;
  Eigen::MatrixXd penalty;
  /// A row for each shot and a column for each measure. NaN where the reference is silent.
  std::function<Eigen::MatrixXd(const Eigen::VectorXd&)> misfit;
  /// The same, quicker and a little less exact. Only its slopes are used.
  std::function<Eigen::MatrixXd(const Eigen::VectorXd&)> quick_misfit;
  /// For each column, the least that a typical misfit is taken to be. Smaller trusts that column more.
  Eigen::VectorXd least_scale;
};

struct FitResult {
  Eigen::VectorXd x;
  int misread_rows = 0;  ///< Those too far off to count.
};

/// `on_step` is called up to `max_fit_steps` times.
FitResult solve(const FitProblem& problem, const std::function<void()>& on_step);

inline constexpr int max_fit_steps = 20;

}  // namespace loftwire::analysis
