#include "protocol/stream/timeline.hpp"

#include <algorithm>
#include <cmath>

namespace loftwire::protocol::stream {
namespace {

// A frame this close before the end is left out, so that times still rise once they are rounded for the wire.
constexpr double shortest_frame_s = 1e-5;

}  // namespace

Timeline::Timeline(const physics::Trajectory& trajectory, double rate_hz)
    : trajectory_(&trajectory),
      rate_hz_(rate_hz),
      last_sample_(
          static_cast<std::size_t>(std::ceil(std::max(0.0, trajectory.duration() - shortest_frame_s) * rate_hz))) {}

double Timeline::sample_time() const {
  return next_sample_ >= last_sample_ ? trajectory_->duration() : static_cast<double>(next_sample_) / rate_hz_;
}

bool Timeline::event_is_next() const {
  const auto events = trajectory_->events();
  return next_event_ < events.size() && (next_sample_ > last_sample_ || events[next_event_].t < sample_time());
}

double Timeline::next_time() const { return event_is_next() ? trajectory_->events()[next_event_].t : sample_time(); }

Timeline::Step Timeline::next() {
  if (event_is_next()) return trajectory_->events()[next_event_++];
  const physics::Sample sample = trajectory_->at(sample_time());
  ++next_sample_;
  return sample;
}

void Timeline::skip_positions() { next_sample_ = std::max(next_sample_, last_sample_); }

}  // namespace loftwire::protocol::stream
