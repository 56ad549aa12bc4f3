#include "golf/club.hpp"

#include <gtest/gtest.h>

namespace loftwire::golf {
namespace {

TEST(Club, EveryCodeReadsBack) {
  for (const std::string_view text : club_codes) EXPECT_EQ(code(parse_club(text).value()), text);
}

TEST(Club, ReadsWhatGolfersWrite) {
  for (const char* text : {"7i", "i7", "7 Iron", "7-iron", "Iron 7", "7\u00a0Iron"})
    EXPECT_EQ(parse_club(text), Club::i7) << text;
  for (const char* text : {"Driver", "1w", "d"}) EXPECT_EQ(parse_club(text), Club::dr) << text;
  EXPECT_EQ(parse_club("3 Wood"), Club::w3);
  EXPECT_EQ(parse_club("4 hybrid"), Club::h4);
  EXPECT_EQ(parse_club("Sand Wedge"), Club::sw);
  EXPECT_EQ(parse_club("putter"), Club::pt);
}

TEST(Club, RefusesWhatConnectorsWould) {
  for (const char* text : {"", "7", "10i", "W9", "spoon", "<7i>"}) EXPECT_EQ(parse_club(text), std::nullopt) << text;
}

}  // namespace
}  // namespace loftwire::golf
