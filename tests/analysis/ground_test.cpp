#include <algorithm>

#include <gtest/gtest.h>

#include "analysis/answers/putt_read.hpp"
#include "analysis/answers/putting_pace.hpp"
#include "analysis/fit/ground_fit.hpp"
#include "golf/bay.hpp"
#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

using physics::Firmness;
using physics::Launch;
using physics::Surface;

constexpr auto landing_shots =
    std::to_array<Launch>({{72, 11, 0, 2600}, {62.6, 7, 0, 2000}, {46, 18, 0, 6000}, {14, 32, 0, 4200}});

double highest_hop_m(const Launch& launch, Surface surface) {
  const physics::Trajectory flight = physics::simulate(launch, {.surface = surface});
  double highest_m = 0;
  for (int step = 0; step < 300; ++step)
    highest_m = std::max(highest_m, flight.at(flight.outcome().hang_s + step / 200.0).pos.y);
  return highest_m;
}

TEST(ShippedGround, AgreesWithAllThatItWasFittedTo) {
  for (const auto& [surface, checks] : check_ground(physics::default_ball())) {
    // The film is of a tee. The fairway is held to its hop, and leaves faster so as to run TrackMan's totals.
    for (const GroundCheck& check : checks) {
      if (surface == "fairway" && check.what.ends_with("forward, m/s")) continue;
      EXPECT_NEAR(check.got, check.wanted, check.tolerance) << surface << ", " << check.what;
    }
  }
}

TEST(ShippedGround, HopsFallFromFirmToSand) {
  for (const Launch& launch : landing_shots) {
    double higher_m = 100;
    for (const Surface surface : {Surface::firm, Surface::fairway_soft, Surface::rough, Surface::deep_rough}) {
      EXPECT_LT(highest_hop_m(launch, surface), higher_m) << name(surface) << " at " << launch.speed_mps;
      higher_m = highest_hop_m(launch, surface);
    }
    EXPECT_LE(highest_hop_m(launch, Surface::sand), higher_m);
  }
}

TEST(ShippedGround, RunsFartherTheFirmerItIs) {
  for (const Surface surface : {Surface::fairway, Surface::green}) {
    for (const Launch& launch : landing_shots) {
      const auto run_m = [&](Firmness firmness) {
        return physics::outcome_of(launch, {.surface = surface, .firmness = firmness}).roll_m;
      };
      EXPECT_LT(run_m(Firmness::soft), 0.95 * run_m(Firmness::normal)) << name(surface) << " at " << launch.speed_mps;
      EXPECT_GT(run_m(Firmness::firm), 1.05 * run_m(Firmness::normal)) << name(surface) << " at " << launch.speed_mps;
    }
  }
}

TEST(ShippedGround, FirmnessLeavesTheSpeedOfGreensAlone) {
  const double normal_m = level_putt_m(2, {.putt_launch = physics::PuttLaunch::roll});
  for (const Firmness firmness : {Firmness::soft, Firmness::firm})
    EXPECT_NEAR(level_putt_m(2, {.putt_launch = physics::PuttLaunch::roll, .firmness = firmness}), normal_m, 1e-6);
}

TEST(ShippedGround, AWorseTopGoesNoFartherInRough) {
  const physics::Conditions rough{.surface = Surface::rough};
  const auto total_m = [&](const Launch& launch) {
    return physics::outcome_of(golf::struck_from({Surface::rough}, launch), rough).total_m;
  };
  EXPECT_LT(total_m({40.2, -8, 0, 2000}), total_m({49.2, 1, 0, 2000}));
  EXPECT_LT(physics::outcome_of({40.2, -8, 0, 2000}, rough).total_m,
            physics::outcome_of({49.2, 1, 0, 2000}, rough).total_m);
}

TEST(PuttLaunch, RollsAPuttWithALittleLoftAndSpinButNoChip) {
  const physics::Conditions skid{.surface = Surface::green};
  const physics::Conditions roll{.surface = Surface::green, .putt_launch = physics::PuttLaunch::roll};
  const double clean_m = physics::outcome_of({2.5}, roll).total_m;
  EXPECT_NEAR(physics::outcome_of({2.5, 2, 0, 60}, roll).total_m, clean_m, 0.05 * clean_m);
  EXPECT_EQ(physics::outcome_of({7, 11, 0, 1000}, roll), physics::outcome_of({7, 11, 0, 1000}, skid));
}

void expect_the_read_to_hole(golf::BaySetup setup) {
  const PuttRead read = read_putt(setup);
  setup.club = golf::Club::pt;
  EXPECT_TRUE(outcome_of(golf::make_shot("1", setup, {read.launch}, 1, {})).holed)
      << setup.target_m << " m, " << setup.practice_green.rise_pct << "% up, " << setup.practice_green.break_pct
      << "% right";
  if (setup.practice_green.break_pct != 0) {
    EXPECT_LT(read.launch.hla_deg * setup.practice_green.break_pct, 0);
  }
}

TEST(PuttRead, HolesOnThePracticeGreenAtEverySlope) {
  for (const double target_m : {0.9, 4.0, 12.0}) {
    for (const double rise_pct : {-4, 0, 4}) {
      for (const double break_pct : {-4, 0, 2})
        expect_the_read_to_hole({.target_m = target_m,
                                 .aim_deg = 20,
                                 .conditions = {.stimp_ft = 12},
                                 .practice_green = {rise_pct, break_pct}});
    }
  }
}

TEST(PuttingPace, MakesTheMiddlePuttRunTheDistance) {
  std::vector<golf::Shot> putts;
  for (const double speed_mps : {1.7, 1.9, 4.0}) putts.push_back({.strike = {{speed_mps}}});
  const PaceMatch match = match_pace(putts, 3);
  EXPECT_NEAR(match.ran_m, 1.8, 0.1);
  EXPECT_NEAR(level_putt_m(1.9 * match.factor, {}), 3, 0.001);
}

}  // namespace
}  // namespace loftwire::analysis
