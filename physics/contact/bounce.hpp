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
// `Real` is a number, or a pack of SIMD lanes. `AnyTurf` is a `Turf`, or has its members with one for each lane.

namespace loftwire::physics {
namespace impact {

using std::max;
using std::min;

// How much a landing digs, in m/s. Penner's wall leans by 15.4°·(|v|/18.6 m/s)·(φ/44.4°), with φ the angle from the
// vertical. This form also vanishes for a graze, which digs nothing. With k for `shallow_digging`:
//   D = |v|·sin 2φ·(1 + k·(sin φ − cos φ))
// The wall leans against the ball's travel by θ, which is never steeper than the path that dug it. Turf that is
// touched more gently than its yielding speed y springs back with no wall, or a skimming ball would climb on every hop:
//   tan θ = min(crater·D, cot φ)·vₙ²/(vₙ² + y²)
template <class Real>
struct Crater {
  BasicVec3<Real> wall;
  Real digging_mps;
};

template <class Real, class AnyTurf>
Crater<Real> crater_of(BasicVec3<Real> vel, BasicVec3<Real> normal, const AnyTurf& turf) {
  const BasicVec3<Real> heading = direction(vel);
  const BasicVec3<Real> along = tangential(heading, normal);
  const Real cos_phi = -dot(heading, normal);
  const Real sin_phi = length(along);
  const Real digging = length(vel) * 2 * cos_phi * sin_phi * (1 + turf.shallow_digging * (sin_phi - cos_phi));
  const Real into_squared = max(dot(vel, normal) * dot(vel, normal), Real(1e-18));
  const Real yielded = into_squared / (into_squared + turf.yielding_mps * turf.yielding_mps);
  const Real lean = yielded * min(cos_phi / max(sin_phi, Real(1e-9)), turf.crater_s_per_m * digging);
  return {direction(normal - lean * direction(along)), digging};
}

// Penner's e = 0.510 − 0.0375·vₙ + 0.000903·vₙ², rearranged so that each surface can set its two ends:
//   e = e_fast + (e_slow − e_fast)·(1 − vₙ/20.8 m/s)²      and e_fast at any greater speed
template <class Real, class AnyTurf>
Real restitution(Real approach_mps, const AnyTurf& turf) {
  const Real spring_left = max(Real(0), 1 - approach_mps / turf.crushing_mps);
  return turf.fast_restitution + (turf.slow_restitution - turf.fast_restitution) * spring_left * spring_left;
}

// The time that a ball takes to rise through the grass, of depth H, from an upward speed w; or to fall to that speed.
// A low hop never leaves the grass, and takes w/g; a high one is through in H/w. This joins the two smoothly:
//   τ = w·H/(g·H + w²)
template <class Real, class AnyTurf>
Real time_in_grass(Real upward_mps, const AnyTurf& turf) {
  return upward_mps * turf.grass_depth_m /
         max(length(gravity) * turf.grass_depth_m + upward_mps * upward_mps, Real(1e-30));
}

// The share of its speed along the ground that a ball keeps after a time τ under the drag c that also slows a roll.
// It is nearly 1 for a steep landing, and makes a ball that skims end up like one that skids.
//   v′/v = 1/(1 + c·v·τ)
template <class Real, class AnyTurf>
Real kept_through_grass(Real speed_mps, Real time_s, const AnyTurf& turf) {
  return 1 / (1 + turf.drag_per_m * speed_mps * time_s);
}

}  // namespace impact

template <class Real>
struct Rebound {
  BasicVec3<Real> vel;
  BasicVec3<Real> spin;
};

// Impulses for each unit of mass. The ball pushes soil ahead of it, which acts through its centre and leaves it the
// velocity u along the wall:
//   jₚ = plough·D·|v·n′|      but never more than the speed that it has along the wall
// Friction opposes the slip s of the contact point, and 2/7 of the slip stops it.
//   jₙ = (1 + e)·|v·n′|      jₜ = −min(μ·jₙ, 2/7·|s|)·ŝ      s = u − R·(ω × n′)
//   Δv = jₙ·n′ + jₜ + jₚ     Δω = 5/(2·R)·(jₜ × n′)
// The grass takes the settling speed from every rebound. Hops therefore shrink to nothing in a finite number, and a
// shot does not jump in length when it has one hop more.
template <class Real, class AnyTurf>
Rebound<Real> rebound(BasicVec3<Real> vel, BasicVec3<Real> spin, BasicVec3<Real> normal, const AnyTurf& turf,
                      double radius_m) {
  using namespace impact;
  const auto [wall, digging] = crater_of(vel, normal, turf);
  const Real approach = -dot(vel, wall);
  const Real push = (1 + restitution(approach, turf)) * approach;
  const BasicVec3<Real> sliding = tangential(vel, wall);
  const Real ploughed = min(Real(1), turf.plough_s_per_m * digging * approach / max(length(sliding), Real(1e-9)));
  const BasicVec3<Real> slip = (1 - ploughed) * sliding - radius_m * cross(spin, wall);
  const BasicVec3<Real> grip = -min(turf.friction * push, 2.0 / 7 * length(slip)) * direction(slip);

  const BasicVec3<Real> leaving = vel + push * wall + grip - ploughed * sliding;
  const Real rise = max(Real(0), dot(leaving, normal) - turf.settling_mps);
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
