#include <algorithm>
#include <cmath>

#include <gtest/gtest.h>

#include "config/balls.hpp"
#include "config/shipped.hpp"
#include "golf/swing/swing.hpp"
#include "physics/simulate.hpp"

namespace loftwire::config {
namespace {

using physics::Surface;

constexpr std::array every_bag{golf::BagPreset::tour, golf::BagPreset::average, golf::BagPreset::beginner};

golf::ClubTables tables_of(golf::BagPreset bag, const physics::Conditions& conditions = {}) {
  return {config::shipped_bag(bag), conditions};
}

// Sweeps every club of every bag from 10% to 100%, at powers that differ from club to club.
void expect_power_is_a_share_of_range(const physics::Conditions& conditions) {
  constexpr int steps = 24;
  double worst = 0;
  for (const golf::BagPreset bag : every_bag) {
    const golf::ClubTables tables = tables_of(bag, conditions);
    for (std::size_t index = 0; index < golf::club_codes.size(); ++index) {
      const auto club = static_cast<golf::Club>(index);
      const double range_m = physics::outcome_of(tables.launch_of({.club = club}), conditions).total_m;
      ASSERT_EQ(range_m, tables.range_of(club).total_m);
      for (int step = 0; step <= steps; ++step) {
        const double offset = static_cast<double>(index) / golf::club_codes.size();
        const double power = 0.1 + 0.9 * std::max(step - offset, 0.0) / steps;
        const double total_m = physics::outcome_of(tables.launch_of({club, power}), conditions).total_m;
        ASSERT_NEAR(total_m / range_m, power, 0.005) << name(bag) << ' ' << code(club);
        worst = std::max(worst, std::abs(total_m / range_m - power));
      }
    }
  }
  std::cout << "worst error: " << 100 * worst << "% of the range\n";
}

TEST(ClubTables, PowerIsAShareOfRangeOnEverySurface) {
  for (std::size_t surface = 0; surface < physics::surface_names.size(); ++surface) {
    SCOPED_TRACE(physics::surface_names.at(surface));
    expect_power_is_a_share_of_range({.surface = static_cast<Surface>(surface)});
  }
}

TEST(ClubTables, PowerIsAShareOfRangeOnSlowAndFastGreens) {
  expect_power_is_a_share_of_range({.surface = Surface::green, .stimp_ft = physics::limits::min_stimp_ft});
  expect_power_is_a_share_of_range({.surface = Surface::green, .stimp_ft = physics::limits::max_stimp_ft});
}

TEST(ClubTables, PowerIsAShareOfRangeInThinAndThickAir) {
  physics::Conditions conditions;
  conditions.air.altitude_m = 3000;
  expect_power_is_a_share_of_range(conditions);
  conditions.air.altitude_m = 0;
  conditions.air.temperature_c = -20;
  expect_power_is_a_share_of_range(conditions);
}

TEST(ClubTables, PowerIsAShareOfRangeWithOtherBalls) {
  for (const char* ball : {"range", "textbook"}) {
    SCOPED_TRACE(ball);
    expect_power_is_a_share_of_range({.surface = Surface::green, .ball = config::load_ball(ball)});
  }
}

// With this much lift a hard wedge balloons, and goes less far than a gentle one.
TEST(ClubTables, PowerIsAShareOfRangeWhereMoreSpeedGoesLessFar) {
  const physics::Conditions conditions{.surface = Surface::green, .lift_scale = 3};
  const golf::ClubTables tables = tables_of(golf::BagPreset::tour, conditions);
  EXPECT_FALSE(std::ranges::is_sorted(tables.rows_of(golf::Club::pw), {}, &golf::SpeedAndDistance::total_m));
  expect_power_is_a_share_of_range(conditions);
}

TEST(ClubTables, IgnoreWindAndTheLieOfTheLand) {
  physics::Conditions wild{.wind = {.speed_mps = 10}, .zone = {Surface::water, {{200, 0}, 50}}};
  wild.landscape = physics::landscape_of({.terrain = {.kind = physics::TerrainKind::plane}});
  EXPECT_EQ(golf::table_conditions(wild), physics::Conditions{});
  EXPECT_EQ(tables_of(golf::BagPreset::average, wild).launch_of({.power = 0.5}),
            tables_of(golf::BagPreset::average).launch_of({.power = 0.5}));
}

TEST(ClubTables, EveryFamilyOfEveryBagRunsFromLongToShort) {
  for (const golf::BagPreset bag : every_bag) {
    const golf::ClubTables tables = tables_of(bag);
    for (std::size_t index = 1; index < golf::club_codes.size(); ++index) {
      const auto club = static_cast<golf::Club>(index);
      if (club == golf::Club::h2 || club == golf::Club::i1) continue;
      EXPECT_LT(tables.range_of(club).total_m, tables.range_of(static_cast<golf::Club>(index - 1)).total_m)
          << name(bag) << ' ' << code(club);
    }
    EXPECT_EQ(tables.ranges().size(), config::shipped_bag(bag).size());
    EXPECT_TRUE(std::ranges::is_sorted(tables.ranges(), std::greater{}, &golf::ClubRange::total_m));
  }
}

TEST(ClubTables, APartSwingKeepsItsAngleAndLosesSpinWithSpeed) {
  const golf::ClubTables tables = tables_of(golf::BagPreset::tour);
  const physics::Launch full = tables.launch_of({golf::Club::sw});
  const physics::Launch half = tables.launch_of({golf::Club::sw, 0.5});
  EXPECT_EQ(full, config::shipped_bag().at(golf::Club::sw));
  EXPECT_EQ(half.vla_deg, full.vla_deg);
  EXPECT_NEAR(half.spin_rpm / full.spin_rpm, half.speed_mps / full.speed_mps, 1e-12);
}

TEST(ClubTables, ThePutterCrossesABigGreenAndTapsIn) {
  const physics::Conditions green{.surface = Surface::green};
  const golf::ClubTables tables = tables_of(golf::BagPreset::beginner, green);
  const double range_m = tables.range_of(golf::Club::pt).total_m;
  EXPECT_GT(range_m, 28);
  const physics::Launch tap = tables.launch_of({.club = golf::Club::pt, .power = golf::min_power, .shape = 1});
  EXPECT_NEAR(physics::outcome_of(tap, green).total_m, golf::min_power * range_m, 0.002);
  EXPECT_EQ(tap.axis_deg, 0);
}

TEST(ClubTables, SuggestAClubForTheDistanceAndLie) {
  const golf::ClubTables tables = tables_of(golf::BagPreset::average);
  const double seven_m = tables.range_of(golf::Club::i7).total_m;
  EXPECT_EQ(tables.club_for(seven_m - 1, {Surface::fairway}), golf::Club::i7);
  EXPECT_EQ(tables.club_for(seven_m + 1, {Surface::fairway}), golf::Club::i6);
  EXPECT_LT(tables.club_for(seven_m - 1, {Surface::rough, 0.9}), golf::Club::i7);
  EXPECT_EQ(tables.club_for(400, {Surface::tee}), golf::Club::dr);
  EXPECT_EQ(tables.club_for(400, {Surface::fairway}), golf::Club::w3);
  EXPECT_EQ(tables.club_for(400, {Surface::rough}), golf::Club::h4);
  EXPECT_EQ(tables.club_for(400, {Surface::sand}), golf::Club::i5);
  EXPECT_EQ(tables.club_for(10, {Surface::sand}), golf::Club::lw);
  EXPECT_EQ(tables.club_for(40, {Surface::green}), golf::Club::pt);
}

}  // namespace
}  // namespace loftwire::config
