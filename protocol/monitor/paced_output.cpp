#include "protocol/monitor/paced_output.hpp"

namespace loftwire::protocol::monitor {

void PacedOutput::push(Output output, Clock::duration pause_before) {
  if (waiting_.size() == max_waiting) waiting_.pop_front();
  waiting_.push_back({std::move(output), pause_before});
}

std::optional<Output> PacedOutput::pop(Clock::time_point now) {
  if (empty() || now < *due()) return std::nullopt;
  last_write_ = now;
  Output output = std::move(waiting_.front().output);
  waiting_.pop_front();
  return output;
}

std::optional<Clock::time_point> PacedOutput::due() const {
  if (empty()) return std::nullopt;
  if (!last_write_ || waiting_.size() > max_waiting_with_pauses) return Clock::time_point{};
  return *last_write_ + waiting_.front().pause_before;
}

}  // namespace loftwire::protocol::monitor
