#include "formats/shotfile/written_time.hpp"

#include <algorithm>
#include <cmath>
#include <regex>
#include <string>
#include <utility>
#include <vector>

#include "base/number.hpp"
#include "formats/shotfile/languages.hpp"
#include "formats/shotfile/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

namespace chrono = std::chrono;

constexpr std::size_t max_time_bytes = 100;

double figure_or_zero(std::string text) {
  std::ranges::replace(text, ',', '.');
  return parse_number(text).value_or(0);
}

chrono::milliseconds from_seconds(double seconds) { return chrono::milliseconds(std::llround(seconds * 1000)); }

/// Puts the usual marks into 20260314, 20260314T202300 and a clock written 20.23.00, and "pm" after its clock.
std::string with_usual_marks(std::string text) {
  static const std::regex compact_clock(R"(^((?:19|20)\d{6})[t_ -]?(\d\d)(\d\d)(\d\d)(?!\d))");
  static const std::regex compact_date(R"(^((?:19|20)\d\d)(\d\d)(\d\d)(?!\d))");
  static const std::regex dotted_clock(R"((\d[./-]\d+\.?,? +(?:klo? )?\d\d?)\.(\d\d)\.(\d\d)$)");
  static const std::regex morning("(?:午前|上午|오전) *([0-9:]+)");
  static const std::regex afternoon("(?:午後|下午|오후) *([0-9:]+)");
  constexpr std::size_t compact_digits = 8;
  if (text.find_first_not_of("0123456789") >= compact_digits) {
    text = std::regex_replace(std::regex_replace(text, compact_clock, "$1 $2:$3:$4"), compact_date, "$1-$2-$3");
  }
  if (text.find(':') == std::string::npos) return std::regex_replace(text, dotted_clock, "$1:$2:$3");
  if (std::ranges::all_of(text, [](unsigned char c) { return c < 0x80; })) return text;
  return std::regex_replace(std::regex_replace(text, morning, " $1 am"), afternoon, " $1 pm");
}

/// Moves the time of day from `text` to `time`. False if it is one that no clock shows.
bool take_clock(std::string& text, WrittenTime& time) {
  static const std::regex pattern(
      R"((\d{1,2}):(\d\d)(?::(\d\d(?:[.,]\d+)?))?[^\w+-]*(?:([ap])(?:\. ?)?m\b\.?)? *((?:z|utc|gmt)(?![a-z]))?(?:([+-])(\d\d?):?(\d\d)?(?![-/.\d]))?)");
  std::smatch found;
  if (!std::regex_search(text, found, pattern)) return true;
  const auto part = [&found](int index) { return figure_or_zero(found.str(index)); };
  double hours = part(1);
  if (hours > 23 || part(2) > 59 || part(3) >= 61) return false;
  if (found[4].matched && hours <= 12) hours = std::fmod(hours, 12) + (found[4] == "p" ? 12 : 0);
  if (found[4].matched) time.habit = DateOrder::mdy;
  const double offset_minutes = (found[6] == "-" ? -1 : 1) * (60 * part(7) + part(8));
  time.has_zone = found[5].matched || found[6].matched;
  time.clock = from_seconds(3600 * hours + 60 * (part(2) - offset_minutes) + part(3));
  text = found.prefix().str() + ' ' + found.suffix().str();
  return true;
}

/// A date as one number: 20250514, a spreadsheet's count of days, or Unix seconds or milliseconds.
WrittenTime time_of_number(double number) {
  constexpr double unix_epoch_day = 25'569;
  if (number >= 1970'00'00 && number < 2200'00'00) {
    const int digits = static_cast<int>(number);
    return {.year = digits / 10'000, .month = digits / 100 % 100, .day = digits % 100};
  }
  const bool counts_days = number < 1e5;
  double seconds = number > 1e11 ? number / 1000 : number;
  if (counts_days) seconds = std::round((number - unix_epoch_day) * 86'400);
  if (seconds < 6e8 || seconds > 7e9) return {};
  const chrono::sys_time<chrono::milliseconds> moment(from_seconds(seconds));
  const chrono::sys_days midnight = chrono::floor<chrono::days>(moment);
  const chrono::year_month_day date(midnight);
  return {.year = static_cast<int>(date.year()),
          .month = static_cast<int>(static_cast<unsigned>(date.month())),
          .day = static_cast<int>(static_cast<unsigned>(date.day())),
          .clock = moment - midnight,
          .has_zone = !counts_days};
}

void take_date(const std::string& text, WrittenTime& time) {
  static const std::regex pattern(R"(\d{1,4}|[a-z]{3,})");
  std::vector<int> figures;
  int named_month = 0;
  for (std::sregex_iterator at(text.begin(), text.end(), pattern), end; at != end; ++at) {
    const std::string word = at->str();
    named_month = month_named(word).value_or(named_month);
    if (word[0] <= '9') figures.push_back(std::stoi(word));
  }
  if (figures.size() != (named_month > 0 ? 2U : 3U)) return;
  const bool year_first = figures[0] > 31;
  const int year = year_first ? figures.front() : figures.back();
  figures.erase(year_first ? figures.begin() : figures.end() - 1);
  time.year = year < 100 ? 2000 + year : year;
  time.month = named_month > 0 ? named_month : figures.front();
  time.day = figures.back();
  time.order_open = named_month == 0 && !year_first;
  if (std::ranges::count(text, '.') >= 2) time.habit = DateOrder::dmy;
}

}  // namespace

std::optional<DateOrder> WrittenTime::proves() const {
  if (!order_open || (month > 12) == (day > 12)) return std::nullopt;
  return month > 12 ? DateOrder::dmy : DateOrder::mdy;
}

std::optional<chrono::system_clock::time_point> WrittenTime::resolve(DateOrder order) const {
  const auto in_calendar = [](int each) { return each >= 1970 && each <= 2200; };
  if (!in_calendar(year) || month > 31 || day > 31) return std::nullopt;
  const bool swapped = order_open && order == DateOrder::dmy;
  const chrono::year_month_day date = chrono::year(year) / (swapped ? day : month) / (swapped ? month : day);
  if (!date.ok()) return std::nullopt;
  const auto moment = chrono::sys_days(date) + clock.value_or(chrono::milliseconds(0));
  // A zone can carry it over either end.
  const chrono::year_month_day in_utc(chrono::floor<chrono::days>(moment));
  if (!in_calendar(static_cast<int>(in_utc.year()))) return std::nullopt;
  return moment;
}

WrittenTime read_written_time(std::string_view text) {
  if (text.empty() || text.size() > max_time_bytes) return {};
  std::string rest = with_usual_marks(plain_text(text));
  if (const double number = figure_or_zero(rest); number > 0) return time_of_number(number);
  WrittenTime time;
  if (!take_clock(rest, time)) return {};
  take_date(rest, time);
  return time;
}

std::optional<chrono::system_clock::time_point> date_in_file_name(std::string_view path) {
  static const std::regex pattern(R"((?:^|\D)(20\d\d)([-_. ]?)(\d\d)\2(\d\d))");
  constexpr std::size_t max_name_bytes = 255;
  const std::string name(path.substr(path.find_last_of("/\\") + 1, max_name_bytes));
  std::smatch found;
  if (!std::regex_search(name, found, pattern)) return std::nullopt;
  const WrittenTime date{
      .year = std::stoi(found.str(1)), .month = std::stoi(found.str(3)), .day = std::stoi(found.str(4))};
  return date.resolve(DateOrder::mdy);
}

}  // namespace loftwire::formats::shotfile
