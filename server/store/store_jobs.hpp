#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <optional>

#include "server/core/worker_pool.hpp"
#include "server/store/store_writer.hpp"

namespace loftwire::server {

/// Runs clients' questions to the store away from the I/O thread, each after the writes that came before it.
class StoreJobs {
 public:
  /// Imports have a thread to themselves, since one can take minutes.
  enum class Lane { query, import };
  /// What a job leaves for the I/O thread to do.
  using Then = std::function<void()>;
  /// Hears of an InputError from a job or its `Then`. A failing store is an Error.
  using Refuse = std::function<void(const Error&)>;

  StoreJobs(EventLoop& loop, StoreWriter& store_writer, const config::Settings& settings);
  ~StoreJobs() { stopping_ = true; }

  /// Throws an Error if too many wait.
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

  Then answer(JobThread& lane_thread, const std::function<Then(Store&)>& job);

  EventLoop& loop_;
  StoreWriter& store_writer_;
  const config::Settings& settings_;
  std::atomic<bool> stopping_ = false;
  JobThread queries_{256};
  JobThread imports_{2};
};

}  // namespace loftwire::server
