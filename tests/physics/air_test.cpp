#include "physics/air/air.hpp"

#include <gtest/gtest.h>

namespace loftwire::physics {
namespace {

TEST(Air, MatchesTheStandardAtmosphere) {
  EXPECT_NEAR(density({15, 0, 0}), 1.2250, 1e-4);
  EXPECT_NEAR(density({2, 2000, 0}), 1.0065, 2e-4);
  EXPECT_NEAR(viscosity({15, 0, 0}), 1.7894e-5, 1e-9);
}

TEST(Air, IsLighterWhenHumid) {
  EXPECT_NEAR(density({30, 0, 0}), 1.164, 1e-3);
  EXPECT_NEAR(density({30, 0, 100}), 1.146, 1e-3);
}

TEST(Air, TakesStationPressureOverAltitude) {
  EXPECT_DOUBLE_EQ(density({25, 3000, 50, 1013.25}), density({25, 0, 50}));
}

}  // namespace
}  // namespace loftwire::physics
