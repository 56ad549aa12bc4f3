#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "server/core/flight.hpp"
#include "server/core/worker_pool.hpp"
#include "server/net/event_loop.hpp"

namespace loftwire::server {

/// The bounded way from the I/O thread to the workers and back. Workers finish in any order; flights come out in each
/// bay's arrival order, and no bay waits for another. A quick shot that finds it empty is flown on the I/O thread.
class ShotQueue {
 public:
  using Deliver = std::function<void(const std::shared_ptr<const Flight>&)>;

  ShotQueue(EventLoop& loop, WorkerPool& pool, std::size_t capacity, Deliver deliver);

  bool has_room() const { return size_ < capacity_; }
  std::size_t size() const { return size_; }
  /// How many of a bay's shots under way move a net or a shell. Those who submit keep that few, so that one bay cannot
  /// fill the queue, or the store's, with shots that take milliseconds.
  std::size_t slow_shots(const std::string& bay) const;

  /// There must be room. `then`, if set, gets the flight just after it is delivered.
  void submit(golf::Shot shot, Deliver then = {});
  /// Runs `task` once the bay's shots so far have been delivered, which may be now.
  void after_shots(const std::string& bay, std::function<void()> task);
  /// Runs `task` once, when the queue has half emptied. Those who wait take turns.
  void when_room(std::function<void()> task);
  /// Runs `task` once every shot has been delivered, which may be now.
  void when_empty(std::function<void()> task);

 private:
  struct Slot {
    std::shared_ptr<const Flight> flight;  ///< Null while a worker has it.
    bool slow = false;
    Deliver reply;
    std::vector<std::function<void()>> then;
  };

  void land(Slot& slot, const std::shared_ptr<const Flight>& flight);
  void deliver_ready(const std::string& bay);
  void wake_waiting();

  EventLoop& loop_;
  WorkerPool& pool_;
  std::size_t capacity_;
  Deliver deliver_;
  std::map<std::string, std::deque<Slot>> bays_;  ///< Only those with shots under way.
  std::size_t size_ = 0;
  std::map<std::string, std::size_t> slow_;  ///< By bay, where there are any.
  std::deque<std::function<void()>> waiting_for_room_;
  std::function<void()> waiting_for_empty_;
};

}  // namespace loftwire::server
