#include "analysis/fit/impact_fit.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "tests/analysis/reference_rows.hpp"

namespace loftwire::analysis {
namespace {

/// Blocks of 100 source rows, dealt into five folds.
class ClubData : public testing::Test {
 protected:
  static constexpr int fold_count = 5;

  void SetUp() override {
    for (const ReferenceRow& row : reference_rows("trackman_club")) {
      shots.push_back({launch_in(row),
                       {std::stod(row.at("face_deg")), std::stod(row.at("path_deg")),
                        std::stod(row.at("club_speed_mph")) * physics::units::mph}});
      folds.push_back(std::stoi(row.at("id").substr(4)) / 100 % fold_count);
    }
    if (shots.empty()) GTEST_SKIP() << "no reference shots at " LOFTWIRE_REFERENCE_DATA;
  }

  /// Adds one shot's part of the mean errors of face, path and club speed in mph.
  void add_error(std::array<double, 3>& means, const golf::ClubEstimate& a, const golf::ClubEstimate& b) const {
    const auto count = static_cast<double>(shots.size());
    means[0] += std::abs(a.face_deg - b.face_deg) / count;
    means[1] += std::abs(a.path_deg - b.path_deg) / count;
    means[2] += std::abs(a.speed_mps - b.speed_mps) / physics::units::mph / count;
  }

  std::vector<MeasuredImpact> shots;
  std::vector<int> folds;
};

TEST_F(ClubData, TheModelOfImpactPredictsBlocksThatItWasNotFittedTo) {
  std::array<double, 3> errors{};
  for (int fold = 0; fold < fold_count; ++fold) {
    std::vector<MeasuredImpact> others;
    for (std::size_t row = 0; row < shots.size(); ++row) {
      if (folds[row] != fold) others.push_back(shots[row]);
    }
    const golf::ImpactModel model = fit_impact(others);
    for (std::size_t row = 0; row < shots.size(); ++row) {
      if (folds[row] == fold) add_error(errors, golf::club_behind(shots[row].launch, model), shots[row].club);
    }
  }
  fmt::print("Mean errors: face {:.3f}°, path {:.3f}°, club speed {:.2f} mph\n", errors[0], errors[1], errors[2]);
  EXPECT_LE(errors[0], 0.26);
  EXPECT_LE(errors[1], 1.42);
  EXPECT_LE(errors[2], 2.9);
}

TEST_F(ClubData, TheShippedModelIsTheFitToAllOfIt) {
  const golf::ImpactModel fit = fit_impact(shots);
  fmt::print("The fit, in the order of ImpactModel: {:.3g} {:.3g} {:.3g} {:.3g} {:.3g} {:.4g} {:.3g} {:.3g} {:.3g}\n",
             fit.face_per_spin_deg, fit.path_least_deg, fit.path_per_spin_deg, fit.path_per_launch, fit.widest_path_deg,
             fit.square_smash, fit.glance_per_spin, fit.glance_per_launch, fit.smash_growth);
  std::array<double, 3> errors{};
  for (const MeasuredImpact& shot : shots)
    add_error(errors, golf::club_behind(shot.launch), golf::club_behind(shot.launch, fit));
  for (const double error : errors) EXPECT_LE(error, 0.05);
}

}  // namespace

}  // namespace loftwire::analysis
