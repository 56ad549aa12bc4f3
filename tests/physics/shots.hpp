#pragma once

#include <array>
#include <memory>
#include <utility>

#include "physics/maths/motion.hpp"
#include "physics/simulate.hpp"
#include "physics/units.hpp"

/// Launches, conditions and measures that several test files share.
namespace loftwire::physics::shots {

inline constexpr double g = -gravity.y;

/// TrackMan's PGA Tour averages.
inline constexpr Launch drive{167 * units::mph, 10.9, 0, 2686, 0};
inline constexpr Launch seven_iron{120 * units::mph, 16.3, 0, 7097, 0};

inline constexpr Launch slice{150 * units::mph, 13, -2, 3200, 18};
inline constexpr Launch wedge{95 * units::mph, 27, 0, 10'500, 0};
inline constexpr Launch putt{2.5, 0, 0, 0, 0};

/// The steps at which closed forms are checked, from the default down.
inline constexpr std::array steps_s{Integrator{}.step_s, 0.25, 0.1, 0.01};

inline Integrator rk4(double step_s) { return {Integrator::Method::rk4, step_s}; }

inline Conditions on(Surface surface) { return {.surface = surface}; }

/// These conditions on that landscape.
inline Conditions over(LandscapePlan plan, Conditions conditions = {}) {
  conditions.landscape = std::make_shared<const Landscape>(std::move(plan));
  return conditions;
}

inline TerrainPlan tilted(double rise_x_pct, double rise_z_pct = 0) {
  return {.kind = TerrainKind::plane, .plane = {rise_x_pct, rise_z_pct}};
}

/// A football's size, weight and bounce, with a golf ball's coefficients in the air.
inline std::shared_ptr<const BallProfile> inflated_ball() {
  BallProfile ball = *default_ball();
  ball.mass_kg = 0.43;
  ball.radius_m = 0.11;
  ball.turf = {.restitution = 4.6, .crater = 0.1, .crushing_speed = 6, .max_restitution = 0.8};
  ball.inflated = true;
  return std::make_shared<const BallProfile>(ball);
}

inline Conditions vacuum() { return {.drag_scale = 0, .lift_scale = 0}; }

/// Potential, kinetic and rotational energy for each kilogram of the default ball.
inline double energy(Vec3 pos, Vec3 vel, double spin_rad_s) {
  const double rim_mps = default_ball()->radius_m * spin_rad_s;
  return g * pos.y + dot(vel, vel) / 2 + rim_mps * rim_mps / 5;
}

}  // namespace loftwire::physics::shots
