#pragma once

#include <cmath>

#include "physics/ground/surface.hpp"

namespace loftwire::golf {

/// Roughly the strokes that an amateur needs from a place. It is a rule of thumb, for putting choices in order.
inline double strokes_from(double to_pin_m, physics::Surface surface) {
  if (surface == physics::Surface::green) return 1 + 0.45 * std::log1p(to_pin_m);
  const double from_fairway = 2.5 + to_pin_m / 160;
  if (surface == physics::Surface::sand) return from_fairway + 0.45;
  return surface == physics::Surface::rough ? from_fairway + 0.2 : from_fairway;
}

}  // namespace loftwire::golf
