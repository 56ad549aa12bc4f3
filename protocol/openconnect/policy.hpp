#pragma once

#include <chrono>
#include <string>

namespace loftwire::protocol::openconnect {

/// Only its types are used here: the caller reads the clock.
using Clock = std::chrono::steady_clock;

/// How a monitor's connection is treated. 0 turns each number off.
struct Policy {
  /// The pause between writes. Shorter risks two replies in one read; longer delays acknowledgements.
  Clock::duration reply_gap = std::chrono::milliseconds(100);
  /// How long the same bytes count as a resend, not a new shot.
  Clock::duration duplicate_window = std::chrono::seconds(5);
  /// The sustained rate past which shots are refused, once a burst is spent.
  double max_shots_per_second = 10;
  /// What follows each reply. Most connectors need nothing there.
  std::string terminator;
};

}  // namespace loftwire::protocol::openconnect
