#include "server/core/reloader.hpp"

#include <utility>

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include "base/error.hpp"
#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

constexpr std::size_t max_waiting_reloads = 64;

}  // namespace

void Reloader::reload(Then then) {
  if (then) {
    if (answered_next_.size() >= max_waiting_reloads) throw Error(ErrorKind::busy, "too many reloads are waiting");
    answered_next_.push_back(std::move(then));
  }
  wanted_ = true;
  if (!reading_) start();
}

void Reloader::run_in_turn(std::function<void()> job) {
  if (!thread_) thread_.emplace(1);
  thread_->submit(WorkerPool::Priority::background, std::move(job));
}

void Reloader::start() {
  reading_ = std::exchange(wanted_, false);
  answered_now_ = std::exchange(answered_next_, {});
  if (!reading_) return;
  run_in_turn([this] {
    try {
      scheduler_.post([this, fresh = config::load_settings(sources_)] { finish(adopt(fresh)); });
    } catch (const std::exception& error) {
      scheduler_.post([this, cause = std::string(error.what())] { finish({.refusal = cause}); });
    }
  });
}

Reloader::Outcome Reloader::adopt(const config::Settings& fresh) {
  Outcome outcome{.keys = config::reload_settings(settings_, fresh)};
  bays_.follow_settings();
  return outcome;
}

void Reloader::finish(const Outcome& outcome) {
  const auto& [changed, need_restart] = outcome.keys;
  ++(outcome.refusal ? metrics.reloads_refused : metrics.reloads);
  if (outcome.refusal) {
    spdlog::error("the settings were not reloaded, and stay as they were: {}", *outcome.refusal);
  } else {
    spdlog::info("settings reloaded; changed: {}", changed.empty() ? "none" : fmt::to_string(fmt::join(changed, ", ")));
  }
  if (!need_restart.empty()) spdlog::warn("these settings need a restart: {}", fmt::join(need_restart, ", "));
  for (const Then& then : answered_now_) then(outcome);
  start();
}

}  // namespace loftwire::server
