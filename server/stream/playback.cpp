#include "server/stream/playback.hpp"

#include <algorithm>

#include "protocol/json/shot_messages.hpp"
#include "server/core/metrics.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

stream::Message summary_of(const Flight& flight) {
  return stream::Message::essential(protocol::summary_message(flight.shot, flight.trajectory.outcome()));
}

Playback::Playback(std::shared_ptr<const Flight> flight, double rate_hz, Clock::time_point start)
    : flight_(std::move(flight)), start_(start), timeline_(flight_->trajectory, rate_hz) {}

void Playback::play_until(Clock::time_point now) {
  if (done_) return;
  std::vector<std::shared_ptr<Subscriber>> subscribers;
  for (const auto& member : audience_) {
    auto subscriber = member.lock();
    if (subscriber && subscriber->subscription.follows(bay())) subscribers.push_back(std::move(subscriber));
  }
  const auto send = [&](const stream::Message& message) {
    for (const auto& subscriber : subscribers) subscriber->send(message);
  };
  const auto takes_positions = [](const auto& subscriber) { return subscriber->takes_positions(); };

  while (!timeline_.done() && next_due() <= now) {
    const stream::Timeline::Step step = timeline_.next();
    if (const auto* event = std::get_if<physics::Event>(&step)) {
      send(stream::Message::essential(protocol::event_message(flight_->shot, *event)));
    } else if (std::any_of(subscribers.begin(), subscribers.end(), takes_positions)) {
      send(stream::Message::position(protocol::position_message(flight_->shot, std::get<physics::Sample>(step))));
    } else {
      metrics.dropped_positions += std::ssize(subscribers);
    }
  }
  done_ = timeline_.done() || subscribers.empty();
  if (done_) send(summary_of(*flight_));
}

}  // namespace loftwire::server
