#pragma once

#include <atomic>
#include <functional>
#include <stop_token>

#include "server/answers/questions.hpp"
#include "server/core/reply.hpp"
#include "server/core/scheduler.hpp"
#include "server/core/worker_pool.hpp"

namespace loftwire::server {

/// An engine whose slices go to the pool, behind live shots. It must not be used on one of the pool's own threads.
/// Once `given_up` is true no more slices are flown, and it throws an Error.
analysis::BatchSimulator simulator_on(
    WorkerPool& pool, std::function<bool()> given_up = [] { return false; });

/// Works out answers one at a time, each spread over the workers.
class QuestionRunner {
 public:
  static constexpr int max_waiting = 64;

  QuestionRunner(Scheduler& scheduler, WorkerPool& pool) : scheduler_(scheduler), pool_(pool) {}
  ~QuestionRunner() { stopping_ = true; }

  /// `reply` gets the JSON on the I/O thread. The work is dropped once `client_left` is set.
  /// Throws an Error if too many wait.
  void submit(Calculation calculation, std::stop_token client_left, Reply<std::string> reply);

  int waiting() const { return waiting_; }

 private:
  Scheduler& scheduler_;
  WorkerPool& pool_;
  int waiting_ = 0;
  std::atomic<bool> stopping_ = false;
  WorkerPool leader_{1};  ///< It hands out slices, and waits for them.
};

}  // namespace loftwire::server
