#pragma once

#include <algorithm>

#include "motion.hpp"

namespace loftwire::physics {

/// A ball as it leaves something hard, whose normal at the contact is n. Impulses are for each unit of mass:
///   jₙ = (1 + e)·|v·n|      jₜ = −min(μ·jₙ, 2/7·|s|)·ŝ      s = the part of v − R·(ω × n) across n
/// With the restitution e from −1, for a thing that gives way wholly, to 1, the ball never gains energy.
inline BallState off_rigid(BallState ball, Vec3 normal, double restitution, double friction, double radius_m) {
  const double push = (1 + restitution) * std::max(0.0, -dot(ball.vel, normal));
  const Vec3 slip = tangential(ball.vel, normal) - radius_m * cross(ball.spin, normal);
  const Vec3 grip = -std::min(friction * push, 2.0 / 7 * length(slip)) * direction(slip);
  ball.vel = ball.vel + push * normal + grip;
  ball.spin = ball.spin + 2.5 / radius_m * cross(grip, normal);
  return ball;
}

}  // namespace loftwire::physics
