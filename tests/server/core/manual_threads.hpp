#pragma once

#include <deque>
#include <random>
#include <set>
#include <vector>

#include "server/core/scheduler.hpp"
#include "server/core/workers.hpp"

namespace loftwire::server {

/// Stands in for the I/O thread, its clock and the workers. Nothing runs until a test says so.
class ManualThreads final : public Scheduler, public Workers {
 public:
  void post(std::function<void()> task) override { tasks_.push_back(std::move(task)); }
  std::unique_ptr<Alarm> make_alarm(std::function<void()> callback) override {
    return std::make_unique<ManualAlarm>(*this, std::move(callback));
  }
  Clock::time_point now() const override { return now_; }
  void submit(Priority priority, std::function<void()> job) override {
    jobs_.push_back(std::move(job));
    priorities.push_back(priority);
  }

  /// Runs one posted task, or else any one of the workers' jobs. Returns false if there was nothing to run.
  bool step() {
    std::function<void()> next;
    if (!tasks_.empty()) {
      next = std::move(tasks_.front());
      tasks_.pop_front();
    } else if (!jobs_.empty()) {
      std::swap(jobs_[random_() % jobs_.size()], jobs_.back());
      next = std::move(jobs_.back());
      jobs_.pop_back();
    }
    if (next) next();
    return next != nullptr;
  }

  /// Moves the clock on, and rings the alarms that are then due.
  void advance(Clock::duration time) {
    now_ += time;
    for (ManualAlarm* alarm : alarms_) {
      if (!alarm->due || *alarm->due > now_) continue;
      alarm->due.reset();
      alarm->callback();
    }
  }

  std::size_t waiting_jobs() const { return jobs_.size(); }

  std::vector<Priority> priorities;  ///< Of every job that was ever submitted.

 private:
  struct ManualAlarm final : Alarm {
    ManualAlarm(ManualThreads& owner, std::function<void()> on_time) : threads(owner), callback(std::move(on_time)) {
      threads.alarms_.insert(this);
    }
    ~ManualAlarm() override { threads.alarms_.erase(this); }
    void set(std::optional<Clock::time_point> when) override { due = when; }

    ManualThreads& threads;
    std::function<void()> callback;
    std::optional<Clock::time_point> due;
  };

  std::deque<std::function<void()>> tasks_;
  std::vector<std::function<void()>> jobs_;
  std::set<ManualAlarm*> alarms_;
  Clock::time_point now_ = Clock::time_point(std::chrono::hours(1));
  std::mt19937 random_{1};
};

}  // namespace loftwire::server
