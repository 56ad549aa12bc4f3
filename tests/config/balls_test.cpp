#include "config/balls.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "config/load.hpp"
#include "formats/json/ball_profile.hpp"
#include "physics/air/aerodynamics.hpp"
#include "physics/simulate.hpp"
#include "physics/units.hpp"
#include "tests/support/process.hpp"
#include "tests/support/refusal.hpp"

namespace loftwire::config {
namespace {

using physics::Surface;
using physics::units::mph;
using testing::AllOf;
using testing::Ge;
using testing::HasSubstr;
using testing::Le;

constexpr physics::Launch tour_drive{167 * mph, 10.9, 0, 2686, 0};

TEST(ShippedBalls, StayPhysicalAtEverySpeedAndSpin) {
  for (const char* name : {"premium", "range"}) {
    const physics::Aerodynamics air({.ball = load_ball(name)});
    for (int speed = 1; speed <= 157; speed += 2) {
      for (int spin = 0; spin <= 2100; spin += 25) {
        const physics::AeroPoint point = air.at(speed, spin);
        ASSERT_THAT(point.drag, AllOf(Ge(0.15), Le(0.75))) << name << speed << " m/s " << spin;
        ASSERT_THAT(point.lift, AllOf(Ge(std::min(0.8 * point.spin_ratio, 0.2) - 0.01), Le(0.6)))
            << speed << " " << spin;
      }
      EXPECT_EQ(air.at(speed, 0).lift, 0);
    }
  }
}

TEST(ShippedBalls, TextbookFollowsItsFormula) {
  const physics::AeroCoefficients ball = load_ball("textbook")->aerodynamics;
  for (int percent = 0; percent <= 80; ++percent) {
    const double ratio = percent / 100.0;
    EXPECT_NEAR(coefficients(ball, 1e5, ratio).drag, 0.23, 1e-12);
    EXPECT_NEAR(coefficients(ball, 1e5, ratio).lift, -0.05 + std::sqrt(0.0025 + 0.36 * ratio), 0.005);
  }
}

TEST(ShippedBalls, ARangeBallCarriesADriveAboutATenthShorter) {
  const double share = physics::outcome_of(tour_drive, {.ball = load_ball("range")}).carry_m /
                       physics::outcome_of(tour_drive, {}).carry_m;
  EXPECT_NEAR(share, 0.9, 0.015);
}

TEST(ShippedSurfaces, ShortenADriveInOrder) {
  double longer_m = 1e9;
  for (const Surface surface :
       {Surface::firm, Surface::fairway, Surface::fairway_soft, Surface::rough, Surface::sand}) {
    const double total_m = physics::outcome_of(tour_drive, {.surface = surface}).total_m;
    EXPECT_LT(total_m, longer_m - 2) << name(surface);
    longer_m = total_m;
  }
}

TEST(ShippedSurfaces, AGreenSpinsAWedgeBackButLetsAChipRun) {
  EXPECT_THAT(physics::outcome_of({95 * mph, 27, 0, 10'500, 0}, {.surface = Surface::green}).roll_m,
              AllOf(Ge(-10), Le(-1)));
  EXPECT_GT(physics::outcome_of({20 * mph, 20, 0, 2000, 0}, {.surface = Surface::green}).roll_m, 5);
}

TEST(BallProfile, ReadsBackWhatWasWritten) {
  for (const Ball& ball : shipped_balls()) {
    EXPECT_EQ(formats::read_ball_profile(formats::ball_profile_text(*ball)), *ball);
  }
}

TEST(BallProfile, OfVersion1GivesTheTotalsThatItWasFittedTo) {
  Json file = parse_json(formats::ball_profile_text(*physics::default_ball()));
  file.merge_patch(parse_json(R"({"version": 1, "turf": {"restitution": 0.844059, "crater": 1.00477,
    "friction": 0.96946, "rolling_resistance": 0.980137, "drag": 1.02967, "grass_depth": 0.862523}})"));
  const auto ball = std::make_shared<const physics::BallProfile>(formats::read_ball_profile(file.dump()));
  EXPECT_NEAR(physics::outcome_of({160 * mph, 11, 0, 2600}, {.ball = ball}).roll_m, 22.9356, 0.01);
  EXPECT_EQ(formats::read_ball_profile(formats::ball_profile_text(*ball)), *ball);
}

TEST(BallProfile, IsFoundBesideTheSettingsFileThatNamesIt) {
  const test::TempDir folder;
  folder.write("mine.json", formats::ball_profile_text(*load_ball("textbook")));
  EXPECT_EQ(load_settings({folder.write("s.json", R"({"ball.profile":"mine.json"})")}).conditions.ball->name,
            "textbook");
  EXPECT_EQ(load_settings({folder.write("s.json", R"({"ball.profile":"range"})")}).conditions.ball, load_ball("range"));
}

TEST(BallProfile, IsRefusedWithTheCause) {
  const auto refusal = [](const char* patch) {
    Json file = parse_json(formats::ball_profile_text(*physics::default_ball()));
    file.merge_patch(parse_json(patch));
    return test::refusal_of([&] { formats::read_ball_profile(file.dump()); });
  };
  EXPECT_THAT(refusal(R"({"version":3,"dimples":336})"), HasSubstr("version 3"));
  EXPECT_THAT(refusal(R"({"mass_kg":null})"), HasSubstr("mass_kg is missing"));
  EXPECT_THAT(refusal(R"({"radius_m":0.2})"), HasSubstr("too little"));
  EXPECT_THAT(refusal(R"({"inflated":true})"), HasSubstr("an inflated ball needs"));
  EXPECT_THAT(refusal(R"({"mass_kg":45.9})"), HasSubstr("mass_kg takes"));
  EXPECT_THAT(refusal(R"({"aerodynamics":{"drag":[[],[],[],[]]}})"),
              HasSubstr("aerodynamics.drag[0] takes a list of 5"));
  EXPECT_THAT(test::refusal_of([] { load_ball("premum"); }),
              HasSubstr("one of premium, range, textbook, football, or a file"));
}

}  // namespace
}  // namespace loftwire::config
