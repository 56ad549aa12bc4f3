#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace loftwire {

/// UTC to the millisecond, as in 2026-05-14T14:12:58.250Z.
std::string iso_timestamp(std::chrono::system_clock::time_point time);

/// Reads that, or the start of it down to the date alone, from the years 1900 to 2199.
std::optional<std::chrono::system_clock::time_point> parse_iso_timestamp(std::string_view text);

/// The same, or a time that ends in its offset from UTC, such as +01:00.
std::optional<std::chrono::system_clock::time_point> parse_zoned_timestamp(std::string_view text);

}  // namespace loftwire
