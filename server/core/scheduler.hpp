#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

namespace loftwire::server {

using Clock = std::chrono::steady_clock;

inline Clock::duration seconds(double count) {
  return std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(count));
}

/// Calls back on the I/O thread at the time last set, and never once it is unset or destroyed.
class Alarm {
 public:
  virtual ~Alarm() = default;
  virtual void set(std::optional<Clock::time_point> when) = 0;
};

/// The I/O thread, as the core sees it. Every bay and activity belongs to that thread, so none needs a lock.
class Scheduler {
 public:
  virtual ~Scheduler() = default;

  /// Runs `task` on the I/O thread, after what is running now. Any thread may call it.
  virtual void post(std::function<void()> task) = 0;
  virtual std::unique_ptr<Alarm> make_alarm(std::function<void()> callback) = 0;
  virtual Clock::time_point now() const = 0;
};

}  // namespace loftwire::server
