#pragma once

#include "vec3.hpp"

namespace loftwire::physics {

/// Standard gravity, in m/s².
inline constexpr Vec3 gravity{0, -9.80665, 0};

/// A rigid ball at one moment: what flight, bounce and roll hand to each other.
struct BallState {
  double t = 0;
  Vec3 pos;  ///< Of its lowest point.
  Vec3 vel;
  Vec3 spin;  ///< In rad/s.
};

/// What an integrator steps, or its rate of change. Within one flight the spin keeps its axis, so it is one number.
template <class Real>
struct BasicMotion {
  BasicVec3<Real> pos;
  BasicVec3<Real> vel;
  Real spin{};

  friend constexpr BasicMotion operator+(const BasicMotion& a, const BasicMotion& b) {
    return {a.pos + b.pos, a.vel + b.vel, a.spin + b.spin};
  }
  friend constexpr BasicMotion operator*(Real k, const BasicMotion& a) { return {k * a.pos, k * a.vel, k * a.spin}; }
};

using Motion = BasicMotion<double>;

/// One step of classical Runge-Kutta for dy/dt = f(y, t), with t counted from the start of the step:
///   k₁ = f(y, 0)   k₂ = f(y + h·k₁/2, h/2)   k₃ = f(y + h·k₂/2, h/2)   k₄ = f(y + h·k₃, h)
///   y′ = y + h·(k₁ + 2·k₂ + 2·k₃ + k₄)/6
template <class Real, class Rate>
[[gnu::flatten]] inline BasicMotion<Real> rk4_step(const BasicMotion<Real>& y, Real h, const Rate& f) {
  const auto k1 = f(y, Real{});
  const auto k2 = f(y + 0.5 * h * k1, 0.5 * h);
  const auto k3 = f(y + 0.5 * h * k2, 0.5 * h);
  const auto k4 = f(y + h * k3, h);
  return y + h / 6.0 * (k1 + 2.0 * (k2 + k3) + k4);
}

}  // namespace loftwire::physics
