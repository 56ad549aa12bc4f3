#include "base/json_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire {

void JsonWriter::grow(std::size_t by_at_least) { text_.resize(2 * text_.size() + by_at_least); }

JsonWriter& JsonWriter::string(std::string_view value) {
  const auto is_plain = [](unsigned char c) { return c >= 0x20 && c < 0x80 && c != '"' && c != '\\'; };
  raw("\"");
  while (true) {
    const std::size_t plain = std::find_if_not(value.begin(), value.end(), is_plain) - value.begin();
    append(value.substr(0, plain));
    value.remove_prefix(plain);
    if (value.empty()) return append("\"");

    const std::size_t length = utf8_length(value);
    const auto lead = static_cast<unsigned char>(value[0]);
    if (length == 0) {
      append("\uFFFD");
    } else if (lead < 0x20) {
      append(fmt::format("\\u{:04x}", lead));
    } else {
      append(length == 1 ? "\\" : "").append(value.substr(0, length));
    }
    value.remove_prefix(length == 0 ? 1 : length);
  }
}

JsonWriter& JsonWriter::number(double value, int decimals) {
  constexpr std::array<double, 10> powers_of_ten{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
  if (!std::isfinite(value)) return null();
  if (std::abs(value) >= 1e9) return raw(fmt::format("{}", value));

  // Digits of a scaled integer, last first: several times quicker than a general floating-point printer.
  const double doubled = 2 * std::abs(value) * powers_of_ten.at(decimals);
  auto scaled = (static_cast<std::uint64_t>(static_cast<std::int64_t>(doubled)) + 1) / 2;
  if (scaled == 0) return raw("0");
  for (; decimals > 0 && scaled % 10 == 0; --decimals) scaled /= 10;
  std::array<char, 24> digits{};
  std::size_t start = digits.size();
  const auto put_digit = [&] { digits[--start] = static_cast<char>('0' + std::exchange(scaled, scaled / 10) % 10); };
  for (int place = 0; place < decimals; ++place) put_digit();
  if (decimals > 0) digits[--start] = '.';
  put_digit();
  while (scaled != 0) put_digit();
  if (value < 0) digits[--start] = '-';
  return raw({&digits[start], digits.size() - start});
}

JsonWriter& JsonWriter::number(const std::optional<double>& value, int decimals) {
  return value ? number(*value, decimals) : null();
}

JsonWriter& JsonWriter::integer(std::int64_t value) {
  std::array<char, 24> digits{};
  return raw({digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
}

}  // namespace loftwire
