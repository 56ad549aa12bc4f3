#include "golf/lie.hpp"

#include <gtest/gtest.h>

#include "golf/course/collars.hpp"
#include "physics/simulate.hpp"

namespace loftwire::golf {
namespace {

using physics::Launch;
using physics::Surface;

constexpr Launch nine_iron_strike{42, 22, 0, 8000};

TEST(Lie, ASideSlopeTurnsAndCurvesTheBallToItsLowSide) {
  for (const double side : {-1, 1}) {
    const Launch launch = struck_from({.surface = Surface::fairway, .side_deg = side * 8.53}, nine_iron_strike);
    EXPECT_NEAR(launch.hla_deg, side * 5.2, 0.2);
    EXPECT_DOUBLE_EQ(launch.axis_deg, side * 8.53);
    EXPECT_GT(side * physics::outcome_of(launch, {}).curve_m, 3);
  }
}

TEST(Lie, ASideSlopeTurnsALoftedClubMoreAndAPuttNotAtAll) {
  const Lie slope{.surface = Surface::fairway, .side_deg = 8};
  EXPECT_GT(struck_from(slope, nine_iron_strike).hla_deg, 2 * struck_from(slope, {70, 11, 0, 2600}).hla_deg);
  EXPECT_EQ(struck_from(slope, {3}).hla_deg, 0);
}

TEST(Lie, NoSwingFromLongerGrassFinishesPastItself) {
  for (const Launch& launch : {Launch{60, 12, 0, 4300}, Launch{55, 16, 0, 7100}, Launch{46, 18, 0, 6000},
                               nine_iron_strike, Launch{45, 24, 0, 9300}, Launch{24, 30, 0, 6500}}) {
    for (const Surface lands_on : {Surface::fairway, Surface::green}) {
      double farther_m = 1000;
      for (const Surface lie : {Surface::fairway, Surface::first_cut, Surface::rough, Surface::deep_rough}) {
        const double total_m = physics::outcome_of(struck_from({lie}, launch), {.surface = lands_on}).total_m;
        EXPECT_LT(total_m, farther_m) << name(lie) << " at " << launch.speed_mps;
        farther_m = total_m;
      }
    }
  }
}

TEST(Lie, ASplashLosesMoreThanAFairwayBunkerShotAndAPitchFromRoughLess) {
  constexpr Launch lofted{18, 38, 0, 5000};
  EXPECT_LT(for_strike({Surface::sand}, lofted).speed_factor, 0.7);
  EXPECT_GT(for_strike({Surface::sand}, {48, 18, 0, 6000}).speed_factor, 0.85);
  EXPECT_GT(for_strike({Surface::rough}, lofted).spin_factor,
            for_strike({Surface::rough}, {48, 18, 0, 6000}).spin_factor + 0.05);
}

Surface with_collars_at(const std::vector<physics::Area>& areas, physics::Point place,
                        Surface background = Surface::rough) {
  return physics::Landscape({.areas = with_collars(areas, background)}).surface_at(place).value_or(background);
}

TEST(Collars, FollowAnOutlineWhicheverWayItIsDrawn) {
  physics::Ring ring{{0, 0}, {20, 0}, {20, 10}, {10, 10}, {10, 20}, {0, 20}};
  for (int way = 0; way < 2; ++way, std::reverse(ring.begin(), ring.end())) {
    const std::vector<physics::Area> green{{Surface::green, physics::Polygon{ring}}};
    EXPECT_EQ(with_collars_at(green, {5, 5}), Surface::green);
    for (const physics::Point place : {physics::Point{10, -1.4}, {-1, -1}, {11, 11}, {15, 11.4}})
      EXPECT_EQ(with_collars_at(green, place), Surface::fringe);
    for (const physics::Point place : {physics::Point{10, -1.6}, {-1.3, -1.3}, {12, 12}})
      EXPECT_EQ(with_collars_at(green, place), Surface::rough);
  }
}

TEST(Collars, ReplaceOnlyLongerGrass) {
  const std::vector<physics::Area> hole{{Surface::fairway, physics::Rectangle{{-100, -10}, {0, 10}}},
                                        {Surface::sand, physics::Circle{{0, 13}, 3}},
                                        {Surface::green, physics::Circle{{0, 0}, 10}},
                                        {Surface::water, physics::Rectangle{{10, -50}, {50, 50}}}};
  EXPECT_EQ(with_collars_at(hole, {-11, 0}), Surface::fringe);
  EXPECT_EQ(with_collars_at(hole, {-50, 12}), Surface::first_cut);
  EXPECT_EQ(with_collars_at(hole, {0, 11}), Surface::sand);
  EXPECT_EQ(with_collars_at(hole, {11, 0}), Surface::water);
  EXPECT_EQ(with_collars_at(hole, {-50, 12}, Surface::sand), Surface::sand);
}

TEST(Collars, StopShortOfWhatIsListedBeforeThem) {
  const std::vector<physics::Area> hole{{Surface::water, physics::Rectangle{{10, -50}, {50, 50}}},
                                        {Surface::sand, physics::Circle{{0, 13}, 3}},
                                        {Surface::fairway, physics::Rectangle{{-100, -10}, {0, 10}}},
                                        {Surface::green, physics::Circle{{0, 0}, 10}}};
  EXPECT_EQ(with_collars_at(hole, {-11, 0}), Surface::fringe);
  EXPECT_EQ(with_collars_at(hole, {0, 10.7}), Surface::sand);
  EXPECT_EQ(with_collars_at(hole, {10.5, 0}), Surface::water);
  EXPECT_EQ(with_collars_at(hole, {4, -10}, Surface::water), Surface::water);
}

TEST(Collars, AreLeftToAMapThatHasItsOwn) {
  const std::vector<physics::Area> map{{Surface::fringe, physics::Circle{{0, 0}, 11}},
                                       {Surface::green, physics::Circle{{100, 0}, 10}}};
  EXPECT_EQ(with_collars_at(map, {111, 0}), Surface::rough);
}

}  // namespace
}  // namespace loftwire::golf
