#include "server/stream/playback.hpp"

#include <algorithm>

#include "protocol/json/shot_messages.hpp"
#include "server/core/metrics.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

stream::Message summary_of(const Flight& flight) {
  return stream::Message::essential(protocol::summary_message(flight.shot, flight.trajectory.outcome()));
}

std::optional<stream::Message> message_of_step(const Flight& flight, const stream::Timeline::Step& step,
                                               const std::vector<std::shared_ptr<Subscriber>>& subscribers) {
  if (const auto* event = std::get_if<physics::Event>(&step)) {
    return stream::Message::essential(protocol::event_message(flight.shot, *event));
  }
  if (std::ranges::any_of(subscribers, [](const auto& subscriber) { return subscriber->takes_positions(); })) {
    return stream::Message::position(protocol::position_message(flight.shot, std::get<physics::Sample>(step)));
  }
  metrics.dropped_positions += std::ssize(subscribers);
  return std::nullopt;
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

  while (!timeline_.done() && next_due() <= now) {
    const stream::Timeline::Step step = timeline_.next();
    if (const auto message = message_of_step(*flight_, step, subscribers)) send(*message);
  }
  done_ = timeline_.done() || subscribers.empty();
  if (done_) send(summary_of(*flight_));
}

}  // namespace loftwire::server
