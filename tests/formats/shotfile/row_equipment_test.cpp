#include "formats/shotfile/row_equipment.hpp"

#include <gmock/gmock.h>

#include "imported.hpp"

namespace loftwire::formats::shotfile {
namespace {

using golf::Club;
using golf::ClubDetails;
using testing::ElementsAre;

Imported with_launch(const std::string& headings, const std::string& cells, const RecordDefaults& defaults = {}) {
  return Imported("speed_mph,vla_deg," + headings + "\n100,12," + cells, {}, defaults);
}

TEST(RowEquipment, HasNoLabelForAPlainName) {
  for (const char* name : {"7 Iron", "Eisen 7", "HY3", "Driver", "Holz 1", "7", "Gap Wedge", "5번 우드", "--", "N/A"}) {
    EXPECT_EQ(with_launch("Club", name).records.at(0).shot.equipment, golf::Equipment{}) << name;
  }
}

TEST(RowEquipment, KeepsANameThatSaysMoreAndItsLoft) {
  for (const ClubDetails& club : std::vector<ClubDetails>{{"56°", 56},
                                                          {"SW 58", 58},
                                                          {"Vokey SM9 56.10", 56},
                                                          {"Driver 10.5", 10.5},
                                                          {"Rescue 19", 19},
                                                          {"Ping G430 5W"},
                                                          {"Stealth 2"},
                                                          {"9 Wood"},
                                                          {"Driver 2"},
                                                          {"핑 드라이버"}}) {
    EXPECT_EQ(with_launch("Club", club.label).records.at(0).shot.equipment.club, club) << club.label;
  }
  const Imported unknown = with_launch("Club", "Stealth 2");
  EXPECT_FALSE(unknown.records.at(0).shot.club);
  EXPECT_THAT(unknown.notes, ElementsAre(testing::HasSubstr("kept as labels")));
}

TEST(RowEquipment, NamesAClubFromAllItsColumns) {
  struct Case {
    std::string cells;
    std::string name;
    std::optional<Club> kind;
    ClubDetails details;
  };
  for (const Case& each : std::vector<Case>{
           {"Stealth 2,Driver,,,,", "Stealth 2 Driver", Club::dr, {"Stealth 2"}},
           {"3,Wood,,,,", "3 Wood", Club::w3, {}},
           {"54,Gap Wedge,,,,", "54 Gap Wedge", Club::gw, {"54", 54}},
           {",Driver,Gamer,Ping,G430,9", "Gamer Driver", Club::dr, {"Gamer", 9, "Ping G430"}},
           {",7i,,Ping,i230,", "Ping i230 7i", Club::i7, {"Ping i230 7i", {}, "Ping i230"}},
           {",Wedge,,,,56", "Wedge 56°", Club::sw, {"Wedge 56°", 56}},
           {",,7 Iron,,,900", "7 Iron", Club::i7, {}},
           {"Mashie,Iron,,,,", "Mashie Iron", {}, {"Mashie Iron"}},
       }) {
    const Imported file =
        with_launch("Club Name,Club Type,Club Description,Club Brand,Club Model,Static Loft", each.cells);
    EXPECT_EQ(file.rows.at(0).club, each.name);
    EXPECT_EQ(file.records.at(0).shot.club, each.kind) << each.cells;
    EXPECT_EQ(file.records.at(0).shot.equipment.club, each.details) << each.cells;
  }
  EXPECT_FALSE(with_launch("Club,Loft", "7i,24").records.at(0).shot.equipment.club.loft_deg);
}

TEST(RowEquipment, ReadsBallsTagsAndNotesAndCutsThemToFit) {
  const golf::Equipment read =
      with_launch("Ball,Tags,Note", "Pro V1,\"mat; Draw, draw\",\"thin,\nleft\"").records.at(0).shot.equipment;
  EXPECT_EQ(read.ball_label, "Pro V1");
  EXPECT_THAT(read.tags, ElementsAre("mat", "Draw", "thin, left"));
  EXPECT_EQ(with_launch("Ball", "12").records.at(0).shot.equipment.ball_label, "");
  EXPECT_EQ(as_label(std::string(63, 'a') + "é"), std::string(63, 'a'));
  EXPECT_EQ(as_label("\x01 a\t\xff b"), "a b");
  EXPECT_EQ(with_launch("Club", std::string(900, 'x')).records.at(0).shot.equipment.club.label, std::string(64, 'x'));
}

TEST(RowEquipment, FollowsTheOwnersChoices) {
  const auto shot = [](const std::string& name, const RecordDefaults& defaults) {
    return with_launch("Club,Ball,Tags", name + ",Range,mat", defaults).records.at(0).shot;
  };
  RecordDefaults defaults{
      .clubs = {{"stealth2", Club::w3, "Spoon"}, {"7i", {}, ""}}, .ball_label = "TP5", .tags = {"MAT", "fit"}};
  EXPECT_EQ(shot("Stealth 2", defaults).club, Club::w3);
  EXPECT_EQ(shot("Stealth 2", defaults).equipment, (golf::Equipment{{"Spoon"}, "TP5", {"mat", "fit"}}));
  EXPECT_FALSE(shot("7i", defaults).club);
  defaults.club = Club::sw;
  EXPECT_EQ(shot("Stealth 2", defaults).club, Club::sw);
  EXPECT_EQ(shot("Stealth 2", defaults).equipment.club, ClubDetails{});
  EXPECT_EQ(shot("56°", defaults).equipment.club, (ClubDetails{"56°", 56}));
  EXPECT_EQ(shot("Mashie", defaults).equipment.club.label, "Mashie");
  const auto tags =
      with_launch("Tags", "a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q", defaults).records.at(0).shot.equipment.tags;
  EXPECT_EQ(tags.size(), golf::max_tags);
  EXPECT_THAT(tags, testing::IsSupersetOf({"a", "MAT", "fit"}));
}

}  // namespace
}  // namespace loftwire::formats::shotfile
