#include <gmock/gmock.h>

#include "base/timestamp.hpp"
#include "imported.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

using physics::units::mph;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const std::string fsx_ball = R"("BallData":{"BallSpeed_MS":35.125,"LaunchAngle_DEG":30})";

TEST(FsxSession, GivesItsShotsWithThePlayerAndTheDate) {
  const Imported file(R"({"Shots": [
  {"ID": 4, "Timestamp": "23:59:00", "Enabled": true, "ClubType": "Wdg", "ClubName": "56 \"}\"",
   "BallData": {"BallSpeed_MS": 35, "BallSpeed_MPH": 78.3, "Azimuth_DEG": -1, "LaunchAngle_DEG": 30,
                "BackSpin_RPM": 4000, "SideSpin_RPM": 3000},
   "ClubData": {"Speed_MPH": 70, "AngleOfAttack_DEG": -4.5, "Loft_DEG": 16777215, "Lie_DEG": null},
   "FlightData": {"CarryDistance_M": 85, "Path": [[0, 0], [1, 1]]}},
  {"ID": 5, "BallData": null},
  {"ID": 6, "Timestamp": "00:01:00", "Enabled": false, "ClubType": "Wood", "ClubName": "3", )" +
                      fsx_ball + R"(}
 ], "PlayerName": "Ann", "PlayerHandedness": "Left", "SessionStartDate": "2026.03.04", "SessionStartTime": "23:50:00"})");
  EXPECT_THAT(file.skipped, ElementsAre("line 7: ball speed (BallSpeed) is missing"));
  ASSERT_EQ(file.records.size(), 2);
  const golf::Shot& shot = file.records[0].shot;
  EXPECT_EQ(file.rows[0].id, "4");
  EXPECT_EQ(shot.player, "Ann");
  EXPECT_EQ(shot.hand, golf::Hand::left);
  EXPECT_EQ(shot.club, golf::Club::sw);
  EXPECT_EQ(iso_timestamp(shot.time), "2026-03-04T23:59:00.000Z");
  EXPECT_EQ(shot.strike.launch.speed_mps, 35);
  EXPECT_EQ(shot.strike.launch.hla_deg, -1);
  EXPECT_EQ(shot.strike.launch.spin_rpm, 5000);
  EXPECT_EQ(shot.strike.club_data, (golf::ClubData{.speed_mps = 70 * mph, .attack_deg = -4.5}));
  EXPECT_EQ(shot.strike.monitor_carry_m, 85);
  EXPECT_FALSE(file.records[0].excluded);
  EXPECT_TRUE(file.records[1].excluded);
  EXPECT_EQ(file.records[1].shot.club, golf::Club::w3);
  EXPECT_EQ(iso_timestamp(file.records[1].shot.time), "2026-03-05T00:01:00.000Z");
}

TEST(FsxSession, IsReadHoweverItIsSaved) {
  const std::string session = R"({"Shots":[{)" + fsx_ball + "}]}";
  std::string utf16 = "\xff\xfe";
  for (const char letter : session) utf16 += {letter, '\0'};
  const std::string long_line = R"({"Shots":[)" + std::string(2 * max_line_bytes, ' ') + "{" + fsx_ball + "}]}";
  for (const std::string& text :
       {"\xef\xbb\xbf\r\n" + session, "[" + session + "]", "// {a\n" + session, utf16, long_line}) {
    const Imported file(text);
    EXPECT_THAT(file.skipped, IsEmpty());
    ASSERT_EQ(file.rows.size(), 1);
    EXPECT_EQ(file.rows[0].strike.launch.speed_mps, 35.125);
  }
  EXPECT_EQ(Imported(session + "\n" + session).rows.size(), 2);
}

TEST(FsxSession, SkipsABrokenShotAndRefusesABrokenSession) {
  const Imported file("{\"Shots\":[\n{\"ID\":},\n{" + fsx_ball + "}]}");
  EXPECT_THAT(file.skipped, ElementsAre(HasSubstr("line 2: not valid JSON")));
  EXPECT_EQ(file.rows.size(), 1);
  EXPECT_THAT(refusal_of(R"({"Shots":[{)" + fsx_ball + "},"), HasSubstr("cut short"));
  EXPECT_THAT(refusal_of(R"({"PlayerName":,"Shots":[]})"), HasSubstr("not valid JSON"));
}

}  // namespace
}  // namespace loftwire::formats::shotfile
