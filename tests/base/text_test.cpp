#include "base/text.hpp"

#include <gtest/gtest.h>

#include "base/timestamp.hpp"

namespace loftwire {
namespace {

TEST(Printable, KeepsRealTextAndNothingThatATerminalObeys) {
  EXPECT_EQ(printable("Åsa ⛳ 🏌"), "Åsa ⛳ 🏌");
  EXPECT_EQ(printable("a\x1b[2J\nb\xc2\x9b"), "a\uFFFD[2J\uFFFDb\uFFFD");
  EXPECT_EQ(printable("\xc0\xaf"), "\uFFFD\uFFFD");
  EXPECT_EQ(printable("\xed\xa0\x80"), "\uFFFD\uFFFD\uFFFD");
}

TEST(Printable, CutsBetweenCharacters) { EXPECT_EQ(printable("åååå", 5), "åå…"); }

TEST(Timestamp, IsUtcToTheMillisecond) {
  const std::chrono::system_clock::time_point time(std::chrono::milliseconds(1'709'210'096'007));
  EXPECT_EQ(iso_timestamp(time), "2024-02-29T12:34:56.007Z");
}

}  // namespace
}  // namespace loftwire
