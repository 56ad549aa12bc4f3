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

// The wall leans against the ball's travel by θ. Penner's θ grows with speed and with the angle from the vertical;
// this form matches it for an ordinary landing and also vanishes for a graze, which digs nothing.
//   tan θ = crater·vₙ·|vₜ|/|v|
Vec3 crater_wall(Vec3 vel, const Footing& footing) {
  const double into_ground = -dot(vel, footing.normal);
  return direction(footing.normal -
                   footing.turf.crater_s_per_m * into_ground * tangential(direction(vel), footing.normal));
}

// Penner's e = 0.510 − 0.0375·vₙ + 0.000903·vₙ², rearranged so that each surface can set its two ends:
//   e = e_fast + (e_slow − e_fast)·(1 − vₙ/20.8 m/s)²      and e_fast at any greater speed
double restitution(double approach_mps, const Turf& turf) {
  constexpr double crushing_speed_mps = 20.8;
  const double spring_left = std::max(0.0, 1 - approach_mps / crushing_speed_mps);
  return turf.fast_restitution + (turf.slow_restitution - turf.fast_restitution) * spring_left * spring_left;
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
  return {ball.t, ball.pos, tangential(rebound, footing.normal) + rise * footing.normal,
          ball.spin + 2.5 / radius_m * cross(grip, wall)};
}

}  // namespace loftwire::physics
