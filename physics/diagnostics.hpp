#pragma once

#include <optional>

#include "air/aerodynamics.hpp"
#include "conditions.hpp"
#include "trajectory.hpp"

namespace loftwire::physics {

/// How a ball first came down on the ground. Tangential speeds are along the ground there.
struct Impact {
  Surface surface = Surface::fairway;
  double tangential_in_mps = 0;
  double tangential_out_mps = 0;  ///< Negative if the ball leaves backwards.
  double spin_in_rpm = 0;
  double spin_out_rpm = 0;
  double spin_back_m = 0;  ///< How far short of its furthest point it stops, along the line that it landed on.
};

/// The workings behind a shot's numbers.
struct Diagnostics {
  double air_density_kg_m3 = 0;
  AeroPoint launch;
  double peak_lift = 0;                ///< The greatest Cl before the first touch, were all spin across the flow.
  std::optional<Impact> first_impact;  ///< A ball that rolls from the start has none.
};

/// Reads a finished shot, so flying one costs no more for it. `conditions` are those that it was played in.
Diagnostics diagnose(const Trajectory& trajectory, const Conditions& conditions);

}  // namespace loftwire::physics
