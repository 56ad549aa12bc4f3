#include "bounce.hpp"

#include <algorithm>

// Penner's model of impact on turf (2002), in three dimensions. The ball digs a crater, and rebounds from its far wall
// as a rigid sphere with Coulomb friction. Check, spin-back and the sideways kick of a slice all follow from that.
//
//   v   velocity      n    normal of the ground      vₙ  speed into the ground
//   ω   spin          n′   normal of the wall        vₜ  velocity along the ground      R  radius, with I = ⅖·m·R²

namespace loftwire::physics {
namespace {

// What the grass takes from every rebound. Hops therefore shrink to nothing in a finite number, and a shot does not
// jump in length when it has one hop more.
constexpr double settling_speed_mps = 0.1;

// The wall leans against the ball's travel by θ. Penner has θ = 15.4°·(|v|/18.6 m/s)·(φ/44.4°), with φ the angle from
// the vertical. This form also vanishes for a graze, which digs nothing, and is never steeper than the path that dug
// it:
//   tan θ = min(crater·|v|·sin 2φ, vₙ/|vₜ|)      sin 2φ = 2·vₙ·|vₜ|/|v|²
Vec3 crater_wall(Vec3 vel, const Footing& footing) {
  const Vec3 heading = direction(vel);
  const Vec3 along = tangential(heading, footing.normal);
  const double sin_2phi = -2 * dot(heading, footing.normal) * length(along);
  const double steepest = -dot(heading, footing.normal) / std::max(length(along), 1e-9);
  const double lean = std::min(steepest, footing.turf.crater_s_per_m * length(vel) * sin_2phi);
  return direction(footing.normal - lean * direction(along));
}

// Penner's e = 0.510 − 0.0375·vₙ + 0.000903·vₙ², rearranged so that each surface can set its two ends:
//   e = e_fast + (e_slow − e_fast)·(1 − vₙ/20.8 m/s)²      and e_fast at any greater speed
double restitution(double approach_mps, const Turf& turf) {
  constexpr double crushing_speed_mps = 20.8;
  const double spring_left = std::max(0.0, 1 - approach_mps / crushing_speed_mps);
  return turf.fast_restitution + (turf.slow_restitution - turf.fast_restitution) * spring_left * spring_left;
}

// The time that a ball takes to rise through the grass, of depth H, from an upward speed w; or to fall to that speed.
// A low hop never leaves the grass, and takes w/g; a high one is through in H/w. This joins the two smoothly:
//   τ = w·H/(g·H + w²)
double time_in_grass(double upward_mps, const Turf& turf) {
  if (turf.grass_depth_m == 0) return 0;
  return upward_mps * turf.grass_depth_m / (length(gravity) * turf.grass_depth_m + upward_mps * upward_mps);
}

// The share of its speed along the ground that a ball keeps after a time τ under the drag c that also slows a roll.
// It is nearly 1 for a steep landing, and makes a ball that skims end up like one that skids.
//   v′/v = 1/(1 + c·v·τ)
double kept_through_grass(double speed_mps, double time_s, const Turf& turf) {
  return 1 / (1 + turf.drag_per_m * speed_mps * time_s);
}

}  // namespace

// Impulses for each unit of mass. Friction opposes the slip s of the contact point, and 2/7 of the slip stops it.
//   jₙ = (1 + e)·|v·n′|      jₜ = −min(μ·jₙ, 2/7·|s|)·ŝ      s = the part of v − R·(ω × n′) along the wall
//   Δv = jₙ·n′ + jₜ          Δω = 5/(2·R)·(jₜ × n′)
BallState bounce(const BallState& ball, const Footing& footing, double radius_m) {
  const Vec3 wall = crater_wall(ball.vel, footing);
  const double approach = -dot(ball.vel, wall);
  const double push = (1 + restitution(approach, footing.turf)) * approach;
  const Vec3 slip = tangential(ball.vel, wall) - radius_m * cross(ball.spin, wall);
  const Vec3 grip = -std::min(footing.turf.friction * push, 2.0 / 7 * length(slip)) * direction(slip);

  const Vec3 rebound = ball.vel + push * wall + grip;
  const double rise = std::max(0.0, dot(rebound, footing.normal) - settling_speed_mps);
  const Vec3 along = tangential(rebound, footing.normal);
  const double grass_s =
      time_in_grass(-dot(ball.vel, footing.normal), footing.turf) + time_in_grass(rise, footing.turf);
  const double kept = kept_through_grass(length(along), grass_s, footing.turf);
  return {ball.t, ball.pos, kept * along + rise * footing.normal, ball.spin + 2.5 / radius_m * cross(grip, wall)};
}

}  // namespace loftwire::physics
