#include "server/stream/instant_sender.hpp"

#include <algorithm>
#include <utility>

#include "server/core/metrics.hpp"

namespace loftwire::server {

void InstantSender::start(const std::shared_ptr<const Flight>& flight, const std::vector<Subscriber*>& subscribers) {
  if (subscribers.empty()) return;
  for (const Subscriber* subscriber : subscribers) {
    while (is_far_behind(*subscriber)) {
      InstantPlayback& oldest = *subscriber->first_playback();
      ++metrics.flights_cut_short;
      oldest.timeline.skip_positions();
      play(oldest, Clock::time_point::max());
    }
  }

  std::map<std::pair<const InstantPlayback*, double>, InstantPlayback*> by_predecessor_and_rate;
  for (Subscriber* subscriber : subscribers) {
    const double rate_hz = subscriber->subscription.rate_hz;
    InstantPlayback* predecessor = subscriber->last_playback();
    InstantPlayback*& playback = by_predecessor_and_rate[{predecessor, rate_hz}];
    if (playback == nullptr || playback->audience.size() == max_audience) {
      auto made = std::make_unique<InstantPlayback>(InstantPlayback{flight, {flight->trajectory, rate_hz}});
      playback = made.get();
      if (predecessor == nullptr) {
        ready_[flight->shot.bay].push_back(std::move(made));
      } else {
        predecessor->followers.push_back(std::move(made));
      }
    }
    const auto positions = static_cast<std::size_t>(flight->trajectory.duration() * rate_hz);
    playback->audience.push_back(subscriber->weak_from_this());
    playback->positions += positions;
    waiting_positions_ += positions;
    subscriber->hold_place(*playback);
  }

  if (hurrying_) return send_until(Clock::time_point::max());
  if (!slice_spent_) run_slice();
}

void InstantSender::hurry() {
  hurrying_ = true;
  send_until(Clock::time_point::max());
}

bool InstantSender::is_far_behind(const Subscriber& subscriber) const {
  if (subscriber.places_held() == 0) return false;
  return subscriber.places_held() >= max_flights_per_display || subscriber.much_waits() ||
         waiting_positions_ > max_waiting_positions;
}

void InstantSender::run_slice() {
  slice_spent_ = true;
  send_until(Clock::now() + slice);
  loop_.post([this] {
    slice_spent_ = false;
    if (!ready_.empty()) run_slice();
  });
}

void InstantSender::send_until(Clock::time_point deadline) {
  while (!ready_.empty()) {
    auto bay = ready_.upper_bound(last_bay_);
    if (bay == ready_.end()) bay = ready_.begin();
    last_bay_ = bay->first;
    play(*bay->second.front(), deadline);
    if (Clock::now() >= deadline) return;
  }
}

/// Sends at least one step. A playback that reaches its end is destroyed.
void InstantSender::play(InstantPlayback& playback, Clock::time_point deadline) {
  std::vector<std::shared_ptr<Subscriber>> subscribers;
  for (const auto& member : playback.audience) {
    if (auto subscriber = member.lock()) subscribers.push_back(std::move(subscriber));
  }
  const auto send = [&](const protocol::stream::Message& message) {
    for (const auto& subscriber : subscribers) subscriber->send_in_first_place(message);
  };
  while (!subscribers.empty() && !playback.timeline.done()) {
    const protocol::stream::Timeline::Step step = playback.timeline.next();
    if (const auto message = message_of_step(*playback.flight, step, subscribers)) send(*message);
    if (Clock::now() >= deadline) return;
  }
  send(summary_of(*playback.flight));
  for (const auto& subscriber : subscribers) subscriber->release_first_place();
  remove(playback);
}

void InstantSender::remove(InstantPlayback& playback) {
  waiting_positions_ -= playback.positions;
  for (std::unique_ptr<InstantPlayback>& follower : playback.followers) {
    auto& queue = ready_[follower->flight->shot.bay];
    queue.push_back(std::move(follower));
  }
  const auto bay = ready_.find(playback.flight->shot.bay);
  bay->second.erase(std::ranges::find(bay->second, &playback, &std::unique_ptr<InstantPlayback>::get));
  if (bay->second.empty()) ready_.erase(bay);
}

}  // namespace loftwire::server
