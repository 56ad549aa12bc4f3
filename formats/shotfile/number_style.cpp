#include "formats/shotfile/number_style.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "base/number.hpp"
#include "base/text.hpp"

namespace loftwire::formats::shotfile {
namespace {

/// Swaps the typographer's minus, spaces and apostrophe for their ASCII forms.
std::string with_ascii_marks(std::string_view cell) {
  std::string text(cell);
  for (const auto& [mark, ascii] : std::initializer_list<std::pair<std::string_view, const char*>>{
           {"\u2212", "-"}, {"\u2013", "-"}, {"\u00a0", " "}, {"\u202f", " "}, {"\u2019", "'"}}) {
    for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at)) {
      text.replace(at, mark.size(), ascii);
    }
  }
  return std::string(trimmed(text));
}

/// Where the one thousands mark would stand in the likes of "-12,345". No figure in golf needs two.
std::optional<std::size_t> thousands_mark(std::string_view whole) {
  const std::size_t first = whole.find_first_not_of("+-");
  const std::size_t mark = whole.find_first_not_of("0123456789", first);
  if (mark == std::string_view::npos || mark == first || mark - first > 3 || whole[first] == '0') return std::nullopt;
  const std::string_view rest = whole.substr(mark + 1);
  const bool three_digits = rest.size() == 3 && rest.find_first_not_of("0123456789") == std::string_view::npos;
  if (!three_digits || std::string_view(",. '").find(whole[mark]) == std::string_view::npos) return std::nullopt;
  return mark;
}

}  // namespace

bool has_digit(std::string_view text) {
  return std::ranges::any_of(text, [](char c) { return c >= '0' && c <= '9'; });
}

void NumberStyle::learn(std::string_view cell) {
  if (decimal_mark_) return;
  const std::size_t mark = cell.find_last_of(".,");
  if (mark != std::string_view::npos && !in_doubt(cell) && read(cell)) decimal_mark_ = cell[mark];
}

bool NumberStyle::in_doubt(std::string_view cell) const {
  return !decimal_mark_ && cell.find_first_of(".,") != std::string_view::npos && thousands_mark(with_ascii_marks(cell));
}

std::optional<double> NumberStyle::read(std::string_view cell) const {
  std::string text = with_ascii_marks(cell);
  std::size_t point = text.find_last_of(".,");
  if (point != std::string::npos && decimal_mark_ && text[point] != *decimal_mark_ && thousands_mark(text)) {
    point = std::string::npos;
  }
  if (point != std::string::npos) text[point] = '.';
  if (const auto mark = thousands_mark(std::string_view(text).substr(0, point))) text.erase(*mark, 1);
  return parse_number(text);
}

std::optional<double> NumberStyle::read_plain(std::string_view cell) const {
  // A double holds so many digits and their power of ten exactly, so the one division rounds as parse_number() does.
  constexpr std::size_t max_bytes = 15;
  const bool negative = cell.starts_with('-');
  if (negative) cell.remove_prefix(1);
  if (cell.empty() || cell.size() > max_bytes || cell.back() == '.') return std::nullopt;
  std::int64_t digits = 0;
  std::int64_t divisor = 0;  // It stays 0 until the point.
  for (const char c : cell) {
    if (c >= '0' && c <= '9') {
      digits = 10 * digits + (c - '0');
      divisor *= 10;
    } else if (c == '.' && divisor == 0 && decimal_mark_ == '.') {
      divisor = 1;
    } else {
      return std::nullopt;
    }
  }
  return static_cast<double>(negative ? -digits : digits) / static_cast<double>(std::max<std::int64_t>(divisor, 1));
}

}  // namespace loftwire::formats::shotfile
