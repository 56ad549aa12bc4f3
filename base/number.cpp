#include "base/number.hpp"

#include <charconv>
#include <cmath>

#include <fmt/core.h>

#include "base/decimal.hpp"
#include "base/error.hpp"
#include "base/text.hpp"

namespace loftwire {

std::optional<double> parse_number(std::string_view text) {
  text = trimmed(text);
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text = trimmed(text.substr(1));
  if (text.empty() || text.starts_with('-')) return std::nullopt;

  double size = 0;
  const char* last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, size);
  if (error != std::errc{} || end != last || !std::isfinite(size)) return std::nullopt;
  return negative && size > 0 ? -size : size;
}

std::string fixed(double value, int decimals) {
  std::string text;
  append_fixed(text, value, decimals);
  return text;
}

std::int64_t whole_number(std::string_view name, std::string_view text, std::int64_t min, std::int64_t max) {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  if (error == std::errc() && end == text.end() && value >= min && value <= max) return value;
  throw InputError(
      fmt::format("{} takes a whole number from {} to {}, not \"{}\"", name, min, max, printable(text, 60)));
}

}  // namespace loftwire
