#include "physics/batch/batch.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include <gtest/gtest.h>

#include "tests/physics/shots.hpp"

namespace loftwire::physics {
namespace {

/// From chips to long drives.
std::vector<Launch> golf_shots(std::size_t count) {
  std::mt19937 random(8);
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  std::vector<Launch> launches;
  while (launches.size() < count) {
    const double speed_mps = between(8, 85);
    const double loft = 1 - speed_mps / 85;
    launches.push_back({speed_mps, between(6, 14) + 25 * loft, between(-8, 8),
                        between(1800, 3500) + 130 * loft * speed_mps, between(-25, 25)});
  }
  return launches;
}

/// Hills on a map that long drives leave, with mown ground, bunkers, a pond, a wide cup and trees. It starts in a
/// bunker at (10, 10).
Conditions hilly_hole() {
  HeightGrid grid{120, 50};
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      grid.levels.push_back(static_cast<std::uint16_t>(32'000 + 20'000 * std::sin(column / 11.0) * std::cos(row / 8.0) +
                                                       2000 * std::sin((column + row) / 3.0)));
    }
  }
  LandscapePlan plan{
      .terrain = {.kind = TerrainKind::heightmap,
                  .heightmap = {.grid = std::make_shared<const HeightGrid>(grid), .pixel_m = 2, .height_m = 8}},
      .areas = {{Surface::fairway, Polygon{{{20, -18}, {150, -25}, {300, -8}, {290, 22}, {30, 15}}}},
                {Surface::green, Circle{{110, 0}, 16}},
                {Surface::water, Circle{{190, 15}, 12}}},
      .cups = {{{110, 2}, 3}},
      .bunker_depth_m = 0.5,
      .flagsticks = true};
  for (double x = 10; x < 260; x += 35) {
    plan.areas.push_back({Surface::sand, Circle{{x, x < 20 ? 10.0 : -4.0}, 6}});
    plan.trees.push_back({.at = {x + 20, -16}});
  }
  return shots::over(std::move(plan), shots::on(Surface::rough));
}

/// The share of the launches whose carry and total are within these bounds of the single path's.
double share_that_agrees(const std::vector<Launch>& launches, const Conditions& conditions, const Stance& stance = {}) {
  const std::vector<Outcome> batch = batch_outcomes(launches, conditions, stance);
  double agreeing = 0;
  for (std::size_t i = 0; i < launches.size(); ++i) {
    const Outcome single = outcome_of(launches[i], conditions, stance);
    const auto within = [&](double Outcome::*measure, double bound) {
      return std::abs(batch[i].*measure - single.*measure) <= bound;
    };
    const bool flight = within(&Outcome::carry_m, 0.05) && within(&Outcome::offline_m, 0.05) &&
                        within(&Outcome::curve_m, 0.05) && within(&Outcome::apex_m, 0.05) &&
                        within(&Outcome::hang_s, 0.01) && within(&Outcome::land_deg, 0.2) &&
                        within(&Outcome::land_speed_mps, 0.05);
    const bool run = within(&Outcome::total_m, 0.25) && within(&Outcome::roll_m, 0.25) &&
                     length(batch[i].rest - single.rest) <= 0.25;
    if (flight && run && batch[i].surface == single.surface && batch[i].holed == single.holed && !batch[i].flat_carry_m)
      ++agreeing;
  }
  return agreeing / static_cast<double>(launches.size());
}

/// Runs `check` with each instruction set that this processor has.
template <typename Check>
void with_each_instruction_set(Check check) {
  for (const std::string& name : instruction_sets()) {
    SCOPED_TRACE(name);
    ASSERT_TRUE(force_instruction_set(name));
    ASSERT_EQ(instruction_set(), name);
    check();
  }
  force_instruction_set(instruction_sets().front());
}

TEST(Batch, HasAVectorInstructionSetAndRefusesAnUnknownOne) {
#if defined(__aarch64__)
  EXPECT_EQ(instruction_set(), "NEON");
#elif defined(__x86_64__)
  if (__builtin_cpu_supports("avx2")) {
    EXPECT_EQ(instruction_set().substr(0, 3), "AVX");
  }
#endif
  EXPECT_FALSE(force_instruction_set("abacus"));
  EXPECT_TRUE(batch_outcomes({}, {}).empty());
}

TEST(Batch, AgreesWithTheSinglePath) {
  const std::vector<Launch> launches = golf_shots(1001);
  with_each_instruction_set([&] { EXPECT_GE(share_that_agrees(launches, {}), 0.999); });
}

TEST(Batch, AgreesOnEverySurfaceInWindAndThinAir) {
  const std::vector<Launch> launches = golf_shots(70);
  with_each_instruction_set([&] {
    for (std::size_t surface = 0; surface < surface_names.size(); ++surface) {
      const Conditions conditions{.air = {.altitude_m = 300.0 * static_cast<double>(surface)},
                                  .wind = {9, 50.0 * static_cast<double>(surface)},
                                  .surface = static_cast<Surface>(surface)};
      EXPECT_EQ(share_that_agrees(launches, conditions, {40, -7, 130}), 1) << surface_names.at(surface);
    }
  });
}

TEST(Batch, AgreesOverSlopesAndMappedGround) {
  const std::vector<Launch> launches = golf_shots(200);
  const std::vector<Area> areas{{Surface::water, Circle{{120, 0}, 20}}, {Surface::green, Circle{{60, 0}, 15}}};
  with_each_instruction_set([&] {
    EXPECT_GE(share_that_agrees(launches, shots::over({.terrain = shots::tilted(5, -3)})), 0.99);
    // A centimetre at an edge or on a crest can decide where a ball ends.
    EXPECT_GE(share_that_agrees(launches, shots::over({.areas = areas})), 0.98);
    EXPECT_GE(share_that_agrees(launches, shots::over({.terrain = {.kind = TerrainKind::waves}}), {12, 5, -20}), 0.95);
  });
}

TEST(Batch, AgreesAmongHillsBunkersWaterAndTrees) {
  const std::vector<Launch> launches = golf_shots(400);
  Conditions conditions = hilly_hole();
  std::set<Surface> surfaces;
  for (const Outcome& outcome : batch_outcomes(launches, conditions)) surfaces.insert(outcome.surface);
  EXPECT_EQ(surfaces, (std::set{Surface::fairway, Surface::rough, Surface::green, Surface::sand, Surface::water}));
  conditions.wind = {4, 100};
  with_each_instruction_set([&] {
    EXPECT_GE(share_that_agrees(launches, conditions), 0.99);
    EXPECT_GE(share_that_agrees(launches, conditions, {10, 10, -4}), 0.99);
  });
}

TEST(Batch, AgreesOnAHeightmapThatHasNoHeight) {
  LandscapePlan plan = hilly_hole().landscape->plan();
  plan.terrain.heightmap.height_m = 0;
  const Conditions conditions = shots::over(std::move(plan));
  EXPECT_GE(share_that_agrees(golf_shots(100), conditions), 0.99);
  EXPECT_NE(batch_outcomes({&shots::wedge, 1}, conditions).front().carry_m,
            outcome_of(shots::wedge, conditions).carry_m)
      << "it was left to the single path";
}

TEST(Batch, LeavesWhatIsUnusualToTheSinglePath) {
  const std::vector<Launch> odd{shots::putt, {40, -20, 0, 3000, 0}, {0.01, 45, 0, 0, 0}};
  const Conditions gusty{.wind = {.speed_mps = 6, .shear = 0.14, .gust_pct = 20}};
  with_each_instruction_set([&] {
    for (const Launch& launch : odd) EXPECT_EQ(batch_outcomes({&launch, 1}, {}).front(), outcome_of(launch, {}));
    EXPECT_EQ(batch_outcomes({&shots::drive, 1}, gusty).front(), outcome_of(shots::drive, gusty));
  });
}

TEST(Batch, EveryAcceptedLaunchEndsNearItsSingleFlight) {
  std::mt19937 random(9);
  const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
  std::vector<Launch> launches;
  while (launches.size() < 300) {
    launches.push_back({between(0.01, limits::max_speed_mps), between(limits::min_vla_deg, limits::max_vla_deg),
                        between(-90, 90), between(0, limits::max_spin_rpm), between(-180, 180)});
  }
  with_each_instruction_set([&] {
    for (const Conditions& conditions : {Conditions{}, Conditions{.wind = {30, 10}}, shots::vacuum(), hilly_hole()}) {
      const std::vector<Outcome> batch = batch_outcomes(launches, conditions);
      for (std::size_t i = 0; i < launches.size(); ++i) {
        EXPECT_NEAR(batch[i].carry_m, outcome_of(launches[i], conditions).carry_m, 0.5) << i;
        EXPECT_TRUE(std::isfinite(batch[i].total_m + batch[i].apex_m + batch[i].land_deg)) << i;
      }
    }
  });
}

TEST(Batch, GivesALaunchTheSameBitsInAnyCompany) {
  const std::vector<Launch> launches = golf_shots(300);
  with_each_instruction_set([&] {
    for (const Conditions& conditions : {Conditions{}, hilly_hole()}) {
      const std::vector<Outcome> together = batch_outcomes(launches, conditions);
      std::vector<Outcome> backwards = batch_outcomes(std::vector(launches.rbegin(), launches.rend()), conditions);
      std::reverse(backwards.begin(), backwards.end());
      EXPECT_EQ(backwards, together);
      for (std::size_t i = 0; i < launches.size(); i += 7)
        EXPECT_EQ(batch_outcomes({&launches[i], 1}, conditions).front(), together[i]) << i;
    }
  });
}

TEST(SinglePath, CarriesWithinTwoCentimetresOfTheConvergedFlight) {
  for (const Launch& launch : golf_shots(200)) {
    for (const Conditions& conditions : {Conditions{}, Conditions{.wind = {9, 20}}}) {
      EXPECT_NEAR(outcome_of(launch, conditions).carry_m, outcome_of(launch, conditions, {}, shots::rk4(0.02)).carry_m,
                  0.02);
    }
  }
}

}  // namespace
}  // namespace loftwire::physics
