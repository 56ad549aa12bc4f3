#pragma once

#include "golf/shot.hpp"
#include "physics/trajectory.hpp"

namespace loftwire::server {

/// A shot that a worker has flown to rest. It is shared as a constant.
struct Flight {
  golf::Shot shot;
  physics::Trajectory trajectory;
};

}  // namespace loftwire::server
