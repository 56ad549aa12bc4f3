#include "golf/impact.hpp"

#include <gtest/gtest.h>

#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

std::optional<ClubEstimate> estimate_of(const Strike& strike, std::optional<Club> club = {}) {
  return estimate_club(strike, club, *physics::default_ball());
}

TEST(Impact, AStraightBallComesOfASquareClub) {
  const ClubEstimate club = estimate_of({{67, 12, 0, 2700}}).value();
  EXPECT_EQ(club.face_deg, 0);
  EXPECT_EQ(club.path_deg, 0);
  EXPECT_NEAR(67 / club.speed_mps, 1.45, 0.03);
}

TEST(Impact, ABallStartsBetweenFaceAndPathAndNearerTheFace) {
  const ClubEstimate slice = estimate_of({{60, 13, -2, 3500, 18}}).value();
  EXPECT_GT(slice.face_deg, -2);
  EXPECT_LT(slice.path_deg, -2 - 2 * (slice.face_deg + 2));
  const ClubEstimate hook = estimate_of({{60, 13, 2, 3500, -18}}).value();
  EXPECT_EQ(hook.face_deg, -slice.face_deg);
  EXPECT_EQ(hook.path_deg, -slice.path_deg);
}

TEST(Impact, SmashFallsWithLoft) {
  EXPECT_NEAR(55 / estimate_of({{55, 16.1, 0, 7124}})->speed_mps, 1.34, 0.07);  // The tour's 7-iron.
  EXPECT_LT(46.5 / estimate_of({{46.5, 23.7, 0, 9316}})->speed_mps, 1.25);
}

TEST(Impact, NothingIsEstimatedWhereTheBallDoesNotTell) {
  EXPECT_FALSE(estimate_of({{67, 12, 0, 2700}, /*spin_estimated=*/true}));
  EXPECT_FALSE(estimate_of({{9, 2, 0, 100}}, Club::pt));
  EXPECT_FALSE(estimate_of({{3, 2, 0, 100}}));
  EXPECT_FALSE(estimate_of({{40, 89, 0, 5000}}));
  EXPECT_FALSE(estimate_of({{40, 3, 0, 2000, 180}}));
}

TEST(Impact, HalfAMeasurementIsNeverPairedWithHalfAnEstimate) {
  const ClubEstimate estimate{1, 2, 40};
  EXPECT_EQ(face_and_path({.path_deg = 7}, estimate)->path_deg, 2);
  EXPECT_FALSE(face_and_path({.path_deg = 7}, std::nullopt));
  EXPECT_FALSE(face_and_path({.face_to_target_deg = 3, .path_deg = 7}, estimate)->estimated);
}

}  // namespace

}  // namespace loftwire::golf
