#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <optional>

#include "server/core/reply.hpp"
#include "server/core/worker_pool.hpp"
#include "server/store/store_writer.hpp"

namespace loftwire::server {

/// Runs questions to the store away from the I/O thread, each after the writes that came before it.
class StoreJobs {
 public:
  /// Each lane has a thread and a connection, so that play never waits for a long query, nor either for an import.
  enum class Lane { query, import, play };
  /// What a job leaves for the I/O thread to do.
  using Then = std::function<void()>;

  StoreJobs(Scheduler& scheduler, StoreWriter& writer, const config::Settings& settings)
      : scheduler_(scheduler), writer_(writer), settings_(settings) {}
  ~StoreJobs() { stopping_ = true; }

  /// `refuse` hears of an Error from the job or its `Then`, and of a failing store. Throws Error if too many wait.
  void ask(std::function<Then(Store&)> job, Refuse refuse, Lane lane = Lane::query);

  /// For a long job to look at.
  const std::atomic<bool>& stopping() const { return stopping_; }

 private:
  struct JobThread {
    std::size_t max_waiting;
    std::size_t waiting = 0;
    std::optional<Store> store;  ///< Opened when first needed.
    WorkerPool thread{1};
  };

  Then answer(JobThread& lane, const std::function<Then(Store&)>& job);

  Scheduler& scheduler_;
  StoreWriter& writer_;
  const config::Settings& settings_;
  std::atomic<bool> stopping_ = false;
  /// In the order of `Lane`.
  std::array<JobThread, 3> lanes_{{{.max_waiting = 256}, {.max_waiting = 2}, {.max_waiting = 1024}}};
};

}  // namespace loftwire::server
