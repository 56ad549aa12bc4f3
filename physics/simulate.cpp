#include "simulate.hpp"

#include <cassert>
#include <cmath>
#include <utility>

#include "bounce.hpp"
#include "flight.hpp"
#include "roll.hpp"
#include "units.hpp"

namespace loftwire::physics {
namespace {

// A gale can feed a ball more than each bounce takes. After this many it stays down and rolls.
constexpr int max_bounces = 40;

constexpr Vec3 up{0, 1, 0};

// The level unit vector square to the right of a bearing.
Vec3 right_of(double bearing_deg) {
  return {-std::sin(bearing_deg * units::degree), 0, std::cos(bearing_deg * units::degree)};
}

// Backspin is about the axis to the right of the launch direction d. Tilting it about d by α gives
//   ω = |ω|·(cos α·right + sin α·(d × right))
BallState strike(const Launch& launch, Vec3 right, Vec3 lie) {
  const double vla = launch.vla_deg * units::degree;
  const double tilt = launch.axis_deg * units::degree;
  const Vec3 forward = std::cos(vla) * cross(up, right) + std::sin(vla) * up;
  const Vec3 axis = std::cos(tilt) * right + std::sin(tilt) * cross(forward, right);
  return {0, lie, launch.speed_mps * forward, launch.spin_rpm * units::rpm * axis};
}

double level_length(Vec3 v) { return length(tangential(v, up)); }

// One shot on its way from the strike to rest: a flight, bounces with hops between them, then a roll.
class ShotInPlay {
 public:
  ShotInPlay(const Conditions& conditions, const Integrator& integrator, Recorder& recorder)
      : air_(conditions),
        wind_(velocity(conditions.wind)),
        ground_(conditions),
        radius_m_(conditions.ball->radius_m),
        integrator_(integrator),
        recorder_(recorder) {
    assert(integrator.step_s > 0);
  }

  Outcome play(const Launch& launch, const Stance& stance) {
    const Vec3 start = ground_.under({stance.x, 0, stance.z}).point;
    const Vec3 right_of_launch = right_of(stance.aim_deg + launch.hla_deg);
    recorder_.start(start);
    const BallState landing = carry(strike(launch, right_of_launch, start));
    const Vec3 rest = run_out(landing);

    const double carry_m = level_length(landing.pos - start);
    const double total_m = level_length(rest - start);
    return {.carry_m = carry_m,
            .total_m = total_m,
            .apex_m = recorder_.peak().y - start.y,
            .offline_m = dot(landing.pos - start, right_of(stance.aim_deg)),
            .hang_s = landing.t,
            .land_deg = std::atan2(0 - landing.vel.y, level_length(landing.vel)) / units::degree,
            .roll_m = total_m - carry_m,
            .curve_m = dot(landing.pos - start, right_of_launch),
            .land_speed_mps = length(landing.vel),
            .rest = rest,
            .surface = ground_.under(rest).surface};
  }

 private:
  // From the strike to the first touch, which for a putt or a ball driven into the ground is the same moment.
  BallState carry(const BallState& ball) {
    if (leaves_ground(ball)) return fly(ball, air_, wind_, ground_, integrator_, Phase::flight, recorder_);
    recorder_.knot(ball, meets_ground(ball) ? Phase::flight : Phase::roll);
    return meets_ground(ball) ? ball : grounded(ball);
  }

  // From the first touch to where the ball ends.
  Vec3 run_out(BallState ball) {
    for (int count = 1; meets_ground(ball) && !sinks(ball); ++count) {
      recorder_.event(ball, EventKind::bounce);
      ball = bounce(ball, ground_.under(ball.pos), radius_m_);
      if (count == max_bounces || !leaves_ground(ball)) break;
      ball = fly(ball, air_, wind_, ground_, integrator_, Phase::bounce, recorder_);
    }
    if (!sinks(ball)) {
      recorder_.event(ball, EventKind::roll);
      ball = roll(ball, ground_, radius_m_, integrator_.step_s, recorder_);
    }
    // Water, or the limit on rolling, stops a ball that is still moving.
    if (ball.vel != Vec3{} || ball.spin != Vec3{}) recorder_.knot({ball.t, ball.pos, {}, {}}, Phase::roll);
    recorder_.event(ball, sinks(ball) ? EventKind::water : EventKind::rest);
    return ball.pos;
  }

  // Drops a rise too slight to lift the ball.
  BallState grounded(BallState ball) const {
    ball.vel = tangential(ball.vel, ground_.under(ball.pos).normal);
    return ball;
  }

  bool leaves_ground(const BallState& ball) const {
    return takes_off(ball, air_, wind_, ground_.under(ball.pos).normal);
  }
  bool meets_ground(const BallState& ball) const { return dot(ball.vel, ground_.under(ball.pos).normal) < 0; }
  bool sinks(const BallState& ball) const { return ground_.under(ball.pos).turf.sinks; }

  Aerodynamics air_;
  Vec3 wind_;
  Ground ground_;
  double radius_m_;
  Integrator integrator_;
  Recorder& recorder_;
};

}  // namespace

Trajectory simulate(const Launch& launch, const Conditions& conditions, const Stance& stance,
                    const Integrator& integrator) {
  Recorder recorder(Recorder::Keep::path);
  const Outcome outcome = ShotInPlay(conditions, integrator, recorder).play(launch, stance);
  return std::move(recorder).finish(outcome);
}

Outcome outcome_of(const Launch& launch, const Conditions& conditions, const Stance& stance,
                   const Integrator& integrator) {
  Recorder recorder(Recorder::Keep::peak_only);
  return ShotInPlay(conditions, integrator, recorder).play(launch, stance);
}

}  // namespace loftwire::physics
