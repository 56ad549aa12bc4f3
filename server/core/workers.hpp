#pragma once

#include <functional>

namespace loftwire::server {

/// Where flights are simulated, away from the I/O thread.
class Workers {
 public:
  /// Jobs start in this order. Slow ones take milliseconds, and so are never given the last of several threads.
  enum class Priority { live, live_slow, background, background_slow };

  virtual ~Workers() = default;
  /// Any thread may call it. Those who submit bound how many jobs wait. A job that throws is a bug, and ends the
  /// process.
  virtual void submit(Priority priority, std::function<void()> job) = 0;
};

}  // namespace loftwire::server
