#include "formats/shotfile/number_style.hpp"

#include <bit>
#include <cstdint>
#include <random>
#include <string>

#include <gtest/gtest.h>

namespace loftwire::formats::shotfile {
namespace {

TEST(NumberStyle, APlainCellHasTheBitsThatTheFullReadingGives) {
  constexpr std::string_view bytes = "00123456789012345678901234567899..--, e";
  std::mt19937 random(1);
  for (const std::string_view example : {"", "1.5", "1,5"}) {
    NumberStyle style;
    style.learn(example);
    int plain_cells = 0;
    for (int turn = 0; turn < 50'000; ++turn) {
      std::string cell(random() % 19, ' ');
      for (char& c : cell) c = bytes[random() % bytes.size()];
      const std::optional<double> plain = style.read_plain(cell);
      if (!plain) continue;
      ++plain_cells;
      ASSERT_FALSE(style.in_doubt(cell)) << cell;
      ASSERT_EQ(std::bit_cast<std::uint64_t>(*plain), std::bit_cast<std::uint64_t>(style.read(cell).value())) << cell;
    }
    EXPECT_GT(plain_cells, 5000);
  }
}

}  // namespace
}  // namespace loftwire::formats::shotfile
