#include "server/store/store_writer.hpp"

#include <spdlog/spdlog.h>

#include "server/core/metrics.hpp"

namespace loftwire::server {
namespace {

constexpr std::chrono::seconds commit_limit{1};
constexpr std::chrono::milliseconds retry_pause{500};
constexpr std::size_t max_batch = 500;  // More raises the peak rate, and the longest wait for an acknowledgement.

}  // namespace

StoreWriter::StoreWriter(EventLoop& loop, Store& store, std::size_t max_backlog,
                         std::function<void(const Status&)> on_change)
    : loop_(loop),
      store_(store),
      max_backlog_(max_backlog),
      on_change_(std::move(on_change)),
      overdue_(loop, [this] { set_problem("saving is taking over a second"); }),
      thread_([this] { run(); }) {}

StoreWriter::~StoreWriter() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

StoreWriter::Ticket StoreWriter::write(Write work) {
  if (issued_ == committed_) overdue_.set(Clock::now() + commit_limit);
  {
    const std::scoped_lock lock(mutex_);
    // The newest is let go, so that what is kept is a whole, earlier history.
    if (!problem_.empty() && backlog_.size() + in_hand_ >= max_backlog_) {
      if (lost_++ == 0) spdlog::error("the store's backlog is full (store.max_backlog): new shots are not being saved");
      return issued_;
    }
    backlog_.push_back({++issued_, std::move(work)});
    if (backlog_.size() > 1) return issued_;
  }
  // Waking the thread takes microseconds, so it follows what is posted for the displays, and serves a whole read.
  loop_.post([this] { changed_.notify_one(); });
  return issued_;
}

void StoreWriter::when_settled(Ticket ticket, std::function<void()> task) {
  if (settled(ticket)) return task();
  waiting_.emplace(ticket, std::move(task));
}

StoreWriter::Status StoreWriter::status() const {
  const std::scoped_lock lock(mutex_);
  return {problem_, static_cast<std::int64_t>(backlog_.size() + in_hand_), lost_};
}

void StoreWriter::run() {
  std::vector<Entry> batch;
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return stopping_ || !backlog_.empty() || !batch.empty(); });
    for (; batch.size() < max_batch && !backlog_.empty(); backlog_.pop_front())
      batch.push_back(std::move(backlog_.front()));
    if (batch.empty()) return;
    in_hand_ = batch.size();
    const bool last_try = stopping_;

    lock.unlock();
    const Clock::time_point start = Clock::now();
    const std::string failure = commit(batch);
    lock.lock();

    if (failure.empty()) {
      in_hand_ = 0;
      loop_.post([this, through = batch.back().ticket, quick = Clock::now() - start < commit_limit] {
        on_commit(through, quick);
      });
      batch.clear();
    } else if (last_try) {
      return spdlog::error("{} changes to the store are lost: {}", batch.size() + backlog_.size(), failure);
    } else {
      loop_.post([this, failure] { set_problem(failure); });
      changed_.wait_for(lock, retry_pause, [this] { return stopping_; });
    }
  }
}

/// Why it failed, or nothing.
std::string StoreWriter::commit(const std::vector<Entry>& batch) {
  try {
    store_.transact([&] {
      for (const Entry& entry : batch) entry.work(store_);
    });
    return {};
  } catch (const sqlite::Error& error) {
    return fmt::format("cannot save: {}", error.what());
  }
}

void StoreWriter::on_commit(Ticket through, bool quick) {
  committed_ = through;
  metrics.to_store.finish_through(through);
  const bool caught_up = committed_ == issued_;
  overdue_.set(caught_up ? std::nullopt : std::optional(Clock::now() + commit_limit));
  if (caught_up || (quick && issued_ - committed_ < max_batch)) set_problem({});
  release();
}

void StoreWriter::set_problem(std::string problem) {
  if (problem == problem_) return;
  overdue_.set(std::nullopt);
  problem_ = std::move(problem);
  if (problem_.empty()) {
    if (committed_ < issued_) overdue_.set(Clock::now() + commit_limit);
    spdlog::info("the store is saving again; {} changes have been lost in all", lost_);
  } else {
    spdlog::error("store: {}. Shots play on, and up to {} wait to be saved", problem_, max_backlog_);
  }
  on_change_(status());
  release();
}

void StoreWriter::release() {
  while (!waiting_.empty() && settled(waiting_.begin()->first)) waiting_.extract(waiting_.begin()).mapped()();
}

}  // namespace loftwire::server
