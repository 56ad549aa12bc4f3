#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numbers>

#include "../conditions.hpp"
#include "../maths/motion.hpp"

// The force law. `Real` is a number, or a pack of SIMD lanes that mixes with double and has its own sqrt: nothing
// here branches or calls a transcendental function.
//
//   u   velocity through the air      ω   spin across u      S  = R·ω/|u|       spin ratio
//   ρ   density of the air            R   radius             Re = 2·R·ρ·|u|/η   Reynolds number
//   η   viscosity of the air          m   mass               A  = π·R²

namespace loftwire::physics {

template <class Real>
struct Coefficients {
  Real drag{};
  Real lift{};
};

/// Cd and Cl are each one Bernstein surface, over both numbers squashed into 0 to 1:
///   C = Σⱼ Σᵢ cⱼᵢ·Bⱼ³(y)·Bᵢ⁴(x)      x = S/(S + S₀)      y = Re⁴/(Re⁴ + Re₀⁴)
///   Bᵢⁿ(x) = (n choose i)·xⁱ·(1 − x)ⁿ⁻ⁱ
/// Such a surface is a weighted mean of its control points c, so it stays between them at any speed and spin.
/// Lift is then multiplied by S²/(S² + S₁²), so that it fades with the last of the spin.
template <class Real>
inline Coefficients<Real> coefficients(const AeroCoefficients& ball, Real reynolds, Real spin_ratio) {
  const Real x = spin_ratio / (spin_ratio + ball.spin_ratio_scale);
  const Real a = 1.0 - x;
  const Real xx = x * x;
  const Real aa = a * a;
  const std::array<Real, 5> by_spin{aa * aa, 4.0 * aa * (a * x), 6.0 * aa * xx, 4.0 * xx * (a * x), xx * xx};

  const Real ratio = reynolds * (1 / ball.reynolds_scale);
  const Real b = 1.0 / (1.0 + (ratio * ratio) * (ratio * ratio));
  const Real y = 1.0 - b;
  const std::array<Real, 4> by_speed{b * b * b, 3.0 * b * (b * y), 3.0 * y * (b * y), y * y * y};

  const auto surface = [&](const ControlNet& net) {
    const auto row = [&](const std::array<double, 5>& c) {
      return (c[0] * by_spin[0] + c[1] * by_spin[1]) + (c[2] * by_spin[2] + c[3] * by_spin[3]) + c[4] * by_spin[4];
    };
    return (row(net[0]) * by_speed[0] + row(net[1]) * by_speed[1]) +
           (row(net[2]) * by_speed[2] + row(net[3]) * by_speed[3]);
  };
  const Real onset = spin_ratio * spin_ratio / (spin_ratio * spin_ratio + ball.lift_onset * ball.lift_onset);
  return {surface(ball.drag), onset * surface(ball.lift)};
}

/// The flow round a ball at one moment. Its coefficients have the conditions' scales applied.
struct AeroPoint {
  double reynolds = 0;
  double spin_ratio = 0;
  double drag = 0;
  double lift = 0;
};

/// One ball in one kind of air, with all that stays constant during a shot worked out once.
class Aerodynamics {
 public:
  explicit Aerodynamics(const Conditions& conditions) : Aerodynamics(conditions, density(conditions.air)) {}

  /// The equations of flight, for a spin about the unit vector `axis`. Spin along the airflow, like a bullet's, gives
  /// no lift, so only the part across it counts in S. The form of the decay is Smits and Smith's (1994).
  ///   dv/dt = g − (ρ·A/2m)·|u|²·(Cd·û − Cl·l̂)      u = v − wind      l = axis × u
  ///   dω/dt = −decay·ω·|u|/R
  template <class Real>
  BasicMotion<Real> rate(const BasicMotion<Real>& ball, BasicVec3<Real> axis, BasicVec3<Real> wind) const {
    const BasicVec3<Real> u = ball.vel - wind;
    const BasicVec3<Real> l = cross(axis, u);
    const Real airspeed = length(u);
    const Real across = length(l);
    const Real spin_ratio = radius_m_ * ball.spin / (dot(u, u) + negligible) * across;  // The division need not wait.
    const Coefficients<Real> c = coefficients(shape_, reynolds_per_mps_ * airspeed, spin_ratio);
    const Real drag = drag_per_m_ * airspeed * c.drag;
    const Real lift = lift_per_m_ * dot(u, u) / (across + negligible) * c.lift;
    return {ball.vel, BasicVec3<Real>{gravity.x, gravity.y, gravity.z} - drag * u + lift * l,
            -decay_per_m_ * airspeed * ball.spin};
  }

  /// For a spin that lies across the airflow, as at launch.
  AeroPoint at(double airspeed_mps, double spin_rad_s) const {
    const double reynolds = reynolds_per_mps_ * airspeed_mps;
    const double spin_ratio = radius_m_ * spin_rad_s / (airspeed_mps + negligible);
    const Coefficients<double> c = coefficients(shape_, reynolds, spin_ratio);
    return {reynolds, spin_ratio, c.drag * drag_per_m_ / force_per_m_, c.lift * lift_per_m_ / force_per_m_};
  }

  /// How quickly, in 1/s, the air would slow, turn or unspin a ball with velocity `u` through it if Cd and Cl were 1.
  double stiffness(Vec3 u) const { return std::max({drag_per_m_, lift_per_m_, decay_per_m_}) * length(u); }

 private:
  /// Keeps quotients finite for a ball that moves with the air, or spins along it.
  static constexpr double negligible = 1e-12;

  Aerodynamics(const Conditions& conditions, double air_density)
      : shape_(conditions.ball->aerodynamics),
        radius_m_(conditions.ball->radius_m),
        reynolds_per_mps_(2 * radius_m_ * air_density / viscosity(conditions.air)),
        decay_per_m_(conditions.ball->spin_decay / radius_m_),
        force_per_m_(air_density * std::numbers::pi * radius_m_ * radius_m_ / (2 * conditions.ball->mass_kg)),
        drag_per_m_(conditions.drag_scale * force_per_m_),
        lift_per_m_(conditions.lift_scale * force_per_m_) {}

  AeroCoefficients shape_;
  double radius_m_;
  double reynolds_per_mps_;
  double decay_per_m_;
  double force_per_m_;  ///< ρ·A/2m
  double drag_per_m_;
  double lift_per_m_;
};

}  // namespace loftwire::physics
