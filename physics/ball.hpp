#pragma once

#include <array>
#include <memory>
#include <string>

#include "ground/surface.hpp"

namespace loftwire::physics {

inline constexpr double golf_cup_m = 0.108;

/// The control points of a coefficient's surface: rows from slow to fast, columns from no spin to much.
using ControlNet = std::array<std::array<double, 5>, 4>;

/// The shape of a ball's Cd(Re, S) and Cl(Re, S). aerodynamics.hpp gives the equation.
struct AeroCoefficients {
  double reynolds_scale = 0;    ///< Re₀, halfway down the rows. It belongs in the middle of the drag crisis.
  double spin_ratio_scale = 0;  ///< S₀, halfway along the columns. It belongs where the coefficients bend most.
  double lift_onset = 0;        ///< S₁, the spin ratio at which half of the lift has come.
  ControlNet drag{};
  ControlNet lift{};

  bool operator==(const AeroCoefficients&) const = default;
};

/// How a ball meets the ground: factors on the numbers of every surface, so that surfaces keep their order.
struct TurfFactors {
  double restitution = 1;
  double crater = 1;  ///< It acts on the plough too.
  double friction = 1;
  double rolling_resistance = 1;
  double drag = 1;
  double grass_depth = 1;
  double crushing_speed = 1;     ///< A ball that is wide and soft can land faster before the turf gives way.
  double max_restitution = 0.9;  ///< Not a factor: what the ball gives back on the hardest ground. Below 1.

  bool operator==(const TurfFactors&) const = default;
};

/// One kind of ball. The members are the keys of a file in config/data/balls.
struct BallProfile {
  std::string name;
  std::string description;
  double mass_kg = 0;
  double radius_m = 0;
  AeroCoefficients aerodynamics;
  double spin_decay = 0;  ///< The share of its spin that the ball loses in flying one radius.
  TurfFactors turf;
  double cup_m = golf_cup_m;  ///< If it is more than a golf cup's, narrower cups are widened to this.
  bool inflated = false;      ///< It is kicked, and can have a soft shell.
  /// What `turf` multiplies. A profile plays on the ground that it was fitted to. Never null.
  const SurfaceCatalogue* surfaces = &shipped_surfaces();

  bool operator==(const BallProfile&) const = default;
};

/// The `premium` ball of config/data/balls/premium.json, which the build compiles in.
std::shared_ptr<const BallProfile> default_ball();
/// config/data/premium-1.json: that of release 1.0, whose exports rely on it without carrying it.
std::shared_ptr<const BallProfile> version_1_default_ball();

}  // namespace loftwire::physics
