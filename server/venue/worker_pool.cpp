#include "server/venue/worker_pool.hpp"

namespace loftwire::server {

WorkerPool::WorkerPool(int threads) {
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
    (priority == Priority::live ? live_ : background_).push_back(std::move(job));
  }
  changed_.notify_one();
}

void WorkerPool::work() {
  while (true) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return stopping_ || !live_.empty() || !background_.empty(); });
    if (stopping_) return;
    auto& jobs = live_.empty() ? background_ : live_;
    const std::function<void()> job = std::move(jobs.front());
    jobs.pop_front();
    lock.unlock();
    job();
  }
}

}  // namespace loftwire::server
