#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "server/core/flight.hpp"
#include "server/core/scheduler.hpp"
#include "server/core/workers.hpp"

namespace loftwire::server {

/// The bounded way from the I/O thread to the workers and back.
///
/// Each bay has a line of shots and tasks, which finish in the order that they came, whatever order the workers finish
/// in. No bay waits for another.
class ShotQueue {
 public:
  /// What a worker is to do for one shot.
  struct Work {
    /// Unless it is told that it may take long, it returns null for a shot that turns out to need milliseconds.
    std::function<std::shared_ptr<const Flight>(bool may_take_long)> fly;
    bool may_be_slow = false;
    bool exclusive = false;  ///< The bay's next shot starts only when this one has finished.
  };

  ShotQueue(Scheduler& scheduler, Workers& workers, std::size_t capacity)
      : scheduler_(scheduler), workers_(workers), capacity_(capacity) {}

  bool has_room() const { return size_ < capacity_; }
  std::size_t size() const { return size_; }
  std::size_t waiting_tasks() const { return tasks_; }
  bool is_idle(const std::string& bay) const { return !lines_.contains(bay); }
  /// How many of a bay's shots are under way, if the one that started last may be slow. Otherwise 0.
  std::size_t shots_in_slow_line(const std::string& bay) const;

  /// There must be room. `start` is called when the shot's turn comes, which may be now, and `finish` gets its flight.
  void submit(const std::string& bay, std::function<Work()> start, FlightHandler finish);
  /// Runs `task` after the bay's shots so far and before its later ones, which may be now.
  void after_shots(const std::string& bay, std::function<void()> task);
  /// Runs `task` once, when the queue has half emptied. Those who wait take turns.
  void when_room(std::function<void()> task) { waiting_for_room_.push_back(std::move(task)); }
  /// Runs `task` once every shot has finished, which may be now.
  void when_empty(std::function<void()> task);

 private:
  /// A shot, or else a task, which has only `finish`.
  struct Item {
    std::function<Work()> start;
    FlightHandler finish;
    std::shared_ptr<const Flight> flight;  ///< Null until a worker has flown it.
    bool may_be_slow = false;
    bool exclusive = false;
  };
  struct Line {
    std::deque<Item> items;   ///< A deque keeps each in place while a worker has its shot.
    std::size_t started = 0;  ///< This many at the front are with the workers, or back from them.
    std::size_t shots = 0;
    bool advancing = false;
  };

  void advance(const std::string& bay);
  void start_shots(const std::string& bay, Line& line);
  void hand_to_workers(const std::string& bay, Item& item, Work work);
  void wake_waiting();

  Scheduler& scheduler_;
  Workers& workers_;
  std::size_t capacity_;
  std::map<std::string, Line> lines_;  ///< Only for bays with something under way.
  std::size_t size_ = 0;
  std::size_t tasks_ = 0;
  std::deque<std::function<void()>> waiting_for_room_;
  std::function<void()> waiting_for_empty_;
};

}  // namespace loftwire::server
