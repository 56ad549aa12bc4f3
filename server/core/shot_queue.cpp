#include "server/core/shot_queue.hpp"

#include <cassert>
#include <utility>

namespace loftwire::server {

std::size_t ShotQueue::shots_in_slow_line(const std::string& bay) const {
  const auto found = lines_.find(bay);
  if (found == lines_.end()) return 0;
  const Line& line = found->second;
  return line.started > 0 && line.items[line.started - 1].slow ? line.shots : 0;
}

void ShotQueue::submit(const std::string& bay, std::function<Work()> start, FlightHandler finish) {
  assert(has_room());
  Line& line = lines_[bay];
  line.items.push_back({std::move(start), std::move(finish)});
  ++line.shots;
  ++size_;
  advance(bay);
}

void ShotQueue::after_shots(const std::string& bay, std::function<void()> task) {
  const auto found = lines_.find(bay);
  if (found == lines_.end()) return task();
  found->second.items.push_back({.finish = [task = std::move(task)](const auto& /*flight*/) { task(); }});
  ++tasks_;
}

void ShotQueue::when_empty(std::function<void()> task) {
  waiting_for_empty_ = std::move(task);
  wake_waiting();
}

/// Starts the shots whose turn has come, and finishes all that is ready at the front of the line.
void ShotQueue::advance(const std::string& bay) {
  Line& line = lines_.at(bay);
  // What is finished here may add to the line, and this loop then sees to that too.
  if (std::exchange(line.advancing, true)) return;
  while (!line.items.empty()) {
    start_shots(bay, line);
    const bool is_shot = line.items.front().start != nullptr;
    if (is_shot && !line.items.front().flight) break;
    const Item item = std::move(line.items.front());
    line.items.pop_front();
    if (is_shot) {
      --line.started;
      --line.shots;
      --size_;
    } else {
      --tasks_;
    }
    item.finish(item.flight);
  }
  line.advancing = false;
  if (line.items.empty()) lines_.erase(bay);
}

void ShotQueue::start_shots(const std::string& bay, Line& line) {
  while (line.started < line.items.size()) {
    Item& item = line.items[line.started];
    if (!item.start || (line.started > 0 && line.items[line.started - 1].exclusive)) return;
    Work work = item.start();
    item.slow = work.slow;
    item.exclusive = work.exclusive;
    ++line.started;
    const auto priority = work.slow ? Workers::Priority::live_slow : Workers::Priority::live;
    workers_.submit(priority, [this, &scheduler = scheduler_, &item, bay, fly = std::move(work.fly)] {
      scheduler.post([this, &item, bay, flight = fly()] {
        item.flight = flight;
        advance(bay);
        wake_waiting();
      });
    });
  }
}

void ShotQueue::wake_waiting() {
  while (size_ <= capacity_ / 2 && !waiting_for_room_.empty()) {
    const std::function<void()> task = std::move(waiting_for_room_.front());
    waiting_for_room_.pop_front();
    task();
  }
  if (size_ == 0 && waiting_for_empty_) std::exchange(waiting_for_empty_, nullptr)();
}

}  // namespace loftwire::server
