#pragma once

#include <atomic>
#include <functional>
#include <stop_token>

#include "protocol/http/message.hpp"
#include "server/answers/questions.hpp"
#include "server/core/worker_pool.hpp"
#include "server/net/event_loop.hpp"

namespace loftwire::server {

/// An engine whose slices go to the pool, behind live shots. It must not be used on one of the pool's own threads.
/// Once `given_up` is true no more slices are flown, and it throws an Error.
analysis::BatchSimulator simulator_on(
    WorkerPool& pool, std::function<bool()> given_up = [] { return false; });

/// Works out answers one at a time, each spread over the workers.
class QuestionRunner {
 public:
  static constexpr int max_waiting = 64;

  QuestionRunner(EventLoop& loop, WorkerPool& pool) : loop_(loop), pool_(pool) {}
  ~QuestionRunner() { stopping_ = true; }

  /// `respond` is called on the I/O thread. The work is dropped once `client_left` is set.
  /// Throws an Error if too many wait.
  void submit(Calculation calculation, std::stop_token client_left,
              std::function<void(protocol::http::Response)> respond);

  int waiting() const { return waiting_; }

 private:
  EventLoop& loop_;
  WorkerPool& pool_;
  int waiting_ = 0;
  std::atomic<bool> stopping_ = false;
  WorkerPool leader_{1};  ///< It hands out slices, and waits for them.
};

}  // namespace loftwire::server
