#include "base/decimal.hpp"

#include <bit>
#include <cmath>
#include <limits>
#include <random>
#include <vector>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "base/json_writer.hpp"
#include "base/number.hpp"

namespace loftwire {
namespace {

/// Seeded numbers of every size, with many short decimals, exact halves, powers of ten and the neighbours of each.
std::vector<double> awkward_numbers() {
  using Limits = std::numeric_limits<double>;
  std::vector<double> numbers;
  const auto add = [&numbers](double value) {
    for (const double near : {std::nextafter(value, 0.0), value, std::nextafter(value, Limits::infinity())}) {
      numbers.insert(numbers.end(), {near, -near});
    }
  };
  for (const double special : {0.0, Limits::min(), Limits::max(), Limits::infinity(), Limits::quiet_NaN()})
    add(special);
  for (int power = -20; power <= 20; ++power) {
    for (const double factor : {1.0, 0.5, 0.9995, 0.9999999999995}) add(factor * std::pow(10.0, power));
  }
  std::mt19937_64 random(1);
  const auto below = [&random](std::uint64_t limit) { return static_cast<double>(random() % limit); };
  for (int turn = 0; turn < 2000; ++turn) {
    const double whole = std::floor(std::pow(10.0, below(1600) / 100));
    const double divisor = std::pow(10.0, below(13));
    add(whole / divisor);
    add((whole + 0.5) / divisor);
    add(whole / std::exp2(below(20)));
    add(below(std::uint64_t{1} << 53U) / 0x1p53 * 400);
    numbers.push_back(std::bit_cast<double>(random()));
  }
  return numbers;
}

TEST(Decimal, FixedIsFmtsText) {
  for (const double value : awkward_numbers()) {
    for (const int decimals : {0, 1, 2, 3, 6, 15, 16}) {
      std::string text;
      append_fixed(text, value, decimals, ZeroSign::kept);
      ASSERT_EQ(text, fmt::format("{:.{}f}", value, decimals)) << fmt::format("{:a} to {}", value, decimals);
    }
  }
}

TEST(Decimal, SignificantIsFmtsText) {
  for (const double value : awkward_numbers()) {
    for (const int digits : {0, 1, 3, 12, 15, 17}) {
      std::string text;
      append_significant(text, value, digits);
      ASSERT_EQ(text, fmt::format("{:.{}g}", value, digits)) << fmt::format("{:a} to {}", value, digits);
    }
  }
}

TEST(Decimal, ShortestIsFmtsText) {
  for (const double value : awkward_numbers()) {
    std::string text;
    append_shortest(text, value);
    ASSERT_EQ(text, fmt::format("{}", value));
  }
}

TEST(Decimal, AZeroLosesItsSignUnlessItIsKept) {
  EXPECT_EQ(fixed(-0.0004, 3), "0.000");
  EXPECT_EQ(fixed(-0.5, 0), "0");
  EXPECT_EQ(fixed(-0.0006, 3), "-0.001");
}

TEST(JsonWriter, GrowsFromNoRoomAndStartsAgainWhenCleared) {
  JsonWriter out(0);
  out.begin_object().key("a").begin_array().number(-0.00004).number(-1.23456).number(1e9).exact_number(0.1 + 0.2);
  out.exact_number(std::nan("")).integer(-7).end_array().key("b").string("\"é\n\xff.").end_object();
  EXPECT_EQ(out.text(), R"({"a":[0,-1.2346,1000000000,0.30000000000000004,null,-7],"b":"\"é\u000a�."})");
  out.clear();
  EXPECT_EQ(out.boolean(true).take(), "true");
}

}  // namespace
}  // namespace loftwire
