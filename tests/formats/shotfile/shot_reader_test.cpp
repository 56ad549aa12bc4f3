#include "formats/shotfile/shot_reader.hpp"

#include <sstream>

#include <gmock/gmock.h>

#include "formats/shotfile/csv.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

using physics::units::mph;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Reading {
  std::vector<ShotRow> rows;
  std::vector<std::string> ids;
  std::vector<std::string> errors;
};

Reading read_all(const std::string& text) {
  std::istringstream input(text);
  const std::unique_ptr<ShotReader> reader = open_shots(input);
  Reading reading;
  while (true) {
    try {
      const std::optional<ShotRow> row = reader->next();
      if (!row) return reading;
      reading.rows.push_back(*row);
      reading.ids.push_back(row->id);
    } catch (const InputError& error) {
      reading.errors.emplace_back(error.what());
    }
  }
}

std::string utf16_little(std::u16string_view text) {
  std::string bytes = "\xff\xfe";
  for (const char16_t unit : text) bytes += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
  return bytes;
}

TEST(ShotFile, GivesTheSameShotHoweverItIsSaved) {
  for (const std::string& text : std::initializer_list<std::string>{
           "speed_mph,vla_deg,hla_deg,spin_rpm\n150.5,12,-1.25,2800",
           "\xef\xbb\xbfspeed_mph,vla_deg,hla_deg,spin_rpm\r\n150.5,12,-1.25,2800\r\n",
           "spin_rpm,speed_mph,vla_deg,hla_deg\r2800,150.5,12,-1.25\r",
           "sep=;\nRange, Tuesday\n\nspeed_mph;vla_deg;hla_deg;spin_rpm\n;;;\n150,5;12;-1,25;2800\n\n",
           "speed_mph;vla_deg;hla_deg;spin_rpm\n150,5;12;\u22121,250;2.800",
           "speed_mph\tvla_deg\thla_deg\tspin_rpm\n150,5\t12\t-1,25\t2\u00a0800",
           "\"Speed (mph)\", VLA_DEG , hla_deg,spin_rpm,carry_yd\n \"150.5\" ,+12,-1.25,\"2,800\",far",
           "speed_mph|vla_deg|hla_deg|spin_rpm|temp_f\n150.5|12|-1.25|2,800.0",
           utf16_little(u"speed_mph,vla_deg,hla_deg,spin_rpm\r\n150.5,12,\u22121.25,2800\r\n"),
           R"({"BallData":{"Speed":150.5,"VLA":12,"HLA":-1.25,"TotalSpin":2800}})",
           "// mine\n{\n\"BallData\":\n{\n\"Speed\":150.5, //mph\n\"VLA\":12,\"HLA\":-1.25,\"TotalSpin\":2800\n}\n}",
       }) {
    const Reading reading = read_all(text);
    EXPECT_THAT(reading.errors, IsEmpty()) << text;
    ASSERT_THAT(reading.ids, ElementsAre("1")) << text;
    EXPECT_EQ(reading.rows[0].strike.launch, (physics::Launch{150.5 * mph, 12, -1.25, 2800, 0})) << text;
  }
}

TEST(ShotFile, ReadsQuotedAndWideText) {
  const Reading reading =
      read_all(utf16_little(u"id,speed_mph,vla_deg\n\"a, \"\"b\"\"\",9,1\n\"c\nd\",9,1\n5\" é😀,9,1\n"));
  EXPECT_THAT(reading.ids, ElementsAre("a, \"b\"", "c\ufffdd", "5\" é😀"));
  EXPECT_EQ(reading.rows.back().line, 5);
}

TEST(ShotFile, TakesWeatherAndOutcomesFromTheRow) {
  const Reading reading = read_all(
      "speed_mph,vla_deg,carry_yd,apex_ft,temp_f,altitude_ft,humidity_pct,pressure_inhg,tailwind_mph\n"
      "100,20,100,50,50,1000,,,10\n100,20,,,,,80,29.92,-10\n");
  const physics::Conditions settings{.air = {.humidity_pct = 5, .pressure_hpa = 900}, .wind = {3, 90}};
  const physics::Conditions first = reading.rows.at(0).weather.over(settings);
  EXPECT_NEAR(first.air.temperature_c, 10, 1e-12);
  EXPECT_NEAR(first.air.altitude_m, 304.8, 1e-12);
  EXPECT_EQ(first.air.humidity_pct, 5);
  EXPECT_FALSE(first.air.pressure_hpa);
  EXPECT_EQ(first.wind, (physics::Wind{10 * mph, 180}));
  EXPECT_NEAR(reading.rows[0].reference.carry_m.value_or(0), 91.44, 1e-12);
  EXPECT_NEAR(reading.rows[0].reference.apex_m.value_or(0), 15.24, 1e-12);
  EXPECT_TRUE(reading.rows[0].strike.spin_estimated);

  const physics::Conditions second = reading.rows.at(1).weather.over(settings);
  EXPECT_NEAR(second.air.pressure_hpa.value_or(0), 1013.2, 0.05);
  EXPECT_EQ(second.wind, (physics::Wind{10 * mph, 0}));
  EXPECT_FALSE(reading.rows[1].reference.carry_m);
}

TEST(ShotFile, NamesEachBadRowAndReadsOn) {
  const Reading reading = read_all(
      "id,speed_mph,vla_deg,spin_rpm,temp_f\n"
      "a,100,12,\"2,800\",\nb,fast,12,0,\nc,100,,0,\nd,100,5,12,0,\ne,100,12\nf,100,12,0,500\ng,300,12,0,\n"
      "\"h,100,12,0,\ni,100,12,0\nvla_deg,speed_mph,id\n12,100,j\n");
  EXPECT_THAT(reading.ids, ElementsAre("i", "j"));
  EXPECT_THAT(reading.errors, ElementsAre(HasSubstr(R"(line 2: spin_rpm is "2,800", which could be thousands)"),
                                          R"(line 3: speed_mph is "fast", which is not a number)",
                                          "line 4: launch angle (vla_deg) is missing",
                                          HasSubstr("line 5: the header has 5 cells and this row has 6"),
                                          "line 6: the header has 5 cells and this row has 3",
                                          "line 7: temp_f is 500, but must be from -40 to 140",
                                          "line 8: ball speed (speed_mph) is 300 mph, but must be from 0 to 250",
                                          "line 9: a quote is opened and never closed"));
}

TEST(ShotFile, SkipsRowsPastTheLimits) {
  const Reading reading = read_all("speed_mph,vla_deg\n" + std::string(max_line_bytes + 1, '1') + "\n" +
                                   std::string(max_cells, ',') + "\n100,12");
  EXPECT_THAT(reading.errors, ElementsAre("line 2: the line is longer than 1024 KiB", "line 3: over 1000 cells"));
  EXPECT_EQ(reading.rows.size(), 1);
}

TEST(ShotFile, RefusesAFileWithNoUsableHeader) {
  EXPECT_THROW(read_all(" \n"), InputError);
  EXPECT_THROW(read_all("speed,angle\n100,12\n"), InputError);
  EXPECT_THROW(read_all("speed_mph,speed_kmh,vla_deg\n100,161,12\n"), InputError);
}

TEST(ShotFile, ReadsJsonLinesPastBadOnes) {
  const Reading reading = read_all(R"({"id":"a","speed_mps":50,"vla_deg":12}
{"speed_mps":50,"vla_deg":
  12
{"ShotDataOptions":{"IsHeartBeat":true}}
words
{"BallData":{"Speed":100}}
{"speed_mph":50,"vla_deg":12}
[{"type":"summary","launch":{"speed_mps":50,"vla_deg":12}}, {"speed_mps":9,"vla_deg":0}]
{"speed_mps":)");
  EXPECT_THAT(reading.ids, ElementsAre("a", "6", "7"));
  EXPECT_THAT(reading.errors, ElementsAre("line 2: the object has no closing brace", "line 5: not a JSON object: words",
                                          "line 6: launch angle (VLA) is missing", HasSubstr("speed_mph"),
                                          "line 9: the object has no closing brace"));
}

TEST(CsvCell, KeepsTextAsText) {
  EXPECT_EQ(csv_cell("tm-1"), "tm-1");
  EXPECT_EQ(csv_cell("-1.5"), "-1.5");
  EXPECT_EQ(csv_cell("=1+1"), "'=1+1");
  EXPECT_EQ(csv_cell("a,\"b\""), "\"a,\"\"b\"\"\"");
}

}  // namespace
}  // namespace loftwire::formats::shotfile
