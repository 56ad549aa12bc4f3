#include "golf/strike.hpp"

#include <gtest/gtest.h>

#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

using physics::units::mph;

TEST(SpinEstimate, IsTypicalOfEachKindOfShot) {
  EXPECT_NEAR(estimate_spin_rpm(150 * mph, 12), 2800, 400);
  EXPECT_NEAR(estimate_spin_rpm(100 * mph, 22), 5000, 800);
  EXPECT_LT(estimate_spin_rpm(4 * mph, 2), 30);
  EXPECT_EQ(estimate_spin_rpm(100 * mph, -10), 0);
  EXPECT_LT(estimate_spin_rpm(250 * mph, 90), physics::limits::max_spin_rpm);
}

}  // namespace
}  // namespace loftwire::golf
