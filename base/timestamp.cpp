#include "base/timestamp.hpp"

#include <charconv>
#include <cstdint>

namespace loftwire {

std::string iso_timestamp(std::chrono::system_clock::time_point time) {
  const auto midnight = std::chrono::floor<std::chrono::days>(time);
  const std::chrono::year_month_day date(midnight);
  const std::chrono::hh_mm_ss clock(std::chrono::floor<std::chrono::milliseconds>(time - midnight));
  std::string text = "0000-00-00T00:00:00.000Z";
  const auto fill = [digits = text.data()](std::size_t last_digit, std::uint64_t number) {
    for (; number != 0; number /= 10) digits[last_digit--] = static_cast<char>('0' + number % 10);
  };
  fill(3, static_cast<unsigned>(static_cast<int>(date.year())) % 10'000);
  fill(6, static_cast<unsigned>(date.month()));
  fill(9, static_cast<unsigned>(date.day()));
  fill(12, clock.hours().count());
  fill(15, clock.minutes().count());
  fill(18, clock.seconds().count());
  fill(22, clock.subseconds().count());
  return text;
}

std::optional<std::chrono::system_clock::time_point> parse_iso_timestamp(std::string_view text) {
  namespace chrono = std::chrono;
  std::string whole = "0000-00-00T00:00:00.000";
  if (text.ends_with('Z')) text.remove_suffix(1);
  if (text.size() != 10 && text.size() != 16 && text.size() != 19 && text.size() != whole.size()) return std::nullopt;
  whole.replace(0, text.size(), text);
  const auto field = [&](std::size_t at, std::size_t digits) {
    unsigned number = 0;
    std::from_chars(&whole[at], &whole[at] + digits, number);
    return static_cast<int>(number);
  };
  if (field(0, 4) < 1900 || field(0, 4) > 2199) return std::nullopt;
  const chrono::year_month_day date = chrono::year(field(0, 4)) / field(5, 2) / field(8, 2);
  if (!date.ok()) return std::nullopt;
  const chrono::system_clock::time_point time = chrono::sys_days(date) + chrono::hours(field(11, 2)) +
                                                chrono::minutes(field(14, 2)) + chrono::seconds(field(17, 2)) +
                                                chrono::milliseconds(field(20, 3));
  return iso_timestamp(time) == whole + 'Z' ? std::optional(time) : std::nullopt;
}

std::optional<std::chrono::system_clock::time_point> parse_zoned_timestamp(std::string_view text) {
  const std::size_t sign = text.find_first_of("+-", text.find('T'));
  if (sign == std::string_view::npos) return parse_iso_timestamp(text);
  const auto shown = parse_iso_timestamp(text.substr(0, sign));
  const auto offset = parse_iso_timestamp("1970-01-01T" + std::string(text.substr(sign + 1)));
  if (!shown || !offset) return std::nullopt;
  return text[sign] == '+' ? *shown - offset->time_since_epoch() : *shown + offset->time_since_epoch();
}

}  // namespace loftwire
