#include "analysis/rating.hpp"

#include <gtest/gtest.h>

#include "tests/analysis/level_course.hpp"

namespace loftwire::analysis {
namespace {

golf::TeeRating rated(const golf::CoursePlan& plan, int threads = 2) {
  return rating_of(rate_course(std::make_shared<const golf::Course>("level", plan), threads, /*stop=*/false).value(),
                   "");
}

TEST(Rating, OfALevelCourseIsThatOfItsLength) {
#if !defined(NDEBUG) || defined(_WIN32)
  GTEST_SKIP() << "this flies millions of balls, which is left to the optimised Linux build";
#endif
  for (const double yards : {5500, 6350, 7200}) {
    const golf::TeeRating tee = rated(level_course(yards));
    EXPECT_NEAR(tee.rating, yards / 220 + 40.9, 1.5) << yards;
    EXPECT_NEAR(tee.slope, 115, 10) << yards;
  }
}

TEST(Rating, RisesWithTroubleAndIsTheSameOnAnyNumberOfThreads) {
  golf::CoursePlan plan = level_course(6350);
  plan.holes = {plan.holes[2]};
  const golf::TeeRating plain = rated(plan);
  EXPECT_EQ(rated(plan, 1).slope, plain.slope);
  const physics::Point pin = plan.holes[0].pin;
  plan.landscape.areas.push_back(
      {physics::Surface::water, physics::Rectangle{{40, pin.z - 50}, {pin.x - 15, pin.z + 50}}});
  const golf::TeeRating wet = rated(plan);
  EXPECT_GT(wet.rating, plain.rating);
  EXPECT_GT(wet.slope, plain.slope);
}

}  // namespace

}  // namespace loftwire::analysis
