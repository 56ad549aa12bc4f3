#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "config/load.hpp"
#include "server/core/bay_registry.hpp"
#include "server/core/worker_pool.hpp"

namespace loftwire::server {

/// Reads the settings again from where they first came, and puts their conditions and bays into effect.
class Reloader {
 public:
  struct Outcome {
    std::optional<std::string> refusal;  ///< Why nothing was changed.
    config::Reloaded keys;
  };
  using Then = std::function<void(const Outcome&)>;

  /// The parts of `settings` that a reload changes may be read only on the I/O thread.
  Reloader(Scheduler& scheduler, config::Sources sources, config::Settings& settings, BayRegistry& bays)
      : scheduler_(scheduler), sources_(std::move(sources)), settings_(settings), bays_(bays) {}

  /// `then` hears of a reading that began after this call. Throws an Error if too many such wait.
  void reload(Then then = {});

  /// Runs a job on the thread that reads the settings' files, after any reading that has begun.
  void run_in_turn(std::function<void()> job);

 private:
  void start();
  Outcome adopt(const config::Settings& fresh);
  void finish(const Outcome& outcome);

  Scheduler& scheduler_;
  const config::Sources sources_;
  config::Settings& settings_;
  BayRegistry& bays_;
  std::vector<Then> answered_now_;
  std::vector<Then> answered_next_;
  bool reading_ = false;
  bool wanted_ = false;
  /// Started when first needed. A heightmap can take seconds to read, for which no worker can be spared.
  std::optional<WorkerPool> thread_;
};

}  // namespace loftwire::server
