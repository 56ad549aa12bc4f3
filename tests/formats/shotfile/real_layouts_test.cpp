#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/timestamp.hpp"
#include "imported.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

using golf::Club;
using physics::units::kmh;
using physics::units::mph;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::optional<Club>> clubs_in(const Imported& file) {
  std::vector<std::optional<Club>> clubs;
  clubs.reserve(file.records.size());
  for (const golf::Record& record : file.records) clubs.push_back(record.shot.club);
  return clubs;
}

std::string time_in(const Imported& file) { return iso_timestamp(file.records.at(0).shot.time); }

TEST(RealLayout, IsReadByTranslatedHeadings) {
  const Imported file(
      "Datum;Schlägerart;Ballgeschwindigkeit;Abflugwinkel;Drehrate;Drehratentyp\n"
      ";;[km/h];[Grad];[1/m.];\n4/3/26;Eisen 8;160,5;20;7000;Berechnet\n4/3/26;Holz 5;200;14;4000;Gemessen");
  ASSERT_THAT(clubs_in(file), ElementsAre(Club::i8, Club::w5));
  EXPECT_EQ(time_in(file), "2026-03-04T00:00:00.000Z");
  EXPECT_EQ(file.rows[0].strike.launch, (physics::Launch{160.5 * kmh, 20, 0, 7000, 0}));
  EXPECT_TRUE(file.rows[0].strike.spin_estimated);
  EXPECT_FALSE(file.rows[1].strike.spin_estimated);
}

TEST(RealLayout, MayMarkTopspinAndGiveZerosForAClubThatWasNotSeen) {
  const Imported file("speed_mph,vla_deg,Spin Rate,Spin Axis,Club Path,Attack Angle\n95,3,T1200,L50,L0.0,0.0");
  EXPECT_EQ(file.rows.at(0).strike.launch, (physics::Launch{95 * mph, 3, 0, 1200, -130}));
  EXPECT_TRUE(file.rows.at(0).strike.club_data.empty());
}

TEST(RealLayout, TakesTheOrderOfDatesFromTheFilesName) {
  const std::string name = "DrivingRange-2026-03-04-101500-0000.csv";
  const std::string text = "Date,speed_mph,vla_deg\n04/03/2026 10:02,90,20";
  const auto day = [&](const ReadOptions& options) { return time_in(Imported(text, options)).substr(0, 10); };
  EXPECT_EQ(day({.file_name = name}), "2026-03-04");
  EXPECT_EQ(day({.file_name = "2026-04-03/range_20260305.csv"}), "2026-03-04");
  EXPECT_EQ(day({.file_name = "DrivingRange-2026-04-03.csv"}), "2026-04-03");
  EXPECT_EQ(day({.date_order = DateOrder::mdy, .file_name = name}), "2026-04-03");
  EXPECT_THAT(Imported(text, {.file_name = "2026-09-09.csv"}).notes, Contains(HasSubstr("if that is wrong")));
}

TEST(RealLayout, HasItsClubSpeedCheckedAgainstTheBalls) {
  const auto speed = [](const std::string& rows) {
    return Imported("speed_mph,vla_deg,Club Speed,Smash\n" + rows).rows.back().strike.club_data.speed_mps;
  };
  EXPECT_EQ(speed("112,18,84,"), 84 * mph);
  EXPECT_EQ(speed("50,18,84,"), 84 * mph);
  EXPECT_EQ(speed("112,18,37.5,"), 37.5);
  EXPECT_EQ(speed("112,18,135,1.33"), 135 * kmh);
  EXPECT_EQ(speed("112,18,8,"), std::nullopt);
  std::string unseen;
  for (int each = 0; each < 100; ++each) unseen += "112,18,0.0,0.0\n";
  EXPECT_EQ(speed(unseen + "112,18,37.5,1.3"), 37.5);
}

TEST(RealLayout, KeepsOneZeroAmongMeasuredClubData) {
  const Imported file("speed_mph,vla_deg,Club Path,Attack Angle\n90,20,0.0,-3");
  EXPECT_EQ(file.rows.at(0).strike.club_data, (golf::ClubData{.attack_deg = -3, .path_deg = 0}));
}

TEST(RealLayout, OfGarminIsKnownByItsShapeInAnyLanguage) {
  std::string header = "Дата";
  for (int each = 0; each < 31; ++each) header += ",Слово";
  const Imported file(
      header +
      "\n,,,,,[км/ч],[град],[град],[град],[град],[км/ч],,[град],[град],[об/мин],[об/мин],[об/мин],,[град],"
      "[м],[м],[град],[м],[м],[град],[м],,,[g/L],[deg C],[kPa],[%]\n"
      "4/3/26 10:02,Аня,,Ping,7i,128,-2,1,-1,-2,170,1.33,18,-1,5978,523,6000,,-5,22,135,-3,-7,138,-3,-7,,,"
      "1.2,15,101,60");
  ASSERT_THAT(clubs_in(file), ElementsAre(Club::i7));
  EXPECT_EQ(time_in(file), "2026-03-04T10:02:00.000Z");
  EXPECT_EQ(file.rows[0].player, "Аня");
  EXPECT_EQ(file.rows[0].strike.launch.speed_mps, 170 * kmh);
  EXPECT_EQ(file.rows[0].weather.pressure_hpa, 1010);
  EXPECT_THAT(file.notes, Contains(HasSubstr("Garmin's order")));
}

TEST(RealLayout, HasItsTimeReadInCompactAndForeignSpellings) {
  for (const char* date :
       {"20260314T202300", "20260314202300", "20260314 20:23", "14.3.2026 20.23.00", "14. März 2026 20:23",
        "14 mrt 2026 20:23", "14/3/26 8:23 p.\u00a0m.", "2026. 3. 14. 오후 8:23:00"}) {
    EXPECT_EQ(time_in(Imported(fmt::format("speed_mph|vla_deg|Date\n90|20|{}", date))), "2026-03-14T20:23:00.000Z")
        << date;
  }
}

TEST(RealLayout, WithNoLaunchAngleOrNoSpeedIsToldSo) {
  EXPECT_THAT(refusal_of("Club,Ball Speed\n7i,110"), HasSubstr("but no launch angle"));
  EXPECT_THAT(refusal_of("Club,Launch Angle\n7i,18"), HasSubstr("but no ball speed"));
}

TEST(RealLayout, HasAnAccountantsMinusReadAndJunkReported) {
  const Imported file("speed_mph,vla_deg,hla_deg,Attack Angle\n90,20,(1.5°),3-");
  EXPECT_EQ(file.rows.at(0).strike.launch.hla_deg, -1.5);
  EXPECT_EQ(file.rows.at(0).strike.club_data.attack_deg, -3);
  EXPECT_THAT(Imported("speed_mph,vla_deg,Club Path Angle\n90,20,4 or 5").notes,
              ElementsAre(HasSubstr(R"(Club Path Angle "4 or 5" on line 2)")));
}

/// Small made-up files in the layouts of real exports.
const std::string cases_folder = LOFTWIRE_SOURCE_DIR "/tests/data/shot-files/";

std::string sample_bytes(const std::string& name) {
  std::ostringstream text;
  text << std::ifstream(cases_folder + name, std::ios::binary).rdbuf();
  return text.str();
}

Imported sample_file(const std::string& name) {
  Imported file(sample_bytes(name), {.file_name = name});
  EXPECT_THAT(file.skipped, IsEmpty()) << name;
  return file;
}

TEST(SampleFile, GivesItsClubs) {
  EXPECT_THAT(clubs_in(sample_file("club-names.csv")), ElementsAre(Club::sw, Club::lw, Club::sw, Club::h7, Club::i7));
  EXPECT_THAT(clubs_in(sample_file("nbsp-club.csv")), ElementsAre(Club::i7));
  EXPECT_THAT(clubs_in(sample_file("shots.xlsx")), ElementsAre(Club::i7));
  const Imported session = sample_file("fsx-session.json");
  EXPECT_THAT(clubs_in(session), ElementsAre(Club::sw));
  EXPECT_NEAR(session.rows.at(0).strike.launch.speed_mps / mph, 78.3, 0.05);
}

TEST(SampleFile, MarksSpinThatTheMonitorEstimated) {
  for (const char* name : {"DrivingRange-2026-03-04-101500-0000.csv", "garmin-de.csv"}) {
    const Imported file = sample_file(name);
    EXPECT_TRUE(file.records.at(0).shot.strike.spin_estimated) << name;
    EXPECT_NEAR(file.rows.at(0).strike.launch.spin_rpm, 6000, 1) << name;
    EXPECT_FALSE(file.records.at(1).shot.strike.spin_estimated) << name;
  }
}

TEST(SampleFile, OfGarminIsReadInGermanDutchAndSpanish) {
  EXPECT_THAT(clubs_in(sample_file("garmin-de.csv")), ElementsAre(Club::i7, Club::w3));
  for (const char* name : {"garmin-nl.csv", "garmin-es.csv"}) {
    const Imported file = sample_file(name);
    ASSERT_THAT(clubs_in(file), ElementsAre(Club::dr)) << name;
    const golf::Strike& strike = file.records[0].shot.strike;
    EXPECT_EQ(time_in(file), "2026-03-14T10:02:11.000Z") << name;
    EXPECT_EQ(strike.launch.speed_mps, 225 * kmh) << name;
    EXPECT_NEAR(strike.launch.axis_deg, -5, 0.05) << name;
    EXPECT_EQ(strike.club_data, (golf::ClubData{155 * kmh, 1, -1, {}, {}, 1})) << name;
    EXPECT_EQ(strike.monitor_carry_m, 203) << name;
  }
}

TEST(SampleFile, OfToptracerHasItsUnitFromTheFlatCarry) {
  const Imported file = sample_file("toptracer-log.csv");
  ASSERT_EQ(file.rows.size(), 2);
  EXPECT_EQ(file.rows[0].strike.launch.speed_mps, 63);
  EXPECT_EQ(file.rows[0].reference.carry_m, 198);
}

TEST(SampleFile, OfSquareHasClubSpeedInItsOwnUnitZerosAndTopspin) {
  const Imported file = sample_file("square.csv");
  ASSERT_EQ(file.rows.size(), 3);
  EXPECT_EQ(time_in(file), "2026-03-14T09:30:00.000Z");
  EXPECT_EQ(file.rows[0].strike.club_data.speed_mps, 37.5);
  EXPECT_TRUE(file.rows[1].strike.club_data.empty());
  EXPECT_NEAR(file.rows[2].strike.launch.spin_rpm, 1500, 1);
  EXPECT_NEAR(file.rows[2].strike.launch.axis_deg, -120, 0.1);
}

TEST(SampleFile, GivesItsDateItsMinusOrItsMissingColumn) {
  EXPECT_EQ(time_in(sample_file("DrivingRange-2026-03-04-101500-0000.csv")), "2026-03-04T10:02:11.000Z");
  EXPECT_EQ(time_in(sample_file("compact-date.csv")), "2026-03-14T20:23:00.000Z");
  EXPECT_THAT(refusal_of(sample_bytes("trackman-no-launch-angle.csv")), HasSubstr("but no launch angle"));
  const Imported file = sample_file("accounting-minus.csv");
  EXPECT_EQ(file.rows.at(0).strike.club_data.attack_deg, -4.5);
  EXPECT_EQ(file.rows.at(1).strike.club_data.attack_deg, -4.5);
}

}  // namespace
}  // namespace loftwire::formats::shotfile
