#include <algorithm>
#include <cmath>
#include <filesystem>
#include <fstream>
#include <iostream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "base/timestamp.hpp"
#include "imported.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

using physics::units::kmh;
using physics::units::mph;
using physics::units::yard;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

TEST(VendorFile, GivesTheSameLaunchInEveryStyle) {
  for (const char* text : {
           "Ball Speed,Launch Angle,Launch Direction,Backspin,Sidespin,Spin Axis\n"
           "[km/h],[deg],[deg],[rpm],[rpm],[deg]\n180,15,-2,4000,3000,-36.87",
           "Ball (m/s);Launch V (\xb0);Launch H (\xb0);Spin (rpm);Spin Axis (\xb0)\n50;15;2,0 L;5000;36,87 L",
           "BALL SPEED,LAUNCH,SIDE,BACK,SIDE\nKPH,DEG,DEG,RPM,RPM\n180,15,-2,4000,-3000",
           "Ball Speed,VLA,HLA,Back Spin,Spin Axis,Total Spin\n50 m/s,15°,2.0° L,4000,L36.87,16777215.0",
           "Ball Speed(km/h),Launch Angle,Push/Pull (deg L-/R+),Back Spin,Side Spin,Spin Axis\n180,15,L 2,4000,L "
           "3000,--",
       }) {
    const Imported file(text);
    ASSERT_EQ(file.rows.size(), 1) << text;
    const physics::Launch& launch = file.rows[0].strike.launch;
    EXPECT_NEAR(launch.speed_mps, 50, 1e-9) << text;
    EXPECT_EQ(launch.hla_deg, -2) << text;
    EXPECT_NEAR(launch.spin_rpm, 5000, 0.1) << text;
    EXPECT_NEAR(launch.axis_deg, -36.87, 0.01) << text;
  }
}

TEST(VendorFile, TakesTitlesAndClubRowsAndSkipsAverages) {
  const std::string text =
      "PRACTICE: 3/24/2024 1:05 PM,,\nPLAYER: Zo\xeb,,\nSHOT,HAND,BALL SPEED,LAUNCH,CARRY,CLUB SPEED\n"
      "#,L/R,MPH,DEG,YD,MPH\n7 IRON,,\n1,L,110,18,150,80\nAVG,,110,18,150,80\nSW,,\n2,R,70,30,75,0\n3,R,70,5 R,75,0";
  const Imported file(text);
  EXPECT_THAT(file.skipped, ElementsAre(HasSubstr(R"(line 7: "AVG")"), HasSubstr(R"(line 10: LAUNCH is "5 R")")));
  ASSERT_EQ(file.records.size(), 2);
  const golf::Shot& shot = file.records[0].shot;
  EXPECT_EQ(shot.player, "Zoë");
  EXPECT_EQ(shot.club, golf::Club::i7);
  EXPECT_EQ(shot.hand, golf::Hand::left);
  EXPECT_EQ(iso_timestamp(shot.time), "2024-03-24T13:05:00.000Z");
  EXPECT_EQ(shot.strike.monitor_carry_m, 150 * yard);
  EXPECT_EQ(shot.strike.club_data.speed_mps, 80 * mph);
  EXPECT_EQ(file.records[0].raw, "1,L,110,18,150,80");
  EXPECT_EQ(file.records[1].shot.club, golf::Club::sw);
  EXPECT_TRUE(file.records[1].shot.strike.club_data.empty());

  const golf::Shot told = Imported(text, {}, {.player = "Ann", .club = golf::Club::dr}).records.at(0).shot;
  EXPECT_EQ(told.player, "Ann");
  EXPECT_EQ(told.club, golf::Club::dr);
}

TEST(VendorFile, TellsAnAverageInAnyColumnFromARemark) {
  const Imported file("Date,speed_mph,vla_deg,hla_deg,Note\n2024-03-24,90,20,0,average\n,90,20,0,Average");
  EXPECT_THAT(file.skipped, ElementsAre(HasSubstr("line 3")));
}

TEST(VendorFile, KeepsAShotWithAnUnknownClubAndSaysSo) {
  const Imported file("Club,speed_mph,vla_deg\nMashie,90,20");
  EXPECT_FALSE(file.records.at(0).shot.club);
  EXPECT_THAT(file.notes, ElementsAre(HasSubstr("Mashie")));
}

std::string table_without_units(double speed_unit, double length_unit) {
  std::string text = "Ball Speed,Launch Angle,Spin Rate,Carry\n";
  for (const double speed_mps : {35.0, 42.0, 48.0}) {
    const double carry_m = physics::outcome_of({speed_mps, 20, 0, 6000, 0}, {}).carry_m;
    text += fmt::format("{},20,6000,{}\n", speed_mps / speed_unit, carry_m / length_unit);
  }
  return text;
}

TEST(VendorFile, FindsUnstatedUnitsFromItsCarry) {
  for (const double speed_unit : {mph, kmh, 1.0}) {
    for (const double length_unit : {yard, 1.0}) {
      const Imported file(table_without_units(speed_unit, length_unit));
      const ShotRow& row = file.rows.at(0);
      EXPECT_NEAR(row.strike.launch.speed_mps, 35, 1e-9);
      EXPECT_NEAR(row.reference.carry_m.value_or(0), physics::outcome_of(row.strike.launch, {}).carry_m, 1e-6);
      EXPECT_THAT(file.notes, ElementsAre(HasSubstr("ball speed has no unit"), HasSubstr("carry has no unit")));
    }
  }
}

TEST(VendorFile, RefusesASpeedThatItCannotSettle) {
  const auto refused = [](const char* cause) { return ThrowsMessage<FileError>(HasSubstr(cause)); };
  EXPECT_THAT([] { return Imported(table_without_units(mph, 0.1)); }, refused("fits none"));
  EXPECT_THAT([] { return Imported(table_without_units(mph, yard), {SpeedUnit::kmh}); }, refused("fits mph"));
  EXPECT_THAT([] { return Imported("Ball Speed (knots),VLA\n90,20"); }, refused("unknown unit"));
  EXPECT_THAT([] { return Imported("Ball Speed,VLA\n90,20"); }, refused("no carry"));
  EXPECT_EQ(Imported("Ball Speed,VLA\n90,20", {SpeedUnit::kmh}).rows.at(0).strike.launch.speed_mps, 90 * kmh);
}

Imported dated_file(std::initializer_list<std::string_view> dates, const ReadOptions& options = {}) {
  std::string text = "speed_mph|vla_deg|Date\n";
  for (const std::string_view date : dates) text += fmt::format("100|20|{}\n", date);
  return Imported(text, options);
}

std::string first_time(const Imported& file) { return iso_timestamp(file.records.at(0).shot.time); }

TEST(VendorFile, ReadsTimesInManySpellings) {
  for (const char* date : {"2024-03-24 18:30", "2024-03-24T20:30:00+02:00", "2024-03-24T18:30:00.000Z",
                           "3/24/24 6:30:00 PM", "24.03.2024 18:30", "Sunday, March 24, 2024 (18:30)",
                           "24-Mar-24 6:30 p.m.", "18:30 24th March 2024", "45375.7708333", "1711305000"}) {
    const Imported file = dated_file({date});
    EXPECT_EQ(first_time(file), "2024-03-24T18:30:00.000Z") << date;
    EXPECT_THAT(file.notes, IsEmpty()) << date;
  }
  EXPECT_EQ(first_time(dated_file({"3/24/24 12:05 AM"})), "2024-03-24T00:05:00.000Z");
  const Imported impossible = dated_file({"2024-02-30"});
  EXPECT_FALSE(impossible.records.at(0).timed);
  EXPECT_THAT(impossible.notes, ElementsAre(HasSubstr("line 2")));
}

TEST(VendorFile, NeverGuessesDayAndMonthSilently) {
  EXPECT_THAT(first_time(dated_file({"2/3/2024", "14/3/2024"})), HasSubstr("2024-03-02"));
  EXPECT_THAT(first_time(dated_file({"2/3/2024"}, {.date_order = DateOrder::dmy})), HasSubstr("2024-03-02"));
  EXPECT_THAT(dated_file({"2/3/2024"}).notes, Contains(HasSubstr("read month first")));
  EXPECT_THROW(dated_file({"14/3/2024", "3/14/2024"}), FileError);
}

double median_size(std::vector<double> values) {
  if (values.empty()) return 0;
  for (double& value : values) value = std::abs(value);
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// Metres taken for yards would be 9% out, and a wrong sign would double a curve. Two vendors' models differ from ours
// by more than that in one figure each, in files that state their units; there only the side of a miss is compared.
TEST(VendorFile, AgreesWithEachSampleExport) {
  const std::filesystem::path folder = LOFTWIRE_REFERENCE_DATA "/exports";
  if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << "no sample exports at " << folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    SCOPED_TRACE(entry.path());
    std::ostringstream text;
    text << std::ifstream(entry.path(), std::ios::binary).rdbuf();
    const Imported file(text.str());
    ASSERT_FALSE(file.rows.empty());
    EXPECT_THAT(file.skipped, testing::Each(testing::AnyOf(HasSubstr("sums up other rows"), HasSubstr("is missing"))));
    std::vector<double> carry_pct;
    std::vector<double> offline_yd;
    for (const ShotRow& row : file.rows) {
      const physics::Outcome ours = physics::outcome_of(row.strike.launch, row.weather.over({}));
      carry_pct.push_back(100 * (ours.carry_m / row.reference.carry_m.value_or(0) - 1));
      if (!row.reference.offline_m) continue;
      const double theirs = *row.reference.offline_m;
      offline_yd.push_back((ours.offline_m - theirs) / yard);
      EXPECT_TRUE(std::abs(theirs) < 5 * yard || ours.offline_m * theirs > 0) << "line " << row.line;
    }
    const std::string name = entry.path().stem().string();
    EXPECT_TRUE(median_size(carry_pct) < 7 || name == "flightscope_fsgolf");
    EXPECT_TRUE(median_size(offline_yd) < 3 || name == "awesome_golf");
    std::cout << fmt::format("| {} | {} | {:.1f} | {:.1f} |\n", name, file.rows.size(), median_size(carry_pct),
                             median_size(offline_yd));
  }
}

}  // namespace
}  // namespace loftwire::formats::shotfile
