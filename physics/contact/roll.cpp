#include "roll.hpp"

#include <algorithm>
#include <cmath>

#include "../maths/hermite.hpp"
#include "coasting.hpp"
#include "solids_in_play.hpp"

// A sphere on a surface, with I = ⅖·m·R². Its velocity splits as v = q + 2/7·s, where s = v − R·(ω × n) is the slip of
// the contact point and q is the velocity that it will roll at. Sliding friction changes only s, and the resistance of
// the turf only q, so skid and roll are two separate equations of one form:
//
//   ds/dt = gₜ − 7/2·μ·gₙ·ŝ                      gₜ  gravity along the ground      μ  friction
//   dq/dt = 5/7·gₜ − (r·gₙ + c·|q|²)·q̂           gₙ  the load on the ground        r  rolling resistance   c  drag
//
// A ball with no spin starts with s = v, so it rolls on at 5/7 of its speed. Its energy is m·(7/10·q² + 1/7·s²).
// The load is gravity into the ground, more in a hollow and less over a crest. A ball in the grass is out of the wind.

namespace loftwire::physics {
namespace {

using namespace rolling;

// On any ground, a ball is taken to reach long grass this long after the strike.
constexpr double max_run_s = 120;
constexpr double long_grass_mps2 = 1;

// A ball on the ground.
struct Rolling {
  Vec3 pos;
  Vec3 slip;  // s
  Vec3 run;   // q

  Vec3 vel() const { return run + 2.0 / 7 * slip; }
  bool spins_in_place() const { return dot(slip, slip) > fast_slip_mps * fast_slip_mps && dot(slip, run) < 0; }
};

// The two equations, on ground of one slope and one turf.
struct Equations {
  Coasting skid;
  Coasting run;

  bool held() const { return skid.held() && run.held(); }
  double longest_step(double limit_s) const { return std::min(skid.longest_step(limit_s), run.longest_step(limit_s)); }

  Rolling advance(Vec3 pos, double h) const {
    const Motion skidded = skid.advance(h);
    const Motion rolled = run.advance(h);
    return {pos + rolled.pos + 2.0 / 7 * skidded.pos, skidded.vel, rolled.vel};
  }
};

// The bend of the ground is read from how its normal has turned since a place just passed, which saves looking ahead.
// Only a ball that may be about to leave the ground needs better.
double load_on(const Relief& ground, const Relief& passed, Vec3 vel, const Terrain& terrain) {
  const double weight = -dot(gravity, ground.normal);
  if (!terrain.curved()) return weight;
  const double way = dot(ground.point - passed.point, vel);
  if (way * way > least_way_m * least_way_m * dot(vel, vel)) {
    const double load = weight + dot(vel, passed.normal - ground.normal) * dot(vel, vel) / way;
    if (load > weight / 2) return load;
  }
  return weight + terrain.bend(ground, vel);
}

// The turf drags on a ball that moves through it, not on one that only spins fast: c acts on at most |v| + u of |q|,
// with u for `spinning_mps`.
double drag_share(const Rolling& ball) {
  if (!ball.spins_in_place()) return 1;
  const double moving = length(ball.vel()) + spinning_mps;
  return std::min(1.0, moving * moving / dot(ball.run, ball.run));
}

[[gnu::always_inline]] inline Equations equations_of(const Rolling& ball, Vec3 normal, double load, const Turf& turf,
                                                     bool in_long_grass) {
  const Vec3 downhill = tangential(gravity, normal);
  const double least = in_long_grass ? length(downhill) + long_grass_mps2 : 0;
  return {{ball.slip, downhill, std::max(least, 3.5 * turf.friction * load), 0},
          {ball.run, 5.0 / 7 * downhill, std::max(least, turf.rolling_resistance * load),
           drag_share(ball) * turf.drag_per_m}};
}

// Curved ground turns a ball without slowing it.
Rolling turned_along(const Rolling& ball, Vec3 normal) {
  const auto turned = [&](Vec3 v) { return length(v) * direction(tangential(v, normal)); };
  return {ball.pos, turned(ball.slip), turned(ball.run)};
}

// Puts a ball that has stepped along a plane back on the curve. Any height that this adds is paid for out of its speed.
Rolling back_on_curve(Rolling ball, const Relief& ground) {
  const double owed = length(gravity) * (ground.point.y - ball.pos.y);
  const double kinetic = 0.7 * dot(ball.run, ball.run) + dot(ball.slip, ball.slip) / 7;
  const double kept = kinetic > 0 ? std::sqrt(std::clamp(1 - owed / kinetic, 0.0, 1.0)) : 1;
  return turned_along({ground.point, kept * ball.slip, kept * ball.run}, ground.normal);
}

// A step that covers no more than the detail of curved ground, even from rest; or twice that, where the ground just
// passed has hardly turned and all around is gentle.
double step_within_detail(Vec3 vel, const Relief& here, const Relief& passed, const Terrain& terrain) {
  const Vec3 turn = here.normal - passed.normal;
  const Point place{here.point.x, here.point.z};
  const Point around{2 * terrain.detail_m(), 2 * terrain.detail_m()};
  const Bounds near{place - around, place + around};
  const bool smooth = here.point != passed.point && dot(turn, turn) < slight_turn_rad * slight_turn_rad &&
                      terrain.envelope(near).slope < gentle_slope;
  const double reach_m = smooth ? 2 * terrain.detail_m() : terrain.detail_m(near);
  return reach_m / (length(vel) + std::sqrt(length(gravity) * reach_m / 2));
}

// Supplied ground may have creases and steps. The step shrinks until it passes none, or covers only a centimetre.
double step_short_of_crease(double limit_s, Vec3 vel, const Relief& here, const Terrain& terrain) {
  constexpr double sharp_turn = 0.1;
  if (!terrain.is_supplied()) return limit_s;
  for (;; limit_s /= 3) {
    const Vec3 way = limit_s * (vel + limit_s / 2 * tangential(gravity, here.normal));
    if (length(way) < 0.01) return limit_s;
    const Relief ahead = terrain.at(here.point + way);
    const double off_m = std::abs(ahead.point.y - here.point.y - way.y);
    if (length(ahead.normal - here.normal) < sharp_turn && off_m < sharp_turn * length(way)) return limit_s;
  }
}

// Spin about the normal moves the ball nowhere, and is dropped.
BallState state_of(const Rolling& ball, double t, Vec3 normal, double radius_m) {
  return {t, ball.pos, ball.vel(), cross(normal, ball.vel() - ball.slip) / radius_m};
}

// Whether the ground at the end of a step lies so far above or below where its slope led.
bool is_ledge(double rise_m, const Terrain& terrain) { return terrain.is_supplied() && std::abs(rise_m) > 0.05; }

// A ball stops against a wall, and runs off a drop into the air.
BallState at_ledge(BallState ball, const Relief& beyond, double t, Recorder& recorder) {
  if (beyond.point.y > ball.pos.y) {
    ball = {t, ball.pos, {}, {}};
  } else {
    ball.t = t;
    ball.pos = {beyond.point.x, ball.pos.y, beyond.point.z};
  }
  recorder.knot(ball, Phase::roll);
  return ball;
}

// The ball stays on the ground, and its spin is turned with it.
Rolling deflected_by(const Hit& hit, const Rolling& ball, Vec3 ground_normal) {
  const Vec3 normal = direction(tangential(hit.normal, ground_normal));
  if (dot(ball.vel(), normal) >= 0) return ball;
  const auto turned = [&](Vec3 v) {
    return hit.material.kept * (v - (1 + hit.material.restitution) * dot(v, normal) * normal);
  };
  return {ball.pos, turned(ball.slip), turned(ball.run)};
}

}  // namespace

double time_past(double share, const Motion& from, const Motion& to, double h) {
  constexpr double overshoot_m = 2e-4;
  const Vec3 heading = direction(to.pos - from.pos);
  const double way_m = length(to.pos - from.pos);
  const double goal_m = share * way_m + overshoot_m;
  return first_descent({goal_m, -dot(from.vel, heading), goal_m - way_m, -dot(to.vel, heading), h}).value_or(h);
}

BallState roll(const BallState& ball, const Ground& ground, double radius_m, double step_s, Recorder& recorder,
               SolidsInPlay* solids) {
  const Terrain& terrain = ground.terrain();
  const bool endless_slope = !terrain.level() && !terrain.curved();
  const double long_grass_s = endless_slope ? std::min(ball.t + max_roll_on_plane_s, max_run_s) : max_run_s;
  const Relief start = terrain.at(ball.pos);
  const Vec3 slip = tangential(ball.vel - radius_m * cross(ball.spin, start.normal), start.normal);
  Rolling now{ball.pos, slip, tangential(ball.vel, start.normal) - 2.0 / 7 * slip};
  Relief here = start;
  Relief halfway = start;
  for (double t = ball.t;;) {
    const Footing footing = ground.footing_on(here);
    now.pos = footing.point;
    const BallState state = state_of(now, t, footing.normal, radius_m);
    recorder.knot(state, Phase::roll);

    const bool in_long_grass = t >= long_grass_s;
    const double load = load_on(here, halfway, state.vel, terrain);
    const bool thrown = load < 0 && t > ball.t + min_roll_s && !in_long_grass;
    Equations equations = equations_of(now, footing.normal, load, footing.turf, in_long_grass);
    if (equations.held() || thrown || footing.turf.sinks || ground.cup_at(now.pos) != nullptr) return state;

    double limit_s = now.spins_in_place() ? std::min(step_s, spinning_step_s) : step_s;
    if (terrain.curved()) {
      // The slope halfway along stands for the whole step.
      limit_s = std::min(limit_s, step_within_detail(state.vel, here, halfway, terrain));
      limit_s = step_short_of_crease(limit_s, state.vel, here, terrain);
      halfway = terrain.at(now.pos + equations.longest_step(limit_s) / 2 * state.vel);
      now = turned_along(now, halfway.normal);
      equations =
          equations_of(now, halfway.normal, load_on(halfway, here, now.vel(), terrain), footing.turf, in_long_grass);
    }
    double h = equations.longest_step(limit_s);
    Rolling next = equations.advance(now.pos, h);
    if (const double share = ground.first_edge(now.pos, next.pos); share < 1) {
      h = time_past(share, {now.pos, now.vel()}, {next.pos, next.vel()}, h);
      next = equations.advance(now.pos, h);
    }
    const std::optional<Hit> hit =
        solids != nullptr ? solids->first_hit({now.pos, now.vel()}, {next.pos, next.vel()}, h) : std::nullopt;
    if (hit) {
      h = hit->t;
      next = equations.advance(now.pos, h);
      next.pos = {hit->pos.x, next.pos.y, hit->pos.z};
    }
    here = terrain.at(next.pos);
    if (is_ledge(here.point.y - next.pos.y, terrain)) return at_ledge(state, here, t + h, recorder);
    now = terrain.curved() ? back_on_curve(next, here) : next;
    t += h;
    if (!hit) continue;
    now.pos = here.point;
    if (!solids->rolls_on_after(state_of(now, t, here.normal, radius_m), *hit, recorder)) {
      recorder.knot({t, now.pos, {}, {}}, Phase::roll);
      return {t, now.pos, {}, {}};
    }
    now = deflected_by(*hit, now, here.normal);
  }
}

}  // namespace loftwire::physics
