#pragma once

#include <algorithm>

#include "../maths/motion.hpp"
#include "ground.hpp"

// Penner's model of impact on turf (2002), in three dimensions. The ball digs a crater, and rebounds from its far wall
// as a rigid sphere with Coulomb friction. Check, spin-back and the sideways kick of a slice all follow from that.
//
//   v   velocity      n    normal of the ground      vₙ  speed into the ground
//   ω   spin          n′   normal of the wall        vₜ  velocity along the ground      R  radius, with I = ⅖·m·R²
//
// `Real` is a number, or a pack of SIMD lanes.

namespace loftwire::physics {
namespace impact {

using std::max;
using std::min;

// What the grass takes from every rebound. Hops therefore shrink to nothing in a finite number, and a shot does not
// jump in length when it has one hop more.
inline constexpr double settling_speed_mps = 0.1;

// The wall leans against the ball's travel by θ. Penner has θ = 15.4°·(|v|/18.6 m/s)·(φ/44.4°), with φ the angle from
// the vertical. This form also vanishes for a graze, which digs nothing, and is never steeper than the path that dug
// it:
//   tan θ = min(crater·|v|·sin 2φ, vₙ/|vₜ|)      sin 2φ = 2·vₙ·|vₜ|/|v|²
template <class Real>
BasicVec3<Real> crater_wall(BasicVec3<Real> vel, BasicVec3<Real> normal, const Turf& turf) {
  const BasicVec3<Real> heading = direction(vel);
  const BasicVec3<Real> along = tangential(heading, normal);
  const Real sin_2phi = -2 * dot(heading, normal) * length(along);
  const Real steepest = -dot(heading, normal) / max(length(along), Real(1e-9));
  const Real lean = min(steepest, turf.crater_s_per_m * length(vel) * sin_2phi);
  return direction(normal - lean * direction(along));
}

// Penner's e = 0.510 − 0.0375·vₙ + 0.000903·vₙ², rearranged so that each surface can set its two ends:
//   e = e_fast + (e_slow − e_fast)·(1 − vₙ/20.8 m/s)²      and e_fast at any greater speed
template <class Real>
Real restitution(Real approach_mps, const Turf& turf) {
  const Real spring_left = max(Real(0), 1 - approach_mps / turf.crushing_mps);
  return turf.fast_restitution + (turf.slow_restitution - turf.fast_restitution) * spring_left * spring_left;
}

// The time that a ball takes to rise through the grass, of depth H, from an upward speed w; or to fall to that speed.
// A low hop never leaves the grass, and takes w/g; a high one is through in H/w. This joins the two smoothly:
//   τ = w·H/(g·H + w²)
template <class Real>
Real time_in_grass(Real upward_mps, const Turf& turf) {
  if (turf.grass_depth_m == 0) return 0;
  return upward_mps * turf.grass_depth_m / (length(gravity) * turf.grass_depth_m + upward_mps * upward_mps);
}

// The share of its speed along the ground that a ball keeps after a time τ under the drag c that also slows a roll.
// It is nearly 1 for a steep landing, and makes a ball that skims end up like one that skids.
//   v′/v = 1/(1 + c·v·τ)
template <class Real>
Real kept_through_grass(Real speed_mps, Real time_s, const Turf& turf) {
  return 1 / (1 + turf.drag_per_m * speed_mps * time_s);
}

}  // namespace impact

template <class Real>
struct Rebound {
  BasicVec3<Real> vel;
  BasicVec3<Real> spin;
};

// Impulses for each unit of mass. Friction opposes the slip s of the contact point, and 2/7 of the slip stops it.
//   jₙ = (1 + e)·|v·n′|      jₜ = −min(μ·jₙ, 2/7·|s|)·ŝ      s = the part of v − R·(ω × n′) along the wall
//   Δv = jₙ·n′ + jₜ          Δω = 5/(2·R)·(jₜ × n′)
template <class Real>
Rebound<Real> rebound(BasicVec3<Real> vel, BasicVec3<Real> spin, BasicVec3<Real> normal, const Turf& turf,
                      double radius_m) {
  using namespace impact;
  const BasicVec3<Real> wall = crater_wall(vel, normal, turf);
  const Real approach = -dot(vel, wall);
  const Real push = (1 + restitution(approach, turf)) * approach;
  const BasicVec3<Real> slip = tangential(vel, wall) - radius_m * cross(spin, wall);
  const BasicVec3<Real> grip = -min(turf.friction * push, 2.0 / 7 * length(slip)) * direction(slip);

  const BasicVec3<Real> leaving = vel + push * wall + grip;
  const Real rise = max(Real(0), dot(leaving, normal) - settling_speed_mps);
  const BasicVec3<Real> along = tangential(leaving, normal);
  const Real grass_s = time_in_grass(-dot(vel, normal), turf) + time_in_grass(rise, turf);
  const Real kept = kept_through_grass(length(along), grass_s, turf);
  return {kept * along + rise * normal, spin + 2.5 / radius_m * cross(grip, wall)};
}

/// The ball as it leaves the ground that it has just hit.
inline BallState bounce(const BallState& ball, const Footing& footing, double radius_m) {
  const auto [vel, spin] = rebound(ball.vel, ball.spin, footing.normal, footing.turf, radius_m);
  return {ball.t, ball.pos, vel, spin};
}

}  // namespace loftwire::physics
