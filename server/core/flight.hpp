#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "golf/round/round_state.hpp"
#include "golf/shot.hpp"
#include "physics/trajectory.hpp"

namespace loftwire::server {

/// A shot that a worker has flown to rest. It is shared as a constant.
struct Flight {
  golf::Shot shot;
  physics::Trajectory trajectory;
  std::optional<golf::Stroke> stroke;  ///< What the rules made of it, if it was played in a round.
  bool real = true;                    ///< It is no test shot, and no swing without a monitor.
};

using FlightHandler = std::function<void(const std::shared_ptr<const Flight>&)>;

}  // namespace loftwire::server
