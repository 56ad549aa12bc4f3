#pragma once

#include <algorithm>

#include "../maths/vec3.hpp"

namespace loftwire::physics {

/// The bit of turf or netting that a ball presses on: a plane with a mass.
struct Pad {
  Vec3 point;
  Vec3 normal;  ///< A unit vector, towards the ball.
  Vec3 vel;
  double per_kg = 0;  ///< 1/m. At 0 nothing moves it.
  double friction = 0;

  double gap_to(Vec3 pos) const { return dot(pos - point, normal); }

  /// The impulse on something that is `gap` away, which lets it come no further than the pad within a step of length h.
  /// The pad takes the opposite one. Nothing springs back, so no energy is gained.
  ///   jₙ = (approach − gap/h)/(1/m + 1/M)      jₜ = −min(μ·jₙ, |s|/(1/mₜ + 1/M))·ŝ
  /// `touch_vel` is that of the point that touches; `slide_per_kg`, 1/mₜ, is how easily that is pushed sideways.
  Vec3 stop(double gap, Vec3 touch_vel, double own_per_kg, double slide_per_kg, double h) {
    const Vec3 relative = touch_vel - vel;
    const double push = (-dot(relative, normal) - std::max(gap, 0.0) / h) / (own_per_kg + per_kg);
    if (push <= 0) return {};
    const Vec3 slip = tangential(relative, normal);
    const Vec3 impulse =
        push * normal - std::min(friction * push, length(slip) / (slide_per_kg + per_kg)) * direction(slip);
    vel = vel - per_kg * impulse;
    return impulse;
  }
};

}  // namespace loftwire::physics
