#include "base/names.hpp"

#include <gtest/gtest.h>

namespace loftwire {
namespace {

TEST(Names, MatchWithoutRegardToCaseSpacingOrCodePoints) {
  EXPECT_TRUE(same_name("Åsa Groß", " A\u030aSA\u00a0GROSS"));
  EXPECT_FALSE(same_name("Åsa", "Asa"));
  EXPECT_EQ(tidy_name("  Åsa   Berg "), "Åsa Berg");
  EXPECT_EQ(tidy_name("\u200b\u00a0"), "");
}

TEST(Names, AShortOneIsMentionedOnlyByAWholeCell) {
  for (const char* text : {"may", "1,MAY,2", "1\t May \r\n", R"({"player":"May"})", "Player: May"})
    EXPECT_TRUE(mentions(text, "May")) << text;
  for (const char* text : {"", "\"May 11, 2026\"", "11-May-2026", "Mayfield"})
    EXPECT_FALSE(mentions(text, "May")) << text;
  EXPECT_TRUE(mentions("Session for JÖRG  NOWAK today", "Jörg Nowak"));
  EXPECT_TRUE(mentions("25\xb0,ANN LEE,3", "Ann Lee"));
}

}  // namespace
}  // namespace loftwire
