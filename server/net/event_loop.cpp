#include "server/net/event_loop.hpp"

#include <utility>

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/steady_timer.hpp>

namespace loftwire::server {

struct EventLoop::State {
  asio::io_context context{1};
};

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::run() {
  const auto keep_running = asio::make_work_guard(state_->context);
  state_->context.run();
}

void EventLoop::stop() { state_->context.stop(); }

void EventLoop::post(std::function<void()> task) { asio::post(state_->context, std::move(task)); }

std::unique_ptr<Alarm> EventLoop::make_alarm(std::function<void()> callback) {
  return std::make_unique<Timer>(*this, std::move(callback));
}

asio::io_context& EventLoop::context() { return state_->context; }

/// Most deadlines only ever move later, so a wait that is under way is left to expire and then renewed.
struct Timer::State : std::enable_shared_from_this<State> {
  State(asio::io_context& context, std::function<void()> on_time) : timer(context), callback(std::move(on_time)) {}

  void arm() {
    if (!wanted || (waiting && timer.expiry() <= *wanted)) return;
    waiting = true;
    timer.expires_at(*wanted);
    timer.async_wait([weak = weak_from_this()](std::error_code cancelled) {
      if (const auto self = weak.lock(); self && !cancelled) self->expire();
    });
  }

  void expire() {
    waiting = false;
    if (!wanted || *wanted > Clock::now()) return arm();
    wanted.reset();
    callback();
  }

  asio::steady_timer timer;
  std::function<void()> callback;
  std::optional<Clock::time_point> wanted;
  bool waiting = false;
};

Timer::Timer(EventLoop& loop, std::function<void()> callback)
    : state_(std::make_shared<State>(loop.context(), std::move(callback))) {}

Timer::~Timer() = default;

void Timer::set(std::optional<Clock::time_point> when) {
  state_->wanted = when;
  state_->arm();
}

}  // namespace loftwire::server
