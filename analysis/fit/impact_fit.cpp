#include "analysis/fit/impact_fit.hpp"

#include <array>

#include "analysis/fit/least_squares.hpp"

namespace loftwire::analysis {
namespace {

using golf::ImpactModel;

/// Each constant is fitted as a multiple of a first guess, so that all are of one size.
constexpr auto first_guesses =
    std::to_array<std::pair<double ImpactModel::*, double>>({{&ImpactModel::face_per_spin_deg, 25},
                                                             {&ImpactModel::path_least_deg, 5},
                                                             {&ImpactModel::path_per_spin_deg, 30},
                                                             {&ImpactModel::path_per_launch, 0.5},
                                                             {&ImpactModel::widest_path_deg, 15},
                                                             {&ImpactModel::square_smash, 1.45},
                                                             {&ImpactModel::glance_per_spin, 0.5},
                                                             {&ImpactModel::glance_per_launch, 0.5},
                                                             {&ImpactModel::smash_growth, 0.1}});

ImpactModel impact_model_at(const Eigen::VectorXd& multiples) {
  ImpactModel model;
  Eigen::Index place = 0;
  for (const auto& [constant, guess] : first_guesses) model.*constant = guess * multiples[place++];
  return model;
}

}  // namespace

golf::ImpactModel fit_impact(std::span<const MeasuredImpact> shots) {
  const auto misfit = [shots](const Eigen::VectorXd& multiples) {
    const ImpactModel model = impact_model_at(multiples);
    Eigen::MatrixXd errors(std::ssize(shots), 3);
    for (Eigen::Index row = 0; row < errors.rows(); ++row) {
      const golf::ClubEstimate& measured = shots[row].club;
      const golf::ClubEstimate estimate = golf::club_behind(shots[row].launch, model);
      errors(row, 0) = estimate.face_deg - measured.face_deg;
      errors(row, 1) = estimate.path_deg - measured.path_deg;
      errors(row, 2) = estimate.speed_mps - measured.speed_mps;
    }
    return errors;
  };
  const auto count = std::ssize(first_guesses);
  const FitProblem problem{.start = Eigen::VectorXd::Ones(count),
                           .lower = Eigen::VectorXd::Constant(count, 0.1),
                           .upper = Eigen::VectorXd::Constant(count, 4),
                           .penalty = Eigen::MatrixXd::Identity(count, count),
                           .misfit = misfit,
                           .quick_misfit = misfit,
                           .least_scale = Eigen::VectorXd::Constant(3, 0.05)};
  return impact_model_at(solve(problem, [] {}).x);
}

}  // namespace loftwire::analysis
