#include "formats/shotfile/table_outline.hpp"

#include <filesystem>
#include <fstream>
#include <set>

#include <gmock/gmock.h>

#include "imported.hpp"
#include "physics/units.hpp"
#include "workbook_bytes.hpp"

namespace loftwire::formats::shotfile {
namespace {

using physics::units::kmh;
using physics::units::mph;
using testing::ElementsAre;
using testing::HasSubstr;

const std::string korean_headings = "클럽,볼 스피드,발사각,백스핀,캐리\n";
const std::string korean_table =
    korean_headings + "종류,초속,도,회전,미터\n7번 아이언,50.5,18.2,6000,146\n드라이버,66,12,2600,221\n";
const std::vector<ColumnChoice> korean_choices{
    {1, "club"}, {2, "ball_speed"}, {3, "launch_angle"}, {4, "back_spin"}, {5, "carry"}};

std::optional<TableOutline> outline_of(const std::string& text, const ReadOptions& options = {}) {
  std::istringstream input(text);
  return outline_table(input, options);
}

/// Each column as "meaning" or "meaning unit".
std::vector<std::string> readings_of(const std::string& text, const ReadOptions& options = {}) {
  std::vector<std::string> readings;
  const TableOutline outline = outline_of(text, options).value_or(TableOutline{});
  for (const OutlinedColumn& column : outline.columns) {
    readings.push_back(column.meaning + (column.unit.empty() ? "" : " ") + column.unit);
  }
  return readings;
}

std::string layout_of(const std::string& text, const ReadOptions& options = {}) {
  return outline_of(text, options).value_or(TableOutline{}).layout;
}

TEST(ColumnChoice, ReadsAnyLanguageUnderTitlesAndOverUnits) {
  const std::string text = "연습 기록\n이름,김민수\n\n" + korean_table + "평균,58,15,4300,183\n" + korean_table;
  EXPECT_THAT(refusal_of(text), HasSubstr("choose the columns"));
  const Imported file(text, {.columns = korean_choices});
  ASSERT_EQ(file.records.size(), 4);
  EXPECT_THAT(file.skipped, ElementsAre(HasSubstr("sums up")));
  EXPECT_EQ(file.rows[0].strike.launch.speed_mps, 50.5);
  EXPECT_EQ(file.records[0].shot.club, golf::Club::i7);
  EXPECT_EQ(file.records[0].shot.equipment, golf::Equipment{});
  EXPECT_EQ(file.records[3].shot.club, golf::Club::dr);
  EXPECT_THAT(readings_of(text, {.columns = korean_choices}),
              ElementsAre("club", "ball_speed mps", "launch_angle deg", "back_spin rpm", "carry m"));
}

TEST(ColumnChoice, KeepsTheHeadersDelimiterAmongDecimalCommas) {
  const Imported file("Скорость (km/h);Угол\n180,5;12,5\n170,5;13,5",
                      {.columns = {{1, "ball_speed"}, {2, "launch_angle"}}});
  ASSERT_EQ(file.rows.size(), 2);
  EXPECT_DOUBLE_EQ(file.rows[0].strike.launch.speed_mps, 180.5 * kmh);
  EXPECT_EQ(file.rows[0].strike.launch.vla_deg, 12.5);
}

TEST(ColumnChoice, DoesNotTakeAWordyFirstShotForUnits) {
  const Imported file("a,b,c,d,e,f,g,h,i,j,k,l\n100,12,q,q,q,q,q,q,q,q,q,q",
                      {.columns = {{1, "ball_speed", "mph"}, {2, "launch_angle"}}});
  EXPECT_EQ(file.rows.size(), 1);
}

TEST(ColumnChoice, WinsOverHeadingsAndTheirUnits) {
  const std::string text = "Ball Speed (mph),VLA,Other,Spin Rate\n100,12,15,3000";
  const ReadOptions options{.columns = {{1, "ball_speed", "kmh"}, {3, "launch_angle"}, {4, "ignore"}}};
  const golf::Strike strike = Imported(text, options).rows.at(0).strike;
  EXPECT_DOUBLE_EQ(strike.launch.speed_mps, 100 * kmh);
  EXPECT_EQ(strike.launch.vla_deg, 15);
  EXPECT_TRUE(strike.spin_estimated);
  EXPECT_THAT(readings_of(text, options), ElementsAre("ball_speed kmh", "ignore", "launch_angle deg", "ignore"));
  const std::string twice = "speed_mph,Ball Speed (m/s),VLA\n100,40,12";
  EXPECT_THAT(refusal_of(twice), HasSubstr("the same thing"));
  EXPECT_EQ(Imported(twice, {.columns = {{2, "ball_speed"}}}).rows.at(0).strike.launch.speed_mps, 40);
}

TEST(ColumnChoice, HoldsOnlyUnderTheSameHeadings) {
  const Imported file("speed_mph,vla_deg\n100,12\nvla_deg,speed_mph\n14,90", {.columns = {{1, "ball_speed", "kmh"}}});
  EXPECT_DOUBLE_EQ(file.rows.at(0).strike.launch.speed_mps, 100 * kmh);
  EXPECT_DOUBLE_EQ(file.rows.at(1).strike.launch.speed_mps, 90 * mph);
}

TEST(ColumnChoice, IsRefusedWithItsCauseAndStillOutlined) {
  const std::string text = "speed_mph,vla_deg,x\n100,12,3";
  for (const auto& [options, cause] : std::vector<std::pair<ReadOptions, std::string>>{
           {{.columns = {{3, "luck"}}},
            R"("luck" is not a meaning that a column can have; use one of: ignore, shot_id)"},
           {{.columns = {{3, "carry", "mph"}}}, R"("mph" is not a unit of carry; use one of: yd, m, ft)"},
           {{.columns = {{3, "club", "mph"}}}, R"("mph" is not a unit of club; it takes none)"},
           {{.columns = {{4, "carry"}}}, "the table has 3 columns"},
           {{.columns = {{0, "carry"}}}, "column 0"},
           {{.columns = {{3, "carry"}, {3, "total"}}}, "chosen twice"},
           {{.columns = {{1, "ball_speed"}, {3, "ball_speed"}}}, "columns 1 and 3 were both chosen"},
           {{.columns = {{2, "ignore"}}}, "no column is read as the launch angle"},
           {{.header_line = 9}, "line 9"},
       }) {
    EXPECT_THAT(refusal_of(text, options), HasSubstr(cause));
    EXPECT_EQ(readings_of(text, options).size(), 3) << cause;
  }
}

TEST(ColumnChoice, MayNameTheHeadersLine) {
  const std::string text = "Ball Speed (mph),Launch Angle\n95,11\n\nA,B,C\n1,100,12";
  const ReadOptions options{.header_line = 4, .columns = {{2, "ball_speed", "mph"}, {3, "launch_angle"}}};
  const Imported file(text, options);
  ASSERT_EQ(file.rows.size(), 1);
  EXPECT_EQ(file.rows[0].strike.launch.vla_deg, 12);
  EXPECT_EQ(outline_of(text, options).value_or(TableOutline{}).header_line, 4);
  EXPECT_EQ(layout_of(text, options), layout_of(text));
}

TEST(ColumnChoice, HoldsInEverySheetWithTheSameHeadings) {
  const TestWorkbook book{{{R"(name="표지")", inline_rows("연습 기록")},
                           {R"(name="요약")", inline_rows("횟수,시간\n2,30")},
                           {R"(name="하나")", inline_rows("이름,김민수\n" + korean_table)},
                           {R"(name="둘")", inline_rows(korean_headings + "피칭,40,25,8000,106")}}};
  for (const std::optional<int> line : {std::optional<int>(), std::optional(2)}) {
    const Imported file(book.bytes(), {.header_line = line, .columns = korean_choices});
    ASSERT_EQ(file.records.size(), 3);
    EXPECT_EQ(file.records[2].shot.club, golf::Club::pw);
  }
  EXPECT_EQ(layout_of(book.bytes()), layout_of(korean_table));
}

TEST(TableOutline, GuessesAHeaderThatIsNotUnderstood) {
  const TableOutline outline = outline_of("기록,이름,날짜\n공,공,공,공,공\n" + korean_table).value_or(TableOutline{});
  EXPECT_EQ(outline.header_line, 3);
  ASSERT_EQ(outline.columns.size(), 5);
  EXPECT_EQ(outline.columns[1].heading, "볼 스피드");
  EXPECT_THAT(outline.columns[1].samples, ElementsAre("50.5", "66"));
  EXPECT_EQ(outline.columns[1].meaning, "ignore");
  EXPECT_THAT(readings_of("Club,Ball Speed,Carry\n7i,110,150"), ElementsAre("club", "ball_speed", "carry"));
  EXPECT_THAT(readings_of("Ball Speed,VLA,,\n110 mph,15,,"), ElementsAre("ball_speed mph", "launch_angle deg"));
}

TEST(TableOutline, NamesALayoutByItsHeadingsAlone) {
  // Stored choices are found by this digest, so it must never change.
  const std::string layout = "6c99f999126e49b6fee74ea5fdc4f0ebb8627cea";
  EXPECT_EQ(layout_of("Ball Speed,VLA\n100,12"), layout);
  EXPECT_EQ(layout_of("\xef\xbb\xbfPlayer: Ann\r\n\"BALL  SPEED\";vla;;\r\n90,5;11;;"), layout);
  EXPECT_EQ(layout_of("이름,김\n볼 스피드,발사각\n100,12"), layout_of("볼 스피드,발사각\n초속,도\n40,12"));
  EXPECT_NE(layout_of("VLA,Ball Speed\n12,100"), layout);
}

TEST(TableOutline, IsNothingForWhatIsNoTable) {
  for (const char* text : {"", R"({"speed_mph":100,"vla_deg":12})", R"({"Shots":[]})", "%PDF-1.4", "PK\x03\x04 cut",
                           "Dear Ann,\nhello, and goodbye", "1,2\n3,4"}) {
    EXPECT_FALSE(outline_of(text)) << text;
  }
}

TEST(TableOutline, ListsEachMeaningOnceAndTakesEachOfItsUnits) {
  EXPECT_EQ(column_meanings().front().meaning, "ignore");
  std::set<std::string_view> seen;
  for (const auto& [meaning, title, units] : column_meanings()) {
    EXPECT_TRUE(seen.insert(meaning).second && !title.empty()) << meaning;
    for (const std::string_view unit : units) {
      EXPECT_EQ(readings_of("a,b\n1,2", {.columns = {{1, std::string(meaning), std::string(unit)}}}).at(0),
                fmt::format("{} {}", meaning, unit));
    }
  }
}

TEST(TableOutline, OfEachSampleExportGivesChoicesThatReadItUnderOtherHeadings) {
  const std::filesystem::path folder = LOFTWIRE_REFERENCE_DATA "/exports";
  if (!std::filesystem::is_directory(folder)) GTEST_SKIP() << "no sample exports at " << folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    SCOPED_TRACE(entry.path());
    std::ifstream input(entry.path(), std::ios::binary);
    std::ostringstream whole;
    whole << input.rdbuf();
    const TableOutline outline = outline_of(whole.str()).value_or(TableOutline{});
    ReadOptions options;
    std::string headings;
    for (const OutlinedColumn& column : outline.columns) {
      options.columns.push_back({static_cast<int>(options.columns.size()) + 1, column.meaning, column.unit});
      headings += fmt::format("{}항목{}", headings.empty() ? "" : ",", options.columns.size());
    }
    std::istringstream original(whole.str());
    LineReader lines(original);
    std::string renamed;
    while (const auto line = lines.next()) {
      const char* empty_column = trimmed(line->text).ends_with(',') ? "," : "";
      renamed += (line->number == outline.header_line ? headings + empty_column : line->text) + '\n';
    }
    const Imported known(whole.str());
    const Imported chosen(renamed, options);
    ASSERT_EQ(chosen.rows.size(), known.rows.size());
    for (std::size_t at = 0; at < known.rows.size(); ++at) {
      EXPECT_EQ(chosen.rows[at].strike.launch, known.rows[at].strike.launch);
      EXPECT_EQ(chosen.rows[at].reference.carry_m, known.rows[at].reference.carry_m);
      EXPECT_EQ(chosen.records[at].shot.equipment, known.records[at].shot.equipment);
    }
  }
}

TEST(ShotText, MayHaveFullWidthFigures) {
  const Imported file("Club,Ball Speed（mph）,VLA,HLA\n７Ｉ,１００．５,１２,－２");
  EXPECT_DOUBLE_EQ(file.rows.at(0).strike.launch.speed_mps, 100.5 * mph);
  EXPECT_EQ(file.rows.at(0).strike.launch.hla_deg, -2);
  EXPECT_EQ(file.records.at(0).shot.club, golf::Club::i7);
}

TEST(ShotText, InAMarkdownFenceIsNamed) {
  EXPECT_THAT(refusal_of("Here it is:\n```json\n{\"speed_mph\": 100, \"vla_deg\": 12}\n```"), HasSubstr("Markdown"));
}

TEST(ShotText, SaysWhetherATimeHasAZone) {
  for (const auto& [time, has_zone] :
       std::initializer_list<std::pair<std::string, bool>>{{"2026-03-14T10:00:00Z", true},
                                                           {"2026-03-14 10:00 +01:00", true},
                                                           {"2026-03-14 10:00 UTC", true},
                                                           {"1773482400", true},
                                                           {"2026-03-14 10:00", false},
                                                           {"46095.5", false},
                                                           {"2026-03-14", false},
                                                           {"10:00 zaterdag 14 maart 2026", false}}) {
    EXPECT_EQ(Imported("Date,speed_mph,vla_deg\n" + time + ",100,12").rows.at(0).time_has_zone, has_zone) << time;
  }
  EXPECT_TRUE(Imported("Date,Time,speed_mph,vla_deg\n2026-03-14,10:00Z,100,12").rows.at(0).time_has_zone);
}

}  // namespace
}  // namespace loftwire::formats::shotfile
