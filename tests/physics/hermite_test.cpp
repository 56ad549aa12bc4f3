#include "physics/maths/hermite.hpp"

#include <gtest/gtest.h>

namespace loftwire::physics {
namespace {

TEST(Hermite, ReproducesACubic) {
  const Hermite cubic(1.0, 0.0, 9.0, 12.0, 2.0);  // 1 + t³
  EXPECT_DOUBLE_EQ(cubic.value(1.5), 4.375);
  EXPECT_DOUBLE_EQ(cubic.rate(1.5), 6.75);
}

TEST(Hermite, FindsAWholeHopInsideOneStep) {
  const Hermite hop(0.0, 1.0, -4.0, -9.0, 1.0);  // t − 5·t²
  EXPECT_NEAR(first_descent(hop).value_or(-1), 0.2, 1e-12);
  EXPECT_NEAR(crest(hop).value_or(-1), 0.1, 1e-12);
}

TEST(Hermite, FindsADipBetweenTwoEndsInTheAir) {
  const Hermite dip(0.24, -1.0, 0.24, 1.0, 1.0);  // (t − 0.4)·(t − 0.6)
  EXPECT_NEAR(first_descent(dip).value_or(-1), 0.4, 1e-12);
  EXPECT_FALSE(crest(dip));
}

TEST(Hermite, LetsANearMissPass) { EXPECT_FALSE(first_descent({0.26, -1.0, 0.26, 1.0, 1.0})); }

}  // namespace
}  // namespace loftwire::physics
