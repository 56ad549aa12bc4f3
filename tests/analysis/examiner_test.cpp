#include "analysis/diagnosis/examiner.hpp"

#include <gmock/gmock.h>

#include "tests/physics/shots.hpp"

namespace loftwire::analysis {
namespace {

using physics::units::mph;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// One device, whose shots differ a little and come 20 s apart.
class Examined : public testing::Test {
 protected:
  golf::Strike drive() const {
    return {{(140 + static_cast<double>(id % 7)) * mph, 12, id % 2 == 0 ? 1.0 : -1.0, 2800, 3}};
  }
  static golf::Strike putt() { return {{5 * mph, 1, 0.5}}; }

  std::vector<Suspect> hit(const golf::Strike& strike, golf::Club club = golf::Club::dr, double after_s = 20) {
    ++id;
    return examiner.examine({.id = id, .club = club, .strike = strike}, std::to_string(id), now_s += after_s, applied);
  }

  std::vector<std::string> codes() const {
    std::vector<std::string> all;
    for (const Finding& finding : examiner.findings(applied)) all.push_back(finding.code);
    return all;
  }
  std::vector<std::string> unseen() const {
    std::vector<std::string> all;
    for (const Finding& finding : examiner.unseen(applied, false)) all.push_back(finding.code);
    return all;
  }
  golf::Corrections suggestion() const { return examiner.findings(applied).at(0).suggestion.value(); }

  /// As it is read when it was sent in another unit than mph.
  static golf::Strike sent_in(golf::SpeedUnit unit, golf::Strike strike) {
    strike.launch.speed_mps *= mph / golf::size_of(unit);
    return strike;
  }

  Examiner examiner;
  golf::Corrections applied;
  golf::ShotId id = 0;
  double now_s = 0;
};

TEST_F(Examined, GoodShotsAndPuttsRaiseNothing) {
  for (int i = 0; i < 30; ++i) {
    golf::Strike strike = drive();
    strike.monitor_carry_m = 205;
    strike.club_data.speed_mps = 98 * mph;
    EXPECT_THAT(hit(strike), IsEmpty());
  }
  for (int i = 0; i < 3; ++i) EXPECT_THAT(hit(putt(), golf::Club::pt, 2), IsEmpty());
  EXPECT_THAT(hit(drive(), golf::Club::dr, 2), IsEmpty());
  EXPECT_THAT(codes(), IsEmpty());
}

TEST_F(Examined, AWrongUnitShowsAgainstTheMonitorsCarryOrClubSpeed) {
  for (const golf::SpeedUnit unit : {golf::SpeedUnit::kmh, golf::SpeedUnit::mps}) {
    for (const bool by_carry : {true, false}) {
      examiner = {};
      for (int i = 0; i < 2; ++i) {
        EXPECT_THAT(codes(), testing::Not(testing::Contains("speed_unit")));
        golf::Strike strike = sent_in(unit, drive());
        (by_carry ? strike.monitor_carry_m : strike.club_data.speed_mps) = by_carry ? 205 : 98 * mph;
        EXPECT_THAT(hit(strike).at(0).reason, HasSubstr(unit == golf::SpeedUnit::kmh ? "km/h" : "m/s"));
      }
      EXPECT_THAT(codes(), ElementsAre("speed_unit"));
      EXPECT_EQ(suggestion().speed_unit, unit);
    }
  }
}

TEST_F(Examined, AWrongUnitShowsInLaunchAndSpinWhateverClubIsSelected) {
  for (const golf::SpeedUnit unit : {golf::SpeedUnit::kmh, golf::SpeedUnit::mps}) {
    for (const physics::Launch& launch : {drive().launch, {50, 19, 0, 6500}, {40, 28, 0, 9000}}) {
      examiner = {};
      for (int i = 0; i < 10; ++i)
        hit(sent_in(unit, {{launch.speed_mps + i * 0.1, launch.vla_deg, 0, launch.spin_rpm}}));
      ASSERT_THAT(codes(), ElementsAre("speed_unit")) << launch.speed_mps;
      EXPECT_EQ(examiner.findings(applied).at(0).level, Finding::Level::problem);
      EXPECT_EQ(suggestion().speed_unit, unit);
    }
  }
}

TEST_F(Examined, WithNoSpinAWrongUnitIsOnlyAHintAndTrustSilencesIt) {
  for (int i = 0; i < 10; ++i) hit({{(48 + 0.4 * i) * mph, 19, 0, 4000}, true});
  EXPECT_EQ(examiner.findings(applied).at(0).level, Finding::Level::hint);
  EXPECT_THAT(unseen(), ElementsAre("speed_unit_unconfirmed", "spin_not_measured"));
  applied.trust_speed = true;
  EXPECT_THAT(codes(), IsEmpty());
  EXPECT_THAT(unseen(), ElementsAre("spin_not_measured"));
}

TEST_F(Examined, IsWellOnlyOnEvidence) {
  EXPECT_THAT(unseen(), ElementsAre("no_shot_yet"));
  hit(drive());
  EXPECT_THAT(unseen(), ElementsAre("few_full_shots"));
  for (int i = 0; i < 3; ++i) hit(drive());
  EXPECT_THAT(unseen(), IsEmpty());
  hit({{140 * mph, 12}});
  EXPECT_THAT(codes(), ElementsAre("suspect_shot"));
}

TEST_F(Examined, MendingOneProblemLeavesTheOther) {
  for (int i = 0; i < 4; ++i) hit(sent_in(golf::SpeedUnit::kmh, {{(140 + i) * mph, 12}}));
  ASSERT_THAT(codes(), ElementsAre("speed_unit", "no_spin"));
  const golf::Corrections mended = suggestion();
  examiner.follow_corrections(std::exchange(applied, mended), mended);
  EXPECT_THAT(codes(), ElementsAre("no_spin"));
}

TEST_F(Examined, ALaunchAngleThatLostItsDecimalPlaceIsMarkedButAThinShotIsNot) {
  for (int i = 0; i < 10; ++i) hit({{(108 + 0.5 * i) * mph, 18, 0, 6000}});
  EXPECT_THAT(hit({{104 * mph, 2, 0, 3000}}), IsEmpty());
  EXPECT_THAT(hit({{111 * mph, 1.8, 0, 6100}}).at(0).reason, HasSubstr("decimal place"));
  EXPECT_THAT(codes(), ElementsAre("lost_decimal"));
}

TEST_F(Examined, KicksAreNotTakenForSlowDrives) {
  for (int i = 0; i < 6; ++i) {
    golf::Shot kick{.id = ++id, .club = golf::Club::dr, .strike = {{(60 + i) * mph, 14}}};
    kick.conditions.ball = physics::shots::inflated_ball();
    EXPECT_THAT(examiner.examine(kick, std::to_string(id), now_s += 20, applied), IsEmpty());
  }
  EXPECT_THAT(codes(), IsEmpty());
}

TEST_F(Examined, SpeedsThatAreRefusedShowKilometresAndAStaleCorrection) {
  examiner.note_refusal(150, applied);
  examiner.note_refusal(9999, applied);
  examiner.note_refusal(262, applied);
  EXPECT_THAT(codes(), IsEmpty());
  examiner.note_refusal(270, applied);
  EXPECT_EQ(suggestion().speed_unit, golf::SpeedUnit::kmh);

  examiner = {};
  applied.speed_unit = golf::SpeedUnit::mps;
  for (int i = 0; i < 2; ++i) examiner.note_refusal(150, applied);
  EXPECT_EQ(suggestion().speed_unit, golf::SpeedUnit::mph);
  EXPECT_THAT(examiner.findings(applied).at(0).text, HasSubstr("Remove the correction"));
}

TEST_F(Examined, FullShotsWithNoSpin) {
  for (int i = 0; i < 2; ++i) {
    golf::Strike strike = drive();
    strike.launch.spin_rpm = 0;
    EXPECT_THAT(hit(strike).at(0).reason, HasSubstr("no spin"));
  }
  EXPECT_THAT(codes(), ElementsAre("no_spin"));
  EXPECT_TRUE(suggestion().estimate_zero_spin);
}

TEST_F(Examined, AnImpossibleSmashFactor) {
  golf::Strike misread{{193 * mph, 30, 0, 3000}};
  misread.club_data.speed_mps = 18 * mph;
  EXPECT_THAT(hit(misread).at(0).reason, HasSubstr("No club"));
  EXPECT_THAT(codes(), ElementsAre("smash_factor"));
  EXPECT_EQ(std::get<double>(examiner.findings(applied).at(0).values.at("club_speed_mps")), 18 * mph);
}

TEST_F(Examined, TheSameNumbersUnderANewShotNumber) {
  const golf::Strike strike = drive();
  hit(strike);
  EXPECT_THAT(examiner.examine({.id = 9, .strike = strike}, "1", 30, applied), IsEmpty()) << "the number is not new";
  EXPECT_THAT(hit(strike).at(0).reason, HasSubstr("same numbers"));
  EXPECT_THAT(codes(), ElementsAre("repeated_shot"));
}

TEST_F(Examined, AGhostRollJustBeforeARealShot) {
  hit(putt());
  EXPECT_THAT(hit(drive()), IsEmpty()) << "it came too long after";
  hit(putt());
  EXPECT_EQ(hit(drive(), golf::Club::dr, 1.5).at(0).shot, 3);
  EXPECT_THAT(codes(), ElementsAre("ghost_shot"));
  EXPECT_NEAR(suggestion().min_speed_mps / mph, 6.5, 1);
}

TEST_F(Examined, ASteadyAimBias) {
  applied.aim_offset_deg = 1;
  for (int i = 0; i < 12; ++i) {
    EXPECT_THAT(codes(), IsEmpty());
    golf::Strike strike = drive();
    strike.launch.hla_deg += 4;
    hit(strike);
  }
  EXPECT_THAT(codes(), ElementsAre("aim_bias"));
  EXPECT_EQ(suggestion().aim_offset_deg, -3);
}

TEST_F(Examined, ThePutterStillSelectedOrNot) {
  hit(drive(), golf::Club::pt);
  EXPECT_THAT(codes(), ElementsAre("putter_still_selected"));
  hit(putt());
  hit(putt());
  EXPECT_THAT(codes(), ElementsAre("putter_not_selected"));
}

}  // namespace
}  // namespace loftwire::analysis
