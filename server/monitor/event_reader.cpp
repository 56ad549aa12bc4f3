#include "server/monitor/event_reader.hpp"

#include <utility>

#include <spdlog/spdlog.h>

namespace loftwire::server {

void EventReader::feed(std::string_view bytes) {
  abandon_at_.reset();
  protocol_.feed(bytes);
}

std::optional<ReadEvent> EventReader::next(Clock::time_point now) {
  if (now >= second_ends_) resting_ = false;
  if (paused()) return std::nullopt;
  std::optional<formats::MonitorEvent> event = protocol_.next_event();
  if (!event) event = abandon_if_overdue(now);
  if (!event) return std::nullopt;
  abandon_at_.reset();
  return ReadEvent{std::move(*event), ++events_, now};
}

/// The wait starts only when all that was fed has been read, so time under back-pressure does not count.
std::optional<formats::MonitorEvent> EventReader::abandon_if_overdue(Clock::time_point now) {
  if (!protocol_.mid_message()) return std::nullopt;
  if (!abandon_at_) abandon_at_ = now + protocol::monitor::unfinished_timeout;
  return now < *abandon_at_ ? std::nullopt : protocol_.abandon_message();
}

void EventReader::count_chatter(Clock::time_point now) {
  if (!limits_chatter_) return;
  if (now >= second_ends_) {
    second_ends_ = now + std::chrono::seconds(1);
    chatter_ = 0;
  }
  resting_ = ++chatter_ >= max_chatter_per_second;
  if (resting_) spdlog::warn("monitor {} is slowed: {} messages in a second played no shot", peer_, chatter_);
}

void EventReader::stop() {
  stopped_ = true;
  resting_ = false;
  abandon_at_.reset();
}

}  // namespace loftwire::server
