#include "protocol/json/writer.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "protocol/text/text.hpp"

namespace loftwire::protocol {

JsonWriter& JsonWriter::raw(std::string_view json) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[' && text_.back() != ':') text_ += ',';
  text_ += json;
  return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
  raw("\"");
  text_ += name;
  return append('"').append(':');
}

JsonWriter& JsonWriter::string(std::string_view value) {
  raw("\"");
  while (!value.empty()) {
    const std::size_t length = utf8_length(value);
    const auto lead = static_cast<unsigned char>(value[0]);
    if (length == 0) {
      text_ += "\uFFFD";
    } else if (lead < 0x20) {
      text_ += fmt::format("\\u{:04x}", lead);
    } else {
      if (lead == '"' || lead == '\\') text_ += '\\';
      text_ += value.substr(0, length);
    }
    value.remove_prefix(length == 0 ? 1 : length);
  }
  return append('"');
}

JsonWriter& JsonWriter::number(double value, int decimals) {
  constexpr std::array<double, 10> powers_of_ten{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
  if (!std::isfinite(value)) return null();
  if (std::abs(value) >= 1e9) return raw(fmt::format("{}", value));

  // Digits of a scaled integer, last first: several times quicker than a general floating-point printer.
  auto scaled = static_cast<std::uint64_t>(std::llround(std::abs(value) * powers_of_ten.at(decimals)));
  const bool negative = value < 0 && scaled != 0;
  for (; decimals > 0 && scaled % 10 == 0; --decimals) scaled /= 10;
  std::array<char, 24> digits{};
  std::size_t start = digits.size();
  for (int place = 0; scaled != 0 || place <= decimals; ++place, scaled /= 10) {
    if (place == decimals && place > 0) digits[--start] = '.';
    digits[--start] = static_cast<char>('0' + scaled % 10);
  }
  if (negative) digits[--start] = '-';
  return raw({&digits[start], digits.size() - start});
}

JsonWriter& JsonWriter::number(const std::optional<double>& value, int decimals) {
  return value ? number(*value, decimals) : null();
}

JsonWriter& JsonWriter::integer(std::int64_t value) {
  std::array<char, 24> digits{};
  return raw({digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr});
}

JsonWriter& JsonWriter::vector(const physics::Vec3& value) {
  return begin_array().number(value.x).number(value.y).number(value.z).end_array();
}

}  // namespace loftwire::protocol
