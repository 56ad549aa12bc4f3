#pragma once

#include <cmath>
#include <optional>
#include <utility>

#include "maths/motion.hpp"
#include "simulate.hpp"
#include "units.hpp"

/// The parts of a shot that the single path and the batch path share. `Real` is a number, or a pack of SIMD lanes.
namespace loftwire::physics {

/// Whether the ball is given the spin of rolling as it starts. A putt here is up to 15 m/s and 12° upwards, with
/// no more spin than a putter gives: its surface turns at under 15% of its speed, where a chip's turns at 30% or more.
inline bool starts_rolling(const Launch& launch, const Conditions& conditions) {
  return conditions.putt_launch == PuttLaunch::roll && launch.speed_mps <= limits::max_putt_mps &&
         launch.vla_deg <= 12 && launch.spin_rpm * units::rpm * conditions.ball->radius_m <= 0.15 * launch.speed_mps;
}

/// The level unit vector square to the right of a bearing.
template <class Real>
BasicVec3<Real> right_of(Real bearing_deg) {
  using std::cos;
  using std::sin;
  return {-sin(bearing_deg * units::degree), 0, cos(bearing_deg * units::degree)};
}

/// The unit vectors of a launch, d, and of its spin. Backspin is about the axis to the right of d, and tilting that
/// about d by α gives
///   cos α·right + sin α·(d × right)
template <class Real>
std::pair<BasicVec3<Real>, BasicVec3<Real>> strike_directions(BasicVec3<Real> right, Real vla_deg, Real axis_deg) {
  using std::cos;
  using std::sin;
  const BasicVec3<Real> upwards{0, 1, 0};
  const Real vla = vla_deg * units::degree;
  const Real tilt = axis_deg * units::degree;
  const BasicVec3<Real> forward = cos(vla) * cross(upwards, right) + sin(vla) * upwards;
  return {forward, cos(tilt) * right + sin(tilt) * cross(forward, right)};
}

/// Where a ball comes to rest from its first touch.
Vec3 rest_after(const BallState& landing, const Conditions& conditions);

/// Exactly `simulate`, unless the shot would move a net or squash a shell, which takes milliseconds. Then it stops
/// before that, and returns nothing. Either way it takes microseconds.
std::optional<Trajectory> simulate_if_quick(const Launch& launch, const Conditions& conditions, const Stance& stance);

}  // namespace loftwire::physics
