#pragma once

#include <deque>
#include <optional>

#include "protocol/monitor/monitor_protocol.hpp"

namespace loftwire::protocol::monitor {

/// Messages that wait to be written, in order, each after a pause of its own. The pauses are for devices that parse
/// each read as one object.
class PacedOutput {
 public:
  /// Past this many, the oldest is discarded: some devices never read.
  static constexpr std::size_t max_waiting = 4096;
  /// With more than this waiting the pauses are dropped, since a late answer makes a device send its shot again.
  static constexpr std::size_t max_waiting_with_pauses = 12;

  void push(Output output, Clock::duration pause_before);
  std::optional<Output> pop(Clock::time_point now);
  /// When pop() will next give a message, which may be in the past.
  std::optional<Clock::time_point> due() const;
  bool empty() const { return waiting_.empty(); }
  void clear() { waiting_.clear(); }

 private:
  struct Waiting {
    Output output;
    Clock::duration pause_before;
  };

  std::deque<Waiting> waiting_;
  std::optional<Clock::time_point> last_write_;
};

}  // namespace loftwire::protocol::monitor
