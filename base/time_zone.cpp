#include "base/time_zone.hpp"

#include <ctime>

namespace loftwire {
namespace {

std::chrono::seconds own_zone_offset(std::chrono::sys_seconds shown) {
  const auto day = std::chrono::floor<std::chrono::days>(shown);
  const std::chrono::year_month_day date(day);
  std::tm fields{};
  fields.tm_year = static_cast<int>(date.year()) - 1900;
  fields.tm_mon = static_cast<int>(static_cast<unsigned>(date.month())) - 1;
  fields.tm_mday = static_cast<int>(static_cast<unsigned>(date.day()));
  const std::chrono::hh_mm_ss clock(shown - day);
  fields.tm_hour = static_cast<int>(clock.hours().count());
  fields.tm_min = static_cast<int>(clock.minutes().count());
  fields.tm_sec = static_cast<int>(clock.seconds().count());
  fields.tm_isdst = -1;  // The system works out whether it was summer time.
  const std::time_t moment = std::mktime(&fields);
  return moment == -1 ? std::chrono::seconds(0) : shown.time_since_epoch() - std::chrono::seconds(moment);
}

}  // namespace

std::chrono::system_clock::time_point TimeZone::moment_of(std::chrono::system_clock::time_point shown) const {
  const auto whole_seconds = std::chrono::floor<std::chrono::seconds>(shown);
  if (offsets.empty()) return shown - own_zone_offset(whole_seconds);
  int minutes_east = offsets.front().minutes_east;
  for (const Offset& offset : offsets) {
    if (whole_seconds.time_since_epoch().count() - std::int64_t{60} * offset.minutes_east < offset.from_s) break;
    minutes_east = offset.minutes_east;
  }
  return shown - std::chrono::minutes(minutes_east);
}

}  // namespace loftwire
