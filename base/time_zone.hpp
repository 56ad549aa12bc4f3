#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace loftwire {

/// Turns what a clock showed into a moment.
struct TimeZone {
  struct Offset {
    std::int64_t from_s = 0;  ///< A Unix time.
    int minutes_east = 0;

    bool operator==(const Offset&) const = default;
  };

  /// In order of time. The first also holds before its time. With none, it is this computer's own zone.
  std::vector<Offset> offsets;

  /// `shown` is the clock's reading, held as if it were UTC.
  std::chrono::system_clock::time_point moment_of(std::chrono::system_clock::time_point shown) const;
};

}  // namespace loftwire
