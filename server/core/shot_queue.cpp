#include "server/core/shot_queue.hpp"

#include <cassert>
#include <utility>

namespace loftwire::server {

std::size_t ShotQueue::shots_in_slow_line(const std::string& bay) const {
  const auto found = lines_.find(bay);
  if (found == lines_.end()) return 0;
  const Line& line = found->second;
  return line.started > 0 && line.items[line.started - 1].may_be_slow ? line.shots : 0;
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
    item.may_be_slow = work.may_be_slow;
    item.exclusive = work.exclusive;
    ++line.started;
    hand_to_workers(bay, item, std::move(work));
  }
}

/// Most shots among nets meet none, and must not wait behind those that do. So every shot starts as a quick job.
void ShotQueue::hand_to_workers(const std::string& bay, Item& item, Work work) {
  const auto deliver = [this, &scheduler = scheduler_, &item, bay](const std::shared_ptr<const Flight>& flight) {
    scheduler.post([this, &item, bay, flight] {
      item.flight = flight;
      advance(bay);
      wake_waiting();
    });
  };
  workers_.submit(Workers::Priority::live, [&workers = workers_, deliver, fly = std::move(work.fly)] {
    if (const std::shared_ptr<const Flight> flight = fly(/*may_take_long=*/false)) return deliver(flight);
    workers.submit(Workers::Priority::live_slow, [deliver, fly] { deliver(fly(/*may_take_long=*/true)); });
  });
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
