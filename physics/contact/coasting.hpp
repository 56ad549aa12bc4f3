#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "../maths/motion.hpp"

namespace loftwire::physics {

/// The equation dv/dt = pull − (friction + drag·|v|²)·v̂, from a given velocity.
/// At v = 0, friction holds any pull up to its own size.
class Coasting {
 public:
  static constexpr double max_slowing = 0.18;  ///< In one step, as a share of the speed, lost to drag.
  static constexpr double max_turn_rad = 0.1;
  static constexpr double min_step_s =
      1e-3;  ///< Without friction, a ball that is all but stopped turns arbitrarily fast.
  static constexpr double creeping_s =
      0.025;  ///< A ball that friction could stop within this is turned almost at once.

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
    // A pull can bring a slow ball up against its drag within the step.
    double h = pull_ == Vec3{} ? limit_s : std::min(limit_s, 1 / std::sqrt(drag_ * length(pull_) + 1e-9));
    if (speed_ == 0) return h;
    if (drag_ * speed_ * h > max_slowing) h = max_slowing / (drag_ * speed_);
    if (pull_ != Vec3{} && !creeping()) {
      const double turning = length(tangential(pull_, heading_));
      if (turning * h > max_turn_rad * speed_) h = std::min(h, std::max(min_step_s, max_turn_rad * speed_ / turning));
      // Friction swings the heading into line at the rate friction/speed, which Runge-Kutta must not outrun.
      if (friction_ * h > 2 * speed_) h = 2 * speed_ / friction_;
    }
    return std::min(h, time_to_stop());
  }

  /// The distance moved and the velocity reached in a step no longer than `longest_step`.
  Motion advance(double h) const {
    if (held()) return {};
    if (h >= time_to_stop()) return {distance_to_stop() * heading_, {}};
    if (creeping()) return creep(h);
    if (pull_ == Vec3{}) return straight_on(h);
    return rk4_step(Motion{{}, vel_}, h, [&](const Motion& now, double /*since*/) {
      // A trial stage that overshoots the stop must not turn friction round.
      const Vec3 heading = dot(now.vel, heading_) > 0 ? direction(now.vel) : heading_;
      return Motion{now.vel, pull_ - (friction_ + drag_ * dot(now.vel, now.vel)) * heading};
    });
  }

 private:
  // With no pull the heading stays, so the same Runge-Kutta step needs only the speed.
  Motion straight_on(double h) const {
    const auto slowing = [this](double speed) { return friction_ + drag_ * speed * speed; };
    const double k1 = slowing(speed_);
    const double k2 = slowing(speed_ - h / 2 * k1);
    const double k3 = slowing(speed_ - h / 2 * k2);
    const double k4 = slowing(speed_ - h * k3);
    return {h * (speed_ - h / 6 * (k1 + k2 + k3)) * heading_, (speed_ - h / 6 * (k1 + 2 * (k2 + k3) + k4)) * heading_};
  }

  bool creeping() const { return speed_ > 0 && speed_ < friction_ * creeping_s && pull_ != Vec3{}; }

  // A backward Euler step, which is stable at any speed: friction acts against the velocity that the step ends with.
  Motion creep(double h) const {
    const Vec3 pulled = vel_ + h * pull_;
    const double speed = std::max(0.0, length(pulled) - h * friction_);
    const Vec3 vel = speed / (1 + drag_ * speed * h / 3) * direction(pulled);
    return {h / 2 * (vel_ + vel), vel};
  }

  double braking() const { return friction_ - dot(pull_, heading_); }

  // Along a straight line, under braking b and drag c, a speed v stops in
  //   t = atan(v·√(c/b))/√(b·c) ≈ v/(b + c·v²/3)      over      d = ln(1 + c·v²/b)/2c
  // The Padé form is exact without drag, and within 1% for any stop that fits in one step.
  double time_to_stop() const {
    return braking() > 0 ? speed_ / (braking() + drag_ * speed_ * speed_ / 3) : std::numeric_limits<double>::infinity();
  }
  double distance_to_stop() const {
    const double without_drag_m = speed_ * speed_ / (2 * braking());
    return drag_ > 0 ? std::log1p(2 * drag_ * without_drag_m) / (2 * drag_) : without_drag_m;
  }

  Vec3 vel_;
  double speed_;
  Vec3 heading_;  ///< From rest, the way of the pull.
  Vec3 pull_;
  double friction_;
  double drag_;
};

}  // namespace loftwire::physics
