#include "base/json_writer.hpp"

#include <array>
#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/decimal.hpp"
#include "base/text.hpp"

namespace loftwire {

namespace {

/// Whether a byte stands for itself in a JSON string.
bool is_plain_byte(unsigned char byte) {
  static constexpr auto plain = [] {
    std::array<bool, 256> all{};
    for (int c = 0x20; c < 0x80; ++c) all[c] = c != '"' && c != '\\';
    return all;
  }();
  return plain[byte];
}

}  // namespace

void JsonWriter::grow(std::size_t by_at_least) { text_.resize(2 * text_.size() + by_at_least); }

JsonWriter& JsonWriter::end_value(const char* end) {
  size_ = end - text_.data();
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::open(char bracket) {
  *start_value(1) = bracket;
  ++size_;
  needs_comma_ = false;
  return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
  make_room(1);
  text_[size_++] = bracket;
  needs_comma_ = true;
  return *this;
}

JsonWriter& JsonWriter::append(std::string_view bytes) {
  make_room(bytes.size());
  size_ += bytes.copy(text_.data() + size_, bytes.size());
  return *this;
}

JsonWriter& JsonWriter::raw(std::string_view json) {
  char* const start = start_value(json.size());
  return end_value(start + json.copy(start, json.size()));
}

JsonWriter& JsonWriter::string(std::string_view value) {
  open('"');
  while (true) {
    make_room(value.size());
    char* const out = text_.data() + size_;
    std::size_t plain = 0;
    for (; plain < value.size() && is_plain_byte(value[plain]); ++plain) out[plain] = value[plain];
    size_ += plain;
    value.remove_prefix(plain);
    if (value.empty()) return close('"');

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
  static constexpr std::array<double, 10> powers_of_ten{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
  if (!std::isless(std::abs(value), 1e9)) return exact_number(value);

  const double doubled = 2 * std::abs(value) * powers_of_ten.at(decimals);
  const auto scaled = (static_cast<std::uint64_t>(static_cast<std::int64_t>(doubled)) + 1) / 2;
  char* digits = start_value(1 + max_decimal_bytes);
  if (value < 0 && scaled != 0) *digits++ = '-';
  return end_value(write_scaled(digits, scaled, decimals));
}

JsonWriter& JsonWriter::exact_number(double value) {
  if (!std::isfinite(value)) return null();
  char* const start = start_value(max_decimal_bytes);
  return end_value(write_shortest(start, value));
}

JsonWriter& JsonWriter::number(const std::optional<double>& value, int decimals) {
  return value ? number(*value, decimals) : null();
}

JsonWriter& JsonWriter::integer(std::int64_t value) {
  char* const start = start_value(max_decimal_bytes);
  return end_value(std::to_chars(start, start + max_decimal_bytes, value).ptr);
}

}  // namespace loftwire
