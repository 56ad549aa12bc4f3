#pragma once

#include <cmath>

#include "physics/ground/surface.hpp"

namespace loftwire::golf {

/// Roughly the strokes that an amateur needs from a place. It is a rule of thumb, for putting choices in order.
inline double strokes_from(double to_pin_m, physics::Surface surface) {
  if (surface == physics::Surface::green) return 1 + 0.45 * std::log1p(to_pin_m);
  const double from_fairway = 2.5 + to_pin_m / 160;
  switch (surface) {
    case physics::Surface::fringe: return from_fairway - 0.2;
    case physics::Surface::first_cut: return from_fairway + 0.05;
    case physics::Surface::rough: return from_fairway + 0.2;
    case physics::Surface::sand: return from_fairway + 0.45;
    case physics::Surface::deep_rough: return from_fairway + 0.55;
    default: return from_fairway;
  }
}

}  // namespace loftwire::golf
