#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "server/platform/posix.hpp"

namespace asio {
class io_context;
}

namespace loftwire::server {

using Clock = std::chrono::steady_clock;

inline Clock::duration seconds(double count) {
  return std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(count));
}

/// The I/O thread. Every socket, timer and bay belongs to the thread that calls `run`.
class EventLoop {
 public:
  EventLoop();
  ~EventLoop();

  /// Returns after `stop`. An exception from any task leaves through here.
  void run();
  void stop();
  /// Runs `task` on the I/O thread, after what is running now. Any thread may call it.
  void post(std::function<void()> task);
  /// Calls `handler` on the I/O thread for each signal.
  void on_signal(std::function<void(posix::Signal)> handler);

  asio::io_context& context();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Calls back on the I/O thread at the time last set, and never once it is unset or destroyed.
class Timer {
 public:
  Timer(EventLoop& loop, std::function<void()> callback);
  ~Timer();
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  void set(std::optional<Clock::time_point> when);

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace loftwire::server
