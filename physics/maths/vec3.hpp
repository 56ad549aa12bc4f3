#pragma once

#include <cmath>

namespace loftwire::physics {

/// A vector in right-handed axes: x downrange, y up, z right. `Real` is a number, or a pack of SIMD lanes.
template <class Real>
struct BasicVec3 {
  Real x{};
  Real y{};
  Real z{};

  bool operator==(const BasicVec3&) const = default;

  friend constexpr BasicVec3 operator+(BasicVec3 a, BasicVec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
  friend constexpr BasicVec3 operator-(BasicVec3 a, BasicVec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
  friend constexpr BasicVec3 operator-(BasicVec3 a) { return {-a.x, -a.y, -a.z}; }
  friend constexpr BasicVec3 operator*(Real k, BasicVec3 a) { return {k * a.x, k * a.y, k * a.z}; }
  friend constexpr BasicVec3 operator/(BasicVec3 a, Real k) { return {a.x / k, a.y / k, a.z / k}; }
};

using Vec3 = BasicVec3<double>;

template <class Real>
constexpr Real dot(BasicVec3<Real> a, BasicVec3<Real> b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

template <class Real>
constexpr BasicVec3<Real> cross(BasicVec3<Real> a, BasicVec3<Real> b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

template <class Real>
inline Real length(BasicVec3<Real> a) {
  using std::sqrt;
  return sqrt(dot(a, a));
}

/// The unit vector along `a`, or zero where `a` has no length.
inline Vec3 direction(Vec3 a) {
  const double size = length(a);
  return size > 0 ? (1 / size) * a : Vec3{};
}

/// The part of `a` that is square to the unit vector `normal`.
constexpr Vec3 tangential(Vec3 a, Vec3 normal) { return a - dot(a, normal) * normal; }

}  // namespace loftwire::physics
