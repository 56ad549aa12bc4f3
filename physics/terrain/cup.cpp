#include "cup.hpp"

#include <algorithm>

#include "../maths/rigid.hpp"
#include "solid.hpp"

// Over a cup the ball falls freely, and is a rigid sphere against the rim and the wall, as in Holmes (1991). Dropping
// in, riding round the rim, and hitting the back and popping out all follow from that.

namespace loftwire::physics {
namespace {

constexpr double least_cup_depth_m = 0.1;

// The lip is cut turf, which grips a ball and does not spring back.
constexpr double lip_friction = 1;

// From the nearest point of the rim or the wall to the ball's centre.
Vec3 from_lip(Vec3 pos, Vec3 centre, const Cup& cup, const Terrain& terrain) {
  const Vec3 middle{cup.centre.x, pos.y, cup.centre.z};
  const Vec3 outwards = pos == middle ? Vec3{1, 0, 0} : direction(pos - middle);
  Vec3 offset = centre - terrain.at(middle + cup.diameter_m / 2 * outwards).point;
  offset.y = std::max(offset.y, 0.0);
  return offset;
}

// The ball, moved clear of the flagstick and rebounding, if it touches that.
BallState off_flagstick(BallState ball, const Cup& cup, double radius_m, Recorder& recorder) {
  const Vec3 offset{ball.pos.x - cup.centre.x, 0, ball.pos.z - cup.centre.z};
  const double depth_m = radius_m + flagstick_radius_m - length(offset);
  if (depth_m <= 0) return ball;
  const Vec3 normal = offset == Vec3{} ? Vec3{1, 0, 0} : direction(offset);
  ball.pos = ball.pos + depth_m * normal;
  const BallState after =
      off_rigid(ball, normal, flagstick_material.restitution, flagstick_material.friction, radius_m);
  if (-dot(ball.vel, normal) > worth_telling_mps) {
    recorder.knot(ball, Phase::roll);
    recorder.impact(ball, EventKind::flagstick);
    recorder.knot(after, Phase::roll);
  }
  return after;
}

// A step of free fall that is short beside the size of the ball.
BallState fallen_a_little(const BallState& ball) {
  constexpr double step_m = 2e-4;
  const double h = step_m / std::max(length(ball.vel), 0.5);
  return {ball.t + h, ball.pos + h * (ball.vel + h / 2 * gravity), ball.vel + h * gravity, ball.spin};
}

// A ball that is wholly below the lip is holed. Its rattle to the bottom is not worked out.
BallState on_the_bottom(const BallState& ball, const Terrain& terrain, double radius_m) {
  const Vec3 bottom = terrain.at(ball.pos).point - Vec3{0, std::max(least_cup_depth_m, 2.5 * radius_m), 0};
  return {ball.t + length(bottom - ball.pos) / std::max(length(ball.vel), 0.5), bottom, {}, {}};
}

}  // namespace

CupPassage cross_cup(const BallState& ball, const Cup& cup, const Terrain& terrain, double radius_m, bool flagstick,
                     Recorder& recorder) {
  constexpr double knot_every_s = 0.02;
  constexpr double knock_mps = 0.05;  // a greater change of velocity is recorded as an impact
  constexpr double max_teeter_s = 10;
  const Vec3 to_centre = radius_m * terrain.at(ball.pos).normal;
  BallState now = ball;
  double next_knot_s = ball.t;
  while (contains(cup.rim(), {now.pos.x, now.pos.z})) {
    if (terrain.at(now.pos).point.y - now.pos.y > 2 * radius_m || now.t > ball.t + max_teeter_s) {
      recorder.knot(now, Phase::roll);
      now = on_the_bottom(now, terrain, radius_m);
      recorder.knot(now, Phase::roll);
      return {now, true};
    }
    if (now.t >= next_knot_s) {
      recorder.knot(now, Phase::roll);
      next_knot_s = now.t + knot_every_s;
    }
    now = fallen_a_little(now);
    if (flagstick) now = off_flagstick(now, cup, radius_m, recorder);
    const Vec3 offset = from_lip(now.pos, now.pos + to_centre, cup, terrain);
    if (length(offset) >= radius_m) continue;

    now.pos = now.pos + (radius_m - length(offset)) * direction(offset);
    const BallState after = off_rigid(now, direction(offset), 0, lip_friction, radius_m);
    if (length(after.vel - now.vel) > knock_mps) {
      recorder.knot(now, Phase::roll);
      next_knot_s = now.t;
    }
    now = after;
  }
  now.pos.y = std::max(now.pos.y, terrain.at(now.pos).point.y);
  recorder.knot(now, Phase::roll);
  return {now, false};
}

}  // namespace loftwire::physics
