#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "golf/shot.hpp"

namespace loftwire::golf {

inline constexpr std::array<std::string_view, 6> record_sources{"monitor", "api", "swing", "demo", "test", "import"};

/// A shot as the history keeps it. An imported shot has no bay, unless it came from our own export.
struct Record {
  Shot shot;
  std::optional<physics::Outcome> outcome;  ///< Unset until it has been flown.
  std::string source;                       ///< One of `record_sources`.
  std::string raw;                          ///< The monitor's message, or the file's row. Any bytes.
  bool timed = true;                        ///< False if its file gave no time, so that `shot.time` is the import's.
  bool excluded = false;                    ///< From statistics, by the golfer.
  std::int64_t session = 0;                 ///< The store gives it.
};

}  // namespace loftwire::golf
