#pragma once

#include <chrono>
#include <optional>
#include <string_view>

#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {

/// A date, a time of day or both, as a file spells them.
struct WrittenTime {
  int year = 0;  ///< 0 if there is no date.
  int month = 0;
  int day = 0;
  bool order_open = false;         ///< As in 5/1/25: `month` and `day` are as written, and may be the other way round.
  std::optional<DateOrder> habit;  ///< What its style suggests: AM or PM goes with month first, dots with day first.
  std::optional<std::chrono::milliseconds> clock;  ///< From midnight, less the zone's offset if one is given.
  bool has_zone = false;                           ///< It has an offset or a Z, or is a Unix time.

  /// Whether the order of day and month changes what it means.
  bool ambiguous() const { return order_open && month != day && month <= 12 && day <= 12; }
  /// The order that it must be in, if it allows only one.
  std::optional<DateOrder> proves() const;
  /// Nothing if it has no date, or one that is not in the calendar from 1970 to 2200.
  std::optional<std::chrono::system_clock::time_point> resolve(DateOrder order) const;
};

/// Reads ISO 8601, dates in figures or with month names, 12- and 24-hour clocks, a spreadsheet's day numbers,
/// and Unix times. Text that is none of these gives neither a date nor a clock.
WrittenTime read_written_time(std::string_view text);

/// The start of the day that a file's name gives with the year first, as in Range-2026-03-04.csv or 20260304.csv.
std::optional<std::chrono::system_clock::time_point> date_in_file_name(std::string_view path);

}  // namespace loftwire::formats::shotfile
