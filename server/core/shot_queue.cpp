#include "server/core/shot_queue.hpp"

#include <cassert>
#include <utility>

namespace loftwire::server {
namespace {

std::shared_ptr<const Flight> flight_of(golf::Shot shot) {
  physics::Trajectory trajectory = golf::fly(shot);
  return std::make_shared<const Flight>(Flight{std::move(shot), std::move(trajectory)});
}

}  // namespace

ShotQueue::ShotQueue(EventLoop& loop, WorkerPool& pool, std::size_t capacity, Deliver deliver)
    : loop_(loop), pool_(pool), capacity_(capacity), deliver_(std::move(deliver)) {}

void ShotQueue::submit(golf::Shot shot, Deliver then) {
  assert(has_room());
  ++size_;
  Slot* slot = &bays_[shot.bay].emplace_back();  // A deque keeps it in place. Only the I/O thread touches it.
  slot->reply = std::move(then);
  slot->slow = golf::moves_soft_bodies(shot);
  if (slot->slow) ++slow_[shot.bay];
  // Waking a worker, and being woken by it, takes several times as long as a quick flight.
  if (size_ == 1 && !slot->slow && golf::is_quick_to_fly(shot)) {
    return loop_.post([this, slot, shot = std::move(shot)]() mutable { land(*slot, flight_of(std::move(shot))); });
  }
  const auto priority = slot->slow ? WorkerPool::Priority::slow : WorkerPool::Priority::live;
  pool_.submit(priority, [this, slot, shot = std::move(shot)]() mutable {
    loop_.post([this, slot, flight = flight_of(std::move(shot))] { land(*slot, flight); });
  });
}

std::size_t ShotQueue::slow_shots(const std::string& bay) const {
  const auto found = slow_.find(bay);
  return found == slow_.end() ? 0 : found->second;
}

void ShotQueue::land(Slot& slot, const std::shared_ptr<const Flight>& flight) {
  slot.flight = flight;
  deliver_ready(flight->shot.bay);
  wake_waiting();
}

void ShotQueue::after_shots(const std::string& bay, std::function<void()> task) {
  const auto found = bays_.find(bay);
  if (found == bays_.end()) return task();
  found->second.back().then.push_back(std::move(task));
}

void ShotQueue::when_room(std::function<void()> task) { waiting_for_room_.push_back(std::move(task)); }

void ShotQueue::when_empty(std::function<void()> task) {
  waiting_for_empty_ = std::move(task);
  wake_waiting();
}

void ShotQueue::deliver_ready(const std::string& bay) {
  for (auto found = bays_.find(bay); found != bays_.end() && found->second.front().flight; found = bays_.find(bay)) {
    const Slot slot = std::move(found->second.front());
    found->second.pop_front();
    if (found->second.empty()) bays_.erase(found);
    --size_;
    if (slot.slow && --slow_[bay] == 0) slow_.erase(bay);
    deliver_(slot.flight);
    if (slot.reply) slot.reply(slot.flight);
    for (const auto& task : slot.then) task();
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
