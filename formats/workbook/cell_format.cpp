#include "formats/workbook/cell_format.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"

namespace loftwire::formats::workbook {
namespace {

/// A format's code without its literal text, colours and locales.
std::string format_symbols(std::string_view code) {
  std::string symbols;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '"' || code[at] == '[') {
      at = std::min(code.find(code[at] == '"' ? '"' : ']', at + 1), code.size());
    } else if (code[at] == '\\' || code[at] == '_' || code[at] == '*') {
      ++at;
    } else {
      symbols += code[at];
    }
  }
  return lower_case(symbols);
}

std::string serial_text(double serial, CellFormat format, bool from_1904) {
  namespace chrono = std::chrono;
  constexpr double milliseconds_per_day = 86'400'000;
  // Day 0 is taken as the 30th, since Excel counts a 29 February 1900.
  const chrono::sys_days start = from_1904 ? chrono::year(1904) / 1 / 1 : chrono::year(1899) / 12 / 30;
  const auto moment = start + chrono::milliseconds(std::llround(serial * milliseconds_per_day));
  const chrono::sys_days midnight = chrono::floor<chrono::days>(moment);
  const chrono::hh_mm_ss time(moment - midnight);
  std::string clock =
      fmt::format("{:02}:{:02}:{:02}", time.hours().count(), time.minutes().count(), time.seconds().count());
  if (time.subseconds().count() != 0) clock += fmt::format(".{:03}", time.subseconds().count());
  if (serial < 1) return clock;
  const chrono::year_month_day date(midnight);
  const std::string day = fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()),
                                      static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return format == CellFormat::date && moment == midnight ? day : day + ' ' + clock;
}

}  // namespace

CellFormat built_in_format(std::size_t id) {
  const auto within = [id](std::size_t first, std::size_t last) { return id >= first && id <= last; };
  if (within(9, 10)) return CellFormat::percent;
  if (id == 22) return CellFormat::date_and_clock;
  if (within(18, 21) || within(32, 33) || within(45, 47)) return CellFormat::clock;
  if (within(14, 17) || within(27, 36) || within(50, 58)) return CellFormat::date;
  return CellFormat::number;
}

CellFormat format_of_code(std::string_view code) {
  const std::string symbols = format_symbols(code);
  const auto has = [&symbols](std::string_view any) { return symbols.find_first_of(any) != std::string::npos; };
  if (has("%")) return CellFormat::percent;
  // A digit's place marks a number, whose unit may not have been quoted. Only seconds have a fraction.
  if (has("0#?") && !has(":")) return CellFormat::number;
  if (has("dy")) return has("hs") ? CellFormat::date_and_clock : CellFormat::date;
  return has("hs") ? CellFormat::clock : CellFormat::number;
}

std::string cell_text(double value, CellFormat format, bool from_1904) {
  constexpr double last_serial = 2'958'465;  // 31 December 9999
  const bool is_time = format != CellFormat::number && format != CellFormat::percent;
  if (is_time && value >= 0 && value <= last_serial) return serial_text(value, format, from_1904);
  std::string text = format == CellFormat::percent ? fmt::format("{:.15g}", 100 * value) : fmt::format("{}", value);
  if (text.size() > 4 && text[text.size() - 4] == '.') text += '0';
  return format == CellFormat::percent ? text + " %" : text;
}

}  // namespace loftwire::formats::workbook
