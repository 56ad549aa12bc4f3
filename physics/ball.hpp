#pragma once

#include <array>
#include <memory>
#include <string>

namespace loftwire::physics {

/// The numbers that shape a ball's drag and lift coefficients. aerodynamics.hpp gives the equations.
struct AeroCoefficients {
  std::array<double, 3> drag{};  ///< Cd above the drag crisis, as a polynomial in spin ratio, constant term first.
  std::array<double, 3> lift{};  ///< Cl, likewise.
  double max_spin_ratio = 0;     ///< Both polynomials are held at this ratio, past which they would fall.
  double max_lift_slope = 0;     ///< Cl is at most this times the spin ratio, so it fades to nothing with the spin.
  double subcritical_drag = 0;   ///< Cd of a slow ball, below the drag crisis.
  double critical_reynolds = 0;  ///< The middle of the drag crisis. More shortens wedges and chips.
};

/// One kind of ball. The members are the keys of a file in config/data/balls.
struct BallProfile {
  std::string name;
  double mass_kg = 0;
  double radius_m = 0;
  AeroCoefficients aerodynamics;
  double spin_decay = 0;  ///< The share of its spin that the ball loses in flying one radius.
};

/// The `premium` ball of config/data/balls/premium.json, which the build compiles in.
std::shared_ptr<const BallProfile> default_ball();

}  // namespace loftwire::physics
