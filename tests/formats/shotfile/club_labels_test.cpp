#include "formats/shotfile/club_labels.hpp"

#include <gmock/gmock.h>

#include "base/text.hpp"
#include "imported.hpp"

namespace loftwire::formats::shotfile {
namespace {

TEST(ClubLabel, IsReadFromLoftsNumbersLanguagesAndModels) {
  for (const auto& [code, labels] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"DR", "Stealth 2 Driver|Driver 10.5°|10,5|9°|Holz 1|ドライバー|Qi10 Driver (stiff)"},
           {"W3", "Holz 3|Madera 3|Bois 3|Ping G430 3W|Fairway 15°|3-Wood (15°)|#3 Wood|Wood 3 Stealth 2"},
           {"W5", "Stealth 2 5 Wood|5번 우드"},
           {"W7", "9 Wood|11w"},
           {"H3", "HY3|Híbrido 3|3U|Rescue 19°|3 Hybrid Iron"},
           {"H7", "8 Hybrid"},
           {"I7", "7|#7|7\u00a0Iron|Eisen 7|IJzer 7|Järn 7|P790 7i|Ping i230 7 iron|7番アイアン|7 Iron 46"},
           {"PW", "P|W|46°|Pitching-Wedge|10 Iron|P Wedge|JPX 923 PW"},
           {"GW", "50|52° Wedge|A|Approach 48|Wedge52"},
           {"SW", "54º Wedge|56°|Vokey SM9 56.10|RTX 6 54/12|56 deg|SW 58|W56"},
           {"LW", "60|58°|64 Wedge|Lobwedge"},
           {"PT", "Odyssey #7 Putter"},
       }) {
    for (const std::string_view label : split(labels, '|')) {
      const std::optional<golf::Club> club = club_of_label(label);
      EXPECT_EQ(club ? golf::code(*club) : "none", code) << label;
    }
  }
}

TEST(ClubLabel, IsNotGuessedFromAModelOrAFamilyAlone) {
  for (const char* label :
       {"", "1", "0", "25", "Wedge", "Iron", "Stealth 2", "P790", "Qi10", "MP-64", "T60", "ot", "Ping i230"}) {
    EXPECT_EQ(club_of_label(label), std::nullopt) << label;
  }
}

TEST(ClubLabel, IsATitleOnlyIfItCannotBeACount) {
  for (const char* title : {"56°", "60", "Eisen 7", "Vokey 56°"}) EXPECT_TRUE(is_club_title(title)) << title;
  for (const char* title : {"7", "Sheet1", "Session 52", "60 shots"}) EXPECT_FALSE(is_club_title(title)) << title;
}

TEST(ClubLabel, ComesFromTheNameTheTypeOrBothAndIsReported) {
  const Imported file("Club Name,Club Type,speed_mph,vla_deg\n54,Gap Wedge,90,20\n5,Wood,90,20\n56,Wedge,90,20");
  ASSERT_EQ(file.records.size(), 3);
  EXPECT_EQ(file.records[0].shot.club, golf::Club::gw);
  EXPECT_EQ(file.records[1].shot.club, golf::Club::w5);
  EXPECT_EQ(file.records[2].shot.club, golf::Club::sw);
  EXPECT_THAT(file.notes, testing::ElementsAre(testing::HasSubstr(R"("56" as SW)")));
}

}  // namespace
}  // namespace loftwire::formats::shotfile
