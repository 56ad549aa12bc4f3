#include "server/core/worker_pool.hpp"

#include <algorithm>
#include <utility>

namespace loftwire::server {
namespace {

bool is_slow(Workers::Priority priority) {
  return priority == Workers::Priority::live_slow || priority == Workers::Priority::background_slow;
}

}  // namespace

WorkerPool::WorkerPool(int threads) : room_for_slow_(std::max(1, threads - 1)) {
  for (int i = 0; i < threads; ++i) threads_.emplace_back([this] { work(); });
}

WorkerPool::~WorkerPool() {
  const std::scoped_lock lock(mutex_);
  stopping_ = true;
  changed_.notify_all();
}

void WorkerPool::submit(Priority priority, std::function<void()> job) {
  {
    const std::scoped_lock lock(mutex_);
    jobs_of(priority).push_back(std::move(job));
  }
  changed_.notify_one();
}

std::optional<WorkerPool::Priority> WorkerPool::next_to_start() {
  for (const Priority priority :
       {Priority::live, Priority::live_slow, Priority::background, Priority::background_slow}) {
    if (!jobs_of(priority).empty() && (!is_slow(priority) || room_for_slow_ > 0)) return priority;
  }
  return std::nullopt;
}

void WorkerPool::work() {
  std::unique_lock lock(mutex_);
  while (!stopping_) {
    const std::optional<Priority> priority = next_to_start();
    if (!priority) {
      changed_.wait(lock);
      continue;
    }
    std::function<void()> job = std::move(jobs_of(*priority).front());
    jobs_of(*priority).pop_front();
    const int slow = is_slow(*priority) ? 1 : 0;
    room_for_slow_ -= slow;
    lock.unlock();
    std::exchange(job, nullptr)();
    lock.lock();
    room_for_slow_ += slow;
  }
}

}  // namespace loftwire::server
