#include "golf/lie.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "physics/units.hpp"

namespace loftwire::golf {
namespace {

using physics::Surface;
using physics::units::degree;

/// What a surface leaves of a strike off a mat. These are estimates: nobody has published measurements.
struct LieCost {
  Surface surface;
  double lofted_speed;  ///< Of a short, lofted strike.
  double driven_speed;  ///< Of a fast, shallow one.
  double lofted_spin;
  double driven_spin;
};

// Grass is trapped between the face and the ball, and a shallow club passes through more of it. In sand it is the other
// way round: a full shot is picked clean, and a splash moves the ball on a cushion of sand.
constexpr auto lie_costs = std::to_array<LieCost>({{Surface::first_cut, 0.99, 0.965, 0.96, 0.9},
                                                   {Surface::rough, 0.93, 0.86, 0.88, 0.7},
                                                   {Surface::deep_rough, 0.8, 0.66, 0.7, 0.5},
                                                   {Surface::sand, 0.55, 0.96, 0.55, 0.98}});

// The face points above the ball's path by about the angle of the spin's part in the impact:
//   loft = launch angle + atan(⅖·R·ω / v)
double loft_rad(const physics::Launch& launch) {
  constexpr double radius_m = 0.02134;
  const double backspin = launch.spin_rpm * physics::units::rpm * std::cos(launch.axis_deg * degree);
  return std::clamp(launch.vla_deg * degree + std::atan2(0.4 * radius_m * backspin, launch.speed_mps), 0.0,
                    60 * degree);
}

}  // namespace

// A stance on a side slope s tilts the face with it. A club of loft L then starts the ball atan(sin s · tan L) toward
// the low side, and tilts its spin axis by s the same way.
physics::Launch from_lie(physics::Launch launch, const Lie& lie) {
  namespace limits = physics::limits;
  if (lie.side_deg != 0) {
    const double turn_deg = std::atan(std::sin(lie.side_deg * degree) * std::tan(loft_rad(launch))) / degree;
    launch.hla_deg = std::clamp(launch.hla_deg + turn_deg, -limits::max_hla_deg, limits::max_hla_deg);
    launch.axis_deg = std::remainder(launch.axis_deg + lie.side_deg, 360);
  }
  launch.speed_mps *= lie.speed_factor;
  launch.spin_rpm *= lie.spin_factor;
  launch.vla_deg = std::clamp(launch.vla_deg + lie.tilt_deg, limits::min_vla_deg, limits::max_vla_deg);
  return launch;
}

// How far a strike is a driven one follows from its speed over the ground u:   u² / (u² + (22 m/s)²)
Lie for_strike(Lie lie, const physics::Launch& launch) {
  constexpr double half_driven_mps = 22;
  const auto* cost = std::ranges::find(lie_costs, lie.surface, &LieCost::surface);
  if (cost == lie_costs.end()) return lie;
  const double forward = std::pow(launch.speed_mps * std::cos(launch.vla_deg * degree) / half_driven_mps, 2);
  const double driven = forward / (forward + 1);
  lie.speed_factor = std::lerp(cost->lofted_speed, cost->driven_speed, driven);
  lie.spin_factor = std::lerp(cost->lofted_spin, cost->driven_spin, driven);
  return lie;
}

}  // namespace loftwire::golf
