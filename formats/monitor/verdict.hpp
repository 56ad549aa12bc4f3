#pragma once

#include <string>

#include "formats/monitor/monitor_event.hpp"
#include "golf/corrections.hpp"

namespace loftwire::formats {

/// What becomes of a MonitorEvent.
struct Verdict {
  enum class Kind {
    shot,       ///< It is played.
    club_data,  ///< It is added to its device's last shot, unless `reason` says why not.
    status,
    duplicate,  ///< A shot that was sent again, byte for byte. It is acknowledged and not played.
    ignored,  ///< A shot below its device's minimum speed, or a putt with no putter. It is acknowledged, so that it is
              ///< not sent again.
    refused,  ///< A shot that cannot be played.
    malformed,
  };

  Kind kind = Kind::status;
  golf::Strike strike;  ///< After corrections. For club data alone, only its `club_data` is set.
  std::string
      reason;  ///< Why nothing was played or added, or what a status did, in printable words that a golfer understands.
  bool too_fast = false;  ///< It is refused only for the rate of shots.

  /// Whether the monitor should be told of an error.
  bool is_error() const { return kind == Kind::refused || kind == Kind::malformed; }
};

/// Judges an event by itself: applies its device's corrections, and checks the result against the accepted ranges.
Verdict correct_and_check(const MonitorEvent& event, const golf::Corrections& corrections = {});

}  // namespace loftwire::formats
