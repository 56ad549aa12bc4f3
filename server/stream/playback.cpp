#include "server/stream/playback.hpp"

#include <algorithm>

#include "protocol/stream/shot_messages.hpp"
#include "server/metrics.hpp"

namespace loftwire::server {

namespace stream = protocol::stream;

stream::Message summary_of(const Flight& flight) {
  return stream::Message::essential(stream::summary_message(flight.shot, flight.trajectory.outcome()));
}

Playback::Playback(std::shared_ptr<const Flight> flight, double rate_hz, Clock::time_point start)
    : flight_(std::move(flight)), start_(start), timeline_(flight_->trajectory, rate_hz) {}

void Playback::play_until(Clock::time_point now) {
  if (done_) return;
  std::vector<std::shared_ptr<Display>> displays;
  for (const auto& member : audience_) {
    auto display = member.lock();
    if (display && display->subscription.follows(bay())) displays.push_back(std::move(display));
  }
  const auto send = [&](const stream::Message& message) {
    for (const auto& display : displays) display->send(message);
  };
  const auto takes_positions = [](const auto& display) { return display->takes_positions(); };

  while (!timeline_.done() && next_due() <= now) {
    const stream::Timeline::Step step = timeline_.next();
    if (const auto* event = std::get_if<physics::Event>(&step)) {
      send(stream::Message::essential(stream::event_message(flight_->shot, *event)));
    } else if (std::any_of(displays.begin(), displays.end(), takes_positions)) {
      send(stream::Message::position(stream::position_message(flight_->shot, std::get<physics::Sample>(step))));
    } else {
      metrics.dropped_positions += std::ssize(displays);
    }
  }
  done_ = timeline_.done() || displays.empty();
  if (done_) send(summary_of(*flight_));
}

}  // namespace loftwire::server
