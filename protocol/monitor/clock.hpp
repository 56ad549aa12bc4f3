#pragma once

#include <chrono>
#include <initializer_list>
#include <optional>

namespace loftwire::protocol::monitor {

/// Protocols use only its types. The caller reads the clock, and tells them the time.
using Clock = std::chrono::steady_clock;

/// The earliest of the times that are set.
inline std::optional<Clock::time_point> earliest(std::initializer_list<std::optional<Clock::time_point>> times) {
  std::optional<Clock::time_point> found;
  for (const std::optional<Clock::time_point>& time : times) {
    if (time && (!found || *time < *found)) found = time;
  }
  return found;
}

}  // namespace loftwire::protocol::monitor
