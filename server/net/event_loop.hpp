#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>

#include "server/core/scheduler.hpp"

namespace asio {
class io_context;
}

namespace loftwire::server {

/// The I/O thread. Every socket, timer and bay belongs to the thread that calls `run`.
class EventLoop final : public Scheduler {
 public:
  EventLoop();
  ~EventLoop() override;

  /// Returns after `stop`. An exception from any task leaves through here.
  void run();
  void stop();
  void post(std::function<void()> task) override;
  std::unique_ptr<Alarm> make_alarm(std::function<void()> callback) override;
  Clock::time_point now() const override { return Clock::now(); }

  asio::io_context& context();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The event loop's alarm.
class Timer final : public Alarm {
 public:
  Timer(EventLoop& loop, std::function<void()> callback);
  ~Timer() override;
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;

  void set(std::optional<Clock::time_point> when) override;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace loftwire::server
