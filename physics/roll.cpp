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

// The equation dv/dt = pull − (friction + drag·|v|²)·v̂. At v = 0, friction holds any pull up to its own size.
struct Coasting {
  Vec3 pull;
  double friction;
  double drag;

  bool holds(Vec3 vel) const { return vel == Vec3{} && length(pull) <= friction; }

  // The longest accurate step. If the motion stops within it, the step ends exactly there.
  double longest_step(Vec3 vel, double limit_s) const {
    constexpr double max_slowing = 0.25;  // as a share of the speed, lost to drag
    constexpr double max_turn_rad = 0.1;
    constexpr double min_step_s = 1e-3;  // a ball that is all but stopped turns arbitrarily fast
    if (vel == Vec3{}) return limit_s;
    const double speed = length(vel);
    const double turning = length(tangential(pull, direction(vel)));
    double h = limit_s;
    if (drag * speed * h > max_slowing) h = max_slowing / (drag * speed);
    if (turning * h > max_turn_rad * speed) h = std::max(min_step_s, max_turn_rad * speed / turning);
    return std::min(h, time_to_stop(vel));
  }

  // The distance moved and the velocity reached in a step no longer than `longest_step`.
  Motion advance(Vec3 vel, double h) const {
    if (holds(vel)) return {};
    if (h >= time_to_stop(vel)) return {distance_to_stop(vel) * direction(vel), {}};
    return rk4_step(Motion{{}, vel}, h, [&](const Motion& now) {
      // From rest the ball sets off downhill. A trial stage that overshoots the stop must not turn friction round.
      const Vec3 heading = direction(dot(now.vel, vel) > 0 ? now.vel : vel == Vec3{} ? pull : vel);
      return Motion{now.vel, pull - (friction + drag * dot(now.vel, now.vel)) * heading};
    });
  }

  // Along a straight line, with b the braking less the drag, a speed v stops in
  //   t = atan(v·√(c/b))/√(b·c) ≈ v/(b + c·v²/3)      over      d = ln(1 + c·v²/b)/2c ≈ v²/(2·b + c·v²)
  // These Padé forms are exact without drag, and within 1% for any stop that fits in one step.
  double braking(Vec3 vel) const { return friction - dot(pull, direction(vel)); }

  double time_to_stop(Vec3 vel) const {
    if (vel == Vec3{} || braking(vel) <= 0) return std::numeric_limits<double>::infinity();
    return length(vel) / (braking(vel) + drag * dot(vel, vel) / 3);
  }

  double distance_to_stop(Vec3 vel) const { return dot(vel, vel) / (2 * braking(vel) + drag * dot(vel, vel)); }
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
    const Coasting skid{downhill, 3.5 * footing.turf.friction * weight, 0};
    const Coasting run{5.0 / 7 * downhill, footing.turf.rolling_resistance * weight, footing.turf.drag_per_m};
    if ((skid.holds(slip) && run.holds(rolling)) || footing.turf.sinks || now.t - ball.t > max_roll_s) return now;

    const double h = std::min(skid.longest_step(slip, step_s), run.longest_step(rolling, step_s));
    const Motion skidded = skid.advance(slip, h);
    const Motion rolled = run.advance(rolling, h);
    now.t += h;
    now.pos = now.pos + rolled.pos + 2.0 / 7 * skidded.pos;
    slip = skidded.vel;
    rolling = rolled.vel;
  }
}

}  // namespace loftwire::physics
