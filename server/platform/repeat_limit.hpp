#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire::server {

/// Keeps a fault that repeats from flooding the log. Lines are of one kind if they share a level and their first two
/// words that hold no digit, so "monitor 10.0.0.7:5120 refused: ..." is one kind whatever the address and the cause.
class RepeatLimit {
 public:
  using Clock = std::chrono::steady_clock;

  static constexpr std::size_t lines_per_period = 20;
  static constexpr std::chrono::seconds period{10};
  /// Users' text can make kinds without end. Those past this many count as one for each level.
  static constexpr std::size_t max_kinds = 32;

  struct Summary {
    int level = 0;
    std::size_t left_out = 0;
    std::string last;
  };

  /// Whether to write the line. If not, it is counted in a summary.
  bool admit(int level, std::string_view text, Clock::time_point now);
  /// Of the periods that have ended by `now`.
  std::vector<Summary> take_summaries(Clock::time_point now);
  std::optional<Clock::time_point> next_summary() const;

 private:
  struct Kind {
    Clock::time_point period_end;
    std::size_t written = 0;
    Summary summary;
  };

  std::map<std::pair<int, std::string>, Kind> kinds_;
};

}  // namespace loftwire::server
