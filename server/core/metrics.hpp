#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

namespace loftwire::server {

/// How long something took, counted in fixed buckets.
struct Histogram {
  static constexpr std::array<std::int64_t, 16> bounds_us{
      25, 50, 100, 250, 500, 1000, 2000, 5000, 10'000, 25'000, 50'000, 100'000, 250'000, 500'000, 1'000'000, 5'000'000};

  void add(std::chrono::nanoseconds time) {
    const std::int64_t us = std::chrono::ceil<std::chrono::microseconds>(time).count();
    ++counts[static_cast<std::size_t>(std::lower_bound(bounds_us.begin(), bounds_us.end(), us) - bounds_us.begin())];
    sum_s += std::chrono::duration<double>(time).count();
  }

  std::array<std::int64_t, bounds_us.size() + 1> counts{};  ///< The last is for all that is longer.
  double sum_s = 0;
};

enum class ShotSource { monitor, api, swing, demo, replay, test, count };
inline constexpr std::array<std::string_view, 6> shot_source_names{"monitor", "api", "swing", "demo", "replay", "test"};

enum class Refusal { invalid, unreadable, too_fast, duplicate, busy, count };
inline constexpr std::array<std::string_view, 5> refusal_names{"invalid", "unreadable", "too_fast", "duplicate",
                                                               "busy"};

enum class PortKind { monitor, stream, http, count };
inline constexpr std::array<std::string_view, 3> port_kind_names{"monitor", "stream", "http"};

/// A counter for each value of an enumeration.
template <typename Label>
struct CountsBy {
  void add(Label label) { ++all[static_cast<std::size_t>(label)]; }

  std::array<std::int64_t, static_cast<std::size_t>(Label::count)> all{};
};

/// What has happened since the process started. Only the I/O thread touches it, so recording is plain arithmetic.
struct Metrics {
  std::chrono::system_clock::time_point started = std::chrono::system_clock::now();
  CountsBy<ShotSource> shots;
  CountsBy<Refusal> refusals;
  CountsBy<PortKind> turned_away;
  std::int64_t bays_closed = 0;
  std::int64_t reloads = 0;
  std::int64_t reloads_refused = 0;
  std::int64_t dropped_positions = 0;
  std::int64_t flights_cut_short = 0;
  std::int64_t slow_displays_dropped = 0;
  std::int64_t questions_dropped = 0;
  std::int64_t websockets = 0;  ///< Open now.
  Histogram to_displays;
  Histogram to_store;
  Histogram lateness;
};

inline Metrics metrics;

}  // namespace loftwire::server
