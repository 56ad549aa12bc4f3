#pragma once

#include <cstddef>
#include <variant>

#include "physics/trajectory.hpp"

namespace loftwire::protocol::stream {

/// A trajectory's positions at a steady rate, merged with its events, in time order.
/// The first position is at t = 0, and the last is the ball at rest.
class Timeline {
 public:
  using Step = std::variant<physics::Sample, physics::Event>;

  /// The trajectory must outlive the timeline.
  Timeline(const physics::Trajectory& trajectory, double rate_hz);

  bool done() const { return next_sample_ > last_sample_ && next_event_ == trajectory_->events().size(); }
  /// Seconds from launch to the next step.
  double next_time() const;
  Step next();
  /// Leaves only the events and the ball at rest.
  void skip_positions();

 private:
  double sample_time() const;
  bool event_is_next() const;

  const physics::Trajectory* trajectory_;
  double rate_hz_;
  std::size_t last_sample_;
  std::size_t next_sample_ = 0;
  std::size_t next_event_ = 0;
};

}  // namespace loftwire::protocol::stream
