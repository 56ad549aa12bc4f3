#include "roll.hpp"

#include <algorithm>
#include <limits>

// A sphere on a surface, with I = ⅖·m·R². Its velocity splits as v = q + 2/7·s, where s = v − R·(ω × n) is the slip of
// the contact point and q is the velocity that it will roll at. Sliding friction changes only s, and the resistance of
// the turf only q, so skid and roll are two separate equations of one form:
//
//   ds/dt = gₜ − 7/2·μ·gₙ·ŝ                      gₜ  gravity along the ground      μ  friction
//   dq/dt = 5/7·gₜ − (r·gₙ + c·|q|²)·q̂           gₙ  gravity into the ground       r  rolling resistance   c  drag
//
// A ball with no spin starts with s = v, so it rolls on at 5/7 of its speed. Its energy is m·(7/10·q² + 1/7·s²).
// A ball in the grass is out of the wind.

namespace loftwire::physics {
namespace {

// Ends the roll on a slope that is too steep to hold the ball and never levels out.
constexpr double max_roll_s = 120;

// The equation dv/dt = pull − (friction + drag·|v|²)·v̂, from a given velocity.
// At v = 0, friction holds any pull up to its own size.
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

  // The longest accurate step. If the motion stops within it, the step ends exactly there.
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

  // The distance moved and the velocity reached in a step no longer than `longest_step`.
  Motion advance(double h) const {
    if (held()) return {};
    if (h >= time_to_stop()) return {distance_to_stop() * heading_, {}};
    return rk4_step(Motion{{}, vel_}, h, [&](const Motion& now) {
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
  Vec3 heading_;  // From rest, the way of the pull.
  Vec3 pull_;
  double friction_;
  double drag_;
};

}  // namespace

BallState roll(const BallState& ball, const Ground& ground, double radius_m, double step_s, Recorder& recorder) {
  BallState now = ball;
  Vec3 slip = ball.vel - radius_m * cross(ball.spin, ground.under(ball.pos).normal);
  Vec3 rolling = ball.vel - 2.0 / 7 * slip;
  while (true) {
    const Footing footing = ground.under(now.pos);
    slip = tangential(slip, footing.normal);
    rolling = tangential(rolling, footing.normal);
    now.pos = footing.point;
    now.vel = rolling + 2.0 / 7 * slip;
    // Spin about the normal moves the ball nowhere, and is dropped.
    now.spin = cross(footing.normal, now.vel - slip) / radius_m;
    recorder.knot(now, Phase::roll);

    const Vec3 downhill = tangential(gravity, footing.normal);
    const double weight = -dot(gravity, footing.normal);
    const Turf& turf = footing.turf;
    const Coasting skid(slip, downhill, 3.5 * turf.friction * weight, 0);
    const Coasting run(rolling, 5.0 / 7 * downhill, turf.rolling_resistance * weight, turf.drag_per_m);
    if ((skid.held() && run.held()) || turf.sinks || now.t - ball.t > max_roll_s) return now;

    const double h = std::min(skid.longest_step(step_s), run.longest_step(step_s));
    const Motion skidded = skid.advance(h);
    const Motion rolled = run.advance(h);
    now.t += h;
    now.pos = now.pos + rolled.pos + 2.0 / 7 * skidded.pos;
    slip = skidded.vel;
    rolling = rolled.vel;
  }
}

}  // namespace loftwire::physics
