#pragma once

#include <cstdint>

namespace loftwire::physics {

/// How the equations of motion are stepped. The default is what a live shot uses.
struct Integrator {
  enum class Method : std::uint8_t {
    rk4,    ///< Classical Runge-Kutta, of fourth order.
    euler,  ///< First order, for comparison. It applies in the air only.
  };

  Method method = Method::rk4;
  double step_s = 0.6;  ///< The longest step, above 0. Half of it takes twice the time for a sixteenth of the error.

  /// If false, a net is a flat sheet that deadens the ball, and every ball is rigid. That is a hundred times quicker.
  bool soft_bodies = true;
  double soft_step_share = 1;  ///< Of the longest step that suits a net or a shell: above 0, up to 1.

  bool cups = true;    ///< If false, a ball rolls over a cup as if it were not there, as it must while a putt is read.
  bool solids = true;  ///< If false, it passes through trees, buildings, flagsticks and posts.
};

}  // namespace loftwire::physics
