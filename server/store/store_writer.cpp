#include "server/store/store_writer.hpp"

#include <utility>

#include <fmt/core.h>
#include <spdlog/spdlog.h>

namespace loftwire::server {
namespace {

constexpr std::chrono::milliseconds retry_pause{500};
constexpr std::size_t max_deferred = 10'000;
constexpr std::size_t full_batch = 500;  // More raises the peak rate, and the longest wait for an acknowledgement.

}  // namespace

StoreWriter::StoreWriter(Scheduler& scheduler, Store& store, const config::StoreSettings& settings,
                         std::function<void(const Status&)> on_change)
    : scheduler_(scheduler),
      store_(store),
      max_backlog_(static_cast<std::size_t>(settings.max_backlog)),
      commit_limit_(seconds(settings.ack_wait_s)),
      on_change_(std::move(on_change)),
      overdue_(scheduler.make_alarm([this, limit_s = settings.ack_wait_s] {
        if (has_failed()) return;
        set_health(Health::slow, limit_s == 1 ? "saving is taking over a second"
                                              : fmt::format("saving is taking over {:g} s", limit_s));
      })),
      thread_([this] { run(); }) {}

std::size_t StoreWriter::close() {
  if (!thread_.joinable()) return abandoned_;
  enqueue_deferred();
  end_turn();
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
  return abandoned_;
}

void StoreWriter::write(Write work) {
  // The newest is let go, so that what is kept is a whole, earlier history.
  if (!has_failed() || issued_ - committed_ < max_backlog_) return enqueue(std::move(work));
  if (lost_++ == 0) spdlog::error("the store's backlog is full (store.max_backlog): new shots are not being saved");
}

bool StoreWriter::write_state(const std::string& key, Write work) {
  if (!has_failed()) {
    enqueue(std::move(work));
    return true;
  }
  if (deferred_.size() < max_deferred || deferred_.contains(key)) {
    deferred_[key] = std::move(work);
  } else {
    ++lost_;
  }
  return false;
}

void StoreWriter::enqueue_deferred() {
  for (auto& [key, work] : std::exchange(deferred_, {})) enqueue(std::move(work));
}

void StoreWriter::enqueue(Write work) {
  if (issued_ == committed_) overdue_->set(scheduler_.now() + commit_limit_);
  ++issued_;
  // Waking the thread takes microseconds, so it also follows what has been posted for the displays.
  if (this_turn_.empty()) scheduler_.post([this] { end_turn(); });
  this_turn_.push_back(std::move(work));
}

void StoreWriter::end_turn() {
  if (this_turn_.empty()) return;
  {
    const std::scoped_lock lock(mutex_);
    backlog_.push_back(std::exchange(this_turn_, {}));
  }
  changed_.notify_one();
}

void StoreWriter::when_saved(std::function<void()> task, Storage::Wait wait) {
  Waiting& waiting = waiting_[wait];
  if (waiting.empty() && wait_is_over(issued_, wait)) return task();
  waiting.emplace_back(issued_, std::move(task));
}

StoreWriter::Status StoreWriter::status() const {
  return {problem_, static_cast<std::int64_t>(issued_ - committed_), lost_};
}

void StoreWriter::run() {
  std::vector<Write> batch;
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return stopping_ || !backlog_.empty() || !batch.empty(); });
    for (; batch.size() < full_batch && !backlog_.empty(); backlog_.pop_front()) {
      std::ranges::move(backlog_.front(), std::back_inserter(batch));
    }
    if (batch.empty()) return;
    const bool last_try = stopping_;
    lock.unlock();
    const Clock::time_point start = Clock::now();
    const std::optional<std::string> failure = commit(batch);
    if (!failure) {
      scheduler_.post(
          [this, count = batch.size(), quick = Clock::now() - start < commit_limit_] { on_commit(count, quick); });
      batch.clear();
    }
    lock.lock();
    if (!failure) continue;
    if (last_try) {
      abandoned_ += batch.size();
      for (const Turn& turn : backlog_) abandoned_ += turn.size();
      return spdlog::error("{} changes to the store are lost: {}", abandoned_, *failure);
    }
    scheduler_.post([this, failure] { set_health(Health::failed, *failure); });
    changed_.wait_for(lock, retry_pause, [this] { return stopping_; });
  }
}

/// Returns why it failed, or nothing if it did not.
std::optional<std::string> StoreWriter::commit(const std::vector<Write>& batch) {
  try {
    for (const std::string& refusal : store_.commit_all_possible(batch)) {
      spdlog::error("a change can never be saved, and is lost: {}", refusal);
      ++abandoned_;
      scheduler_.post([this] { ++lost_; });
    }
    return std::nullopt;
  } catch (const std::exception& error) {
    return fmt::format("cannot save: {}", error.what());
  }
}

void StoreWriter::on_commit(std::size_t count, bool quick) {
  committed_ += count;
  enqueue_deferred();
  const bool caught_up = committed_ == issued_;
  overdue_->set(caught_up ? std::nullopt : std::optional(scheduler_.now() + commit_limit_));
  if (caught_up || (quick && issued_ - committed_ < full_batch)) {
    set_health(Health::well);
  } else if (has_failed()) {
    set_health(Health::slow, "it is catching up");
  }
  run_waiting_tasks();
}

void StoreWriter::set_health(Health health, std::string problem) {
  health_ = health;
  if (problem == problem_) return;
  overdue_->set(std::nullopt);
  problem_ = std::move(problem);
  if (problem_.empty()) {
    if (committed_ < issued_) overdue_->set(scheduler_.now() + commit_limit_);
    spdlog::info("the store is saving again; {} changes have been lost in all", lost_);
  } else {
    spdlog::error("store: {}. Shots play on, and up to {} wait to be saved", problem_, max_backlog_);
  }
  on_change_(status());
  run_waiting_tasks();
}

bool StoreWriter::wait_is_over(Number write, Storage::Wait wait) const {
  return write <= committed_ || has_failed() || (wait == Storage::Wait::briefly && health_ == Health::slow);
}

void StoreWriter::run_waiting_tasks() {
  for (auto& [wait, waiting] : waiting_) {
    while (!waiting.empty() && wait_is_over(waiting.front().first, wait)) {
      const std::function<void()> task = std::move(waiting.front().second);
      waiting.pop_front();
      task();
    }
  }
}

}  // namespace loftwire::server
