#pragma once

#include <functional>
#include <span>

#include "analysis/accuracy.hpp"
#include "physics/ball.hpp"

namespace loftwire::analysis {

struct BallFit {
  physics::BallProfile ball;
  int misread_rows = 0;  ///< Shots so far from every plausible flight that they were left out.
};

/// Fits drag, lift and spin decay to the shots' flights, and then the turf factors to the totals that they give.
/// What the shots say little about stays near `start`. `on_step` is called up to `max_ball_fit_steps()` times.
BallFit fit_ball(const physics::BallProfile& start, std::span<const ReferenceShot> shots,
                 const std::function<void()>& on_step);

int max_ball_fit_steps();

}  // namespace loftwire::analysis
