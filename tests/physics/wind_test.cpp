#include "physics/air/wind.hpp"

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

TEST(Wind, HasItsSetSpeedTenMetresAboveTheStart) {
  const WindField wind({.speed_mps = 8, .shear = 0.14}, 100);
  EXPECT_DOUBLE_EQ(wind.at(0, 110).x, -8);
  EXPECT_DOUBLE_EQ(wind.at(0, 121).x, -8 * std::pow(2, 0.14));
  EXPECT_EQ(wind.at(0, 50), wind.at(0, 100));
}

TEST(Wind, GustsAboutItsMeanByTheSetShare) {
  constexpr int count = 4000;
  double sum = 0;
  double squares = 0;
  for (int shot = 0; shot < count; ++shot) {
    const double gust = WindField(for_shot({.speed_mps = 10, .gust_pct = 20}, shot)).at(3, 0).x + 10;
    sum += gust;
    squares += gust * gust;
  }
  EXPECT_NEAR(sum / count, 0, 0.1);
  EXPECT_NEAR(std::sqrt(squares / count), 2, 0.1);
}

TEST(Wind, ReplaysFromItsSeed) {
  const auto in_gusts = [](int seed) { return outcome_of(shots::drive, {.wind = {8, 30, 0.14, 20, seed}}); };
  EXPECT_EQ(in_gusts(7), in_gusts(7));
  EXPECT_NE(in_gusts(7).carry_m, in_gusts(8).carry_m);
  EXPECT_EQ(for_shot({8, 30}, 5), (Wind{8, 30}));
}

TEST(Wind, KeepsCarryConvergedInShearAndGusts) {
  for (int seed = 0; seed < 10; ++seed) {
    const Conditions gusty{.wind = {10, 40.0 * seed, 0.2, 25, seed}};
    EXPECT_NEAR(outcome_of(shots::drive, gusty).carry_m, outcome_of(shots::drive, gusty, {}, shots::rk4(0.005)).carry_m,
                0.02);
  }
}

}  // namespace
}  // namespace loftwire::physics
