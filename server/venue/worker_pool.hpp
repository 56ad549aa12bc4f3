#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace loftwire::server {

/// A fixed number of threads that start jobs in the order given. Those who submit bound how many wait.
class WorkerPool {
 public:
  explicit WorkerPool(int threads);
  /// Finishes the jobs that are running, and drops the rest.
  ~WorkerPool();

  enum class Priority { live, background };

  /// Live jobs always start first. A job that throws is a bug, and ends the process.
  void submit(Priority priority, std::function<void()> job);

 private:
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::function<void()>> live_;
  std::deque<std::function<void()>> background_;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace loftwire::server
