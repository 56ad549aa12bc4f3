#pragma once

#include <array>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "server/core/workers.hpp"

namespace loftwire::server {

/// A fixed number of threads that start jobs in the order given.
class WorkerPool final : public Workers {
 public:
  explicit WorkerPool(int threads);
  /// Finishes the jobs that are running, and drops the rest.
  ~WorkerPool() override;

  void submit(Priority priority, std::function<void()> job) override;

 private:
  using Jobs = std::deque<std::function<void()>>;

  Jobs& jobs_of(Priority priority) { return jobs_.at(static_cast<std::size_t>(priority)); }
  std::optional<Priority> next_to_start();
  void work();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::array<Jobs, 4> jobs_;
  int room_for_slow_;
  bool stopping_ = false;
  std::vector<std::jthread> threads_;
};

}  // namespace loftwire::server
