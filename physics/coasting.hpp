#pragma once

#include <algorithm>
#include <limits>

#include "motion.hpp"

namespace loftwire::physics {

/// The equation dv/dt = pull − (friction + drag·|v|²)·v̂, from a given velocity.
/// At v = 0, friction holds any pull up to its own size.
class Coasting {
 public:
  Coasting(Vec3 vel, Vec3 pull, double friction, double drag)
      : vel_(vel),
        speed_(length(vel)),
        heading_(direction(speed_ > 0 ? vel : pull)),
        pull_(pull),
        friction_(friction),
        drag_(drag) {}

  bool held() const { return speed_ == 0 && braking() >= 0; }

  /// The longest accurate step. If the motion stops within it, the step ends exactly there.
  double longest_step(double limit_s) const {
    constexpr double max_slowing = 0.25;  // as a share of the speed, lost to drag
    constexpr double max_turn_rad = 0.1;
    constexpr double min_step_s = 1e-3;  // a ball that is all but stopped turns arbitrarily fast
    if (speed_ == 0) return limit_s;
    const double turning = length(tangential(pull_, heading_));
    double h = limit_s;
    if (drag_ * speed_ * h > max_slowing) h = max_slowing / (drag_ * speed_);
    if (turning * h > max_turn_rad * speed_) h = std::min(h, std::max(min_step_s, max_turn_rad * speed_ / turning));
    return std::min(h, time_to_stop());
  }

  /// The distance moved and the velocity reached in a step no longer than `longest_step`.
  Motion advance(double h) const {
    if (held()) return {};
    if (h >= time_to_stop()) return {distance_to_stop() * heading_, {}};
    return rk4_step(Motion{{}, vel_}, h, [&](const Motion& now, double /*since*/) {
      // A trial stage that overshoots the stop must not turn friction round.
      const Vec3 heading = dot(now.vel, heading_) > 0 ? direction(now.vel) : heading_;
      return Motion{now.vel, pull_ - (friction_ + drag_ * dot(now.vel, now.vel)) * heading};
    });
  }

 private:
  double braking() const { return friction_ - dot(pull_, heading_); }

  // Along a straight line, under braking b and drag c, a speed v stops in
  //   t = atan(v·√(c/b))/√(b·c) ≈ v/(b + c·v²/3)      over      d = ln(1 + c·v²/b)/2c ≈ v²/(2·b + c·v²)
  // These Padé forms are exact without drag, and within 1% for any stop that fits in one step.
  double time_to_stop() const {
    return braking() > 0 ? speed_ / (braking() + drag_ * speed_ * speed_ / 3) : std::numeric_limits<double>::infinity();
  }
  double distance_to_stop() const { return speed_ * speed_ / (2 * braking() + drag_ * speed_ * speed_); }

  Vec3 vel_;
  double speed_;
  Vec3 heading_;  ///< From rest, the way of the pull.
  Vec3 pull_;
  double friction_;
  double drag_;
};

}  // namespace loftwire::physics
