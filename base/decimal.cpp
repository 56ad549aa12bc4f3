#include "base/decimal.hpp"

#include <array>
#include <cmath>
#include <cstring>
#include <optional>

#include <fmt/compile.h>

namespace loftwire {
namespace {

/// A double tells apart all decimals of this many digits.
constexpr int max_exact_digits = 15;
constexpr std::array<double, max_exact_digits + 1> exact_powers_of_ten{1,   1e1, 1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                                                       1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15};
/// Below this, fmt's "{}" and "{:g}" use an exponent.
constexpr double least_without_exponent = 1e-4;

using DecimalBuffer = std::array<char, max_decimal_bytes>;

/// The integer nearest to `size` · 10^`decimals`. Nothing if it is too great, or in doubt.
///
/// The product is rounded to a double, but rounding keeps order and every half below 10^15 is a double. So the rounded
/// product is on the same side of a half as the true one, unless it is that half.
inline std::optional<std::int64_t> nearest_scaled(double size, int decimals) {
  if (decimals < 0 || decimals > max_exact_digits) return std::nullopt;
  const double product = size * exact_powers_of_ten[decimals];
  if (!std::isless(product, exact_powers_of_ten.back())) return std::nullopt;
  const auto whole = static_cast<std::int64_t>(product);
  const double fraction = product - static_cast<double>(whole);
  if (fraction == 0.5) return std::nullopt;
  return whole + static_cast<int>(fraction > 0.5);
}

/// Writes the last `count` digits of `number` so that they finish at `end`, and returns the digits that are left.
std::uint64_t write_last_digits(char* end, std::uint64_t number, int count) {
  static constexpr auto pairs = [] {
    std::array<std::array<char, 2>, 100> all{};
    for (int n = 0; n < 100; ++n) all[n] = {static_cast<char>('0' + n / 10), static_cast<char>('0' + n % 10)};
    return all;
  }();
  for (; count >= 2; count -= 2, number /= 100) std::memcpy(end -= 2, pairs[number % 100].data(), 2);
  if (count == 0) return number;
  end[-1] = static_cast<char>('0' + number % 10);
  return number / 10;
}

/// Writes `scaled` / 10^`decimals` with all its decimals. `scaled` is under 10^19.
char* write_all_decimals(char* out, std::uint64_t scaled, int decimals) {
  int whole_digits = 1;
  const auto one = static_cast<std::uint64_t>(static_cast<std::int64_t>(exact_powers_of_ten.at(decimals)));
  for (std::uint64_t limit = 10 * one; scaled >= limit; limit *= 10) ++whole_digits;
  char* const point = out + whole_digits;
  char* const end = decimals > 0 ? point + 1 + decimals : point;
  const std::uint64_t whole = write_last_digits(end, scaled, decimals);
  write_last_digits(point, whole, whole_digits);
  *point = '.';
  return end;
}

char* write_sign(char* out, bool negative) {
  if (negative) *out++ = '-';
  return out;
}

}  // namespace

char* write_scaled(char* out, std::uint64_t scaled, int decimals) {
  if (scaled == 0) {
    *out = '0';
    return out + 1;
  }
  for (; decimals >= 4 && scaled % 10'000 == 0; decimals -= 4) scaled /= 10'000;
  for (; decimals > 0 && scaled % 10 == 0; --decimals) scaled /= 10;
  return write_all_decimals(out, scaled, decimals);
}

char* write_shortest(char* out, double value) {
  if (value == 0) return write_scaled(write_sign(out, std::signbit(value)), 0, 0);
  // No two decimals of at most 15 digits read as the same double, so one that reads as `value` is its shortest.
  constexpr int decimals = 9;
  const double size = std::abs(value);
  const std::optional<std::int64_t> scaled = nearest_scaled(size, decimals);
  const bool reads_back = scaled && static_cast<double>(*scaled) / exact_powers_of_ten[decimals] == size;
  if (!reads_back || size < least_without_exponent) return fmt::format_to(out, FMT_COMPILE("{}"), value);
  return write_scaled(write_sign(out, value < 0), *scaled, decimals);
}

void append_shortest(std::string& out, double value) {
  DecimalBuffer text{};
  out.append(text.data(), write_shortest(text.data(), value) - text.data());
}

void append_fixed(std::string& out, double value, int decimals, ZeroSign zero_sign) {
  if (const std::optional<std::int64_t> scaled = nearest_scaled(std::abs(value), decimals)) {
    DecimalBuffer text{};
    char* const digits = write_sign(text.data(), std::signbit(value) && (*scaled != 0 || zero_sign == ZeroSign::kept));
    out.append(text.data(), write_all_decimals(digits, *scaled, decimals) - text.data());
    return;
  }
  const std::string text = fmt::format("{:.{}f}", value, decimals);
  const bool negative_zero = text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos;
  out.append(text, negative_zero && zero_sign == ZeroSign::dropped ? 1 : 0);
}

void append_significant(std::string& out, double value, int digits) {
  const double size = std::abs(value);
  // From a tenth of 10^digits on, rounding may bring an exponent.
  if (digits >= 1 && digits <= max_exact_digits && size >= least_without_exponent &&
      size < exact_powers_of_ten[digits - 1]) {
    int decimals = 0;
    while (decimals <= max_exact_digits && size * exact_powers_of_ten[decimals] < exact_powers_of_ten[digits - 1]) {
      ++decimals;
    }
    if (const std::optional<std::int64_t> scaled = nearest_scaled(size, decimals)) {
      DecimalBuffer text{};
      out.append(text.data(), write_scaled(write_sign(text.data(), value < 0), *scaled, decimals) - text.data());
      return;
    }
  }
  if (size == 0) {
    append_shortest(out, value);
  } else {
    out += fmt::format("{:.{}g}", value, digits);
  }
}

}  // namespace loftwire
