#pragma once

#include <algorithm>
#include <array>
#include <numbers>

#include "conditions.hpp"
#include "motion.hpp"

// The force law. `Real` is a number, or a pack of SIMD lanes that mixes with double and has its own min and sqrt:
// nothing here branches or calls a transcendental function.
//
//   u   velocity through the air      ω   spin rate          S  = R·ω/|u|       spin ratio
//   ρ   density of the air            R   radius             Re = 2·R·ρ·|u|/η   Reynolds number
//   η   viscosity of the air          m   mass               A  = π·R²

namespace loftwire::physics {

/// c₀ + c₁·x + c₂·x²
template <class Real>
constexpr Real quadratic(const std::array<double, 3>& c, Real x) {
  return c[0] + x * (c[1] + x * c[2]);
}

/// A quadratic in S (Ferguson, McNally and McPhee, 2022), blended into a slow ball's drag across the drag crisis:
///   Cd = Cd(S) + (Cd_subcritical − Cd(S)) / (1 + (Re/Re_critical)⁸)
template <class Real>
inline Real drag_coefficient(const AeroCoefficients& ball, Real reynolds, Real spin_ratio) {
  using std::min;
  const Real supercritical = quadratic(ball.drag, min(spin_ratio, Real{ball.max_spin_ratio}));
  const Real ratio = reynolds * (1 / ball.critical_reynolds);
  const Real fourth_power = (ratio * ratio) * (ratio * ratio);
  const Real subcritical_share = 1.0 / (1.0 + fourth_power * fourth_power);
  return supercritical + subcritical_share * (ball.subcritical_drag - supercritical);
}

/// A quadratic in S from the same source, cut off near S = 0 so that a ball with no spin has no lift.
template <class Real>
inline Real lift_coefficient(const AeroCoefficients& ball, Real spin_ratio) {
  using std::min;
  return min(quadratic(ball.lift, min(spin_ratio, Real{ball.max_spin_ratio})), ball.max_lift_slope * spin_ratio);
}

/// One ball in one kind of air, with all that stays constant during a shot worked out once.
class Aerodynamics {
 public:
  explicit Aerodynamics(const Conditions& conditions) : Aerodynamics(conditions, density(conditions.air)) {}

  /// The equations of flight, for a spin about the unit vector `axis`. The decay is Smits and Smith's (1994).
  ///   dv/dt = g − (ρ·A/2m)·|u|·(Cd·u − Cl·(axis × u))      u = v − wind
  ///   dω/dt = −decay·ω·|u|/R
  template <class Real>
  BasicMotion<Real> rate(const BasicMotion<Real>& ball, BasicVec3<Real> axis, BasicVec3<Real> wind) const {
    const BasicVec3<Real> u = ball.vel - wind;
    const Real airspeed = length(u);
    const Real spin_ratio = radius_m_ * ball.spin / (airspeed + negligible_speed_mps);
    const Real drag = drag_per_m_ * airspeed * drag_coefficient(shape_, reynolds_per_mps_ * airspeed, spin_ratio);
    const Real lift = lift_per_m_ * airspeed * lift_coefficient(shape_, spin_ratio);
    return {ball.vel, BasicVec3<Real>{gravity.x, gravity.y, gravity.z} - drag * u + lift * cross(axis, u),
            -decay_per_m_ * airspeed * ball.spin};
  }

  /// How quickly, in 1/s, the air would slow or turn a ball with velocity `u` through it if Cd and Cl were 1.
  double stiffness(Vec3 u) const { return std::max(drag_per_m_, lift_per_m_) * length(u); }

 private:
  /// Keeps S finite for a ball that moves with the air.
  static constexpr double negligible_speed_mps = 1e-12;

  Aerodynamics(const Conditions& conditions, double air_density)
      : shape_(conditions.ball->aerodynamics),
        radius_m_(conditions.ball->radius_m),
        reynolds_per_mps_(2 * radius_m_ * air_density / viscosity(conditions.air)),
        decay_per_m_(conditions.ball->spin_decay / radius_m_) {
    const double force_per_m = air_density * std::numbers::pi * radius_m_ * radius_m_ / (2 * conditions.ball->mass_kg);
    drag_per_m_ = conditions.drag_scale * force_per_m;
    lift_per_m_ = conditions.lift_scale * force_per_m;
  }

  AeroCoefficients shape_;
  double radius_m_;
  double reynolds_per_mps_;
  double decay_per_m_;
  double drag_per_m_;
  double lift_per_m_;
};

}  // namespace loftwire::physics
