#include "formats/shotfile/export.hpp"

#include <tuple>

#include <gmock/gmock.h>

#include "imported.hpp"

namespace loftwire::formats::shotfile {
namespace {

std::string exported_text(ExportFormat format, const std::vector<golf::Record>& records) {
  std::string text;
  ExportWriter writer(format);
  writer.begin(text);
  for (const golf::Record& record : records) writer.add(record, text);
  writer.end(text);
  return text;
}

golf::Record full_record() {
  physics::BallProfile ball = *physics::default_ball();
  ball.name = "mine";
  ball.mass_kg = 0.045;
  golf::Record record{.source = "monitor", .raw = "{\"a\":\r\n\"é, //\"}", .excluded = true};
  record.shot = {
      .id = 7,
      .bay = "+bay",
      .player = "=SUM(1;2), \"Zoë\" ",
      .device = "@unit",
      .hand = golf::Hand::left,
      .club = golf::Club::i7,
      .time = std::chrono::system_clock::time_point(std::chrono::milliseconds(1'711'305'000'123)),
      .strike = {{160.0 / 3, 1.0 / 7, -0.1, 2800.123, -179.5}, true, {.speed_mps = 40.1, .vertical_impact = -2}, 150.1},
      .conditions = {.air = {1.0 / 3, 1600, 20, 850},
                     .wind = {3, 45, 0.1, 10, 5},
                     .surface = physics::Surface::green,
                     .ball = std::make_shared<const physics::BallProfile>(ball),
                     .drag_scale = 1.1,
                     .zone = {.circle = {{100, 2}, 9}}},
      .stance = {1, -2, 3.3},
  };
  record.shot.equipment = {{"=Gamer", 100.0 / 3, "Ping, \"i230\""}, "-", {"+one; two", "N/A", "a  b"}};
  record.outcome = golf::fly(record.shot).outcome();
  return record;
}

void expect_same_record(const golf::Record& back, const golf::Record& sent) {
  const auto plain = [](const golf::Record& record) {
    const golf::Shot& shot = record.shot;
    return std::tie(shot.bay, shot.player, shot.device, shot.hand, shot.club, shot.time, shot.strike.launch,
                    shot.strike.spin_estimated, shot.strike.club_data, shot.strike.monitor_carry_m, shot.stance,
                    shot.equipment, record.source, record.raw, record.timed, record.excluded);
  };
  EXPECT_EQ(plain(back), plain(sent));
  physics::Conditions conditions = back.shot.conditions;
  EXPECT_EQ(*conditions.ball, *sent.shot.conditions.ball);
  conditions.ball = sent.shot.conditions.ball;
  EXPECT_EQ(conditions, sent.shot.conditions);
}

TEST(Export, ImportsBackWithoutLoss) {
  const golf::Record bare{.shot = {.player = "'=a", .strike = {{50, 12}}}, .source = "import", .timed = false};
  std::vector records{full_record(), bare, bare, bare};
  records[1].source = "test";
  records[1].shot.equipment.club.label = "56°";
  records[2].raw = std::string("\xff\0\x80", 3);
  records[3].raw = std::string(max_raw_row_bytes, '"');
  const RecordDefaults elsewhere{.conditions = {.air = {.pressure_hpa = 900}, .wind = {9, 9}, .stimp_ft = 12}};
  for (const ExportFormat format : {ExportFormat::csv, ExportFormat::json}) {
    const Imported file(exported_text(format, records), {}, elsewhere);
    EXPECT_THAT(file.skipped, testing::IsEmpty());
    EXPECT_THAT(file.notes, testing::IsEmpty());
    ASSERT_EQ(file.records.size(), records.size());
    for (std::size_t i = 0; i < records.size(); ++i) expect_same_record(file.records[i], records[i]);
    EXPECT_THAT(Imported(exported_text(format, {})).records, testing::IsEmpty());
  }
}

TEST(Export, KeepsFormulasAsTextAndHonoursEditedCells) {
  std::string text = exported_text(ExportFormat::csv, {full_record()});
  EXPECT_THAT(text, testing::HasSubstr(R"(,"'=SUM(1;2), ""Zoë"" ",'+bay,I7,LH,true,)"));
  const std::string_view cells = "I7,LH,true";
  text.replace(text.find(cells), cells.size(), "PW,LH,FALSE");
  const golf::Record edited = Imported(text).records.at(0);
  EXPECT_EQ(edited.shot.club, golf::Club::pw);
  EXPECT_FALSE(edited.excluded);
}

TEST(Export, HonoursEditedEquipmentAndReadsFilesWithoutItsColumns) {
  golf::Record record = full_record();
  record.shot.equipment = {{"=Gamer", 31.5, "i230"}, "TP5", {"mat", "fit"}};
  const std::string text = exported_text(ExportFormat::csv, {record});
  const std::string headings = ",club_label,club_loft_deg,club_model,ball_label,tags\n";
  const std::string cells = ",'=Gamer,31.5,i230,TP5,\"mat; fit\"\n";
  ASSERT_THAT(text, testing::AllOf(testing::HasSubstr("loftwire_record" + headings), testing::EndsWith(cells)));
  std::string cut = text.substr(0, text.size() - cells.size());
  EXPECT_EQ(Imported(cut + ",'-Old,,T100,,new").records.at(0).shot.equipment,
            (golf::Equipment{{"-Old", {}, "T100"}, "", {"new"}}));
  cut.replace(cut.find(headings), headings.size(), "\n");
  EXPECT_EQ(Imported(cut).records.at(0).shot.equipment, record.shot.equipment);
}

TEST(Export, NamesItsClubsForMappingAndLeavesOutEmptyEquipment) {
  golf::Record record = full_record();
  for (const ExportFormat format : {ExportFormat::csv, ExportFormat::json}) {
    const Imported file(exported_text(format, {record}), {}, {.clubs = {{"=Gamer I7", golf::Club::i8, "New"}}});
    EXPECT_TRUE(file.rows.at(0).time_has_zone);
    EXPECT_EQ(file.records.at(0).shot.club, golf::Club::i8);
    EXPECT_EQ(file.records.at(0).shot.equipment.club.label, "New");
  }
  record.shot.equipment = {};
  EXPECT_THAT(exported_text(ExportFormat::json, {record}), testing::Not(testing::HasSubstr("_label")));
}

}  // namespace
}  // namespace loftwire::formats::shotfile
