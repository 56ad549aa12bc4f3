#include "flight.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "../contact/solids_in_play.hpp"
#include "../maths/hermite.hpp"
#include "../terrain/landscape.hpp"
#include "../terrain/touchdown.hpp"

namespace loftwire::physics {
namespace {

// The most that step × stiffness may be. It shortens the first steps of a drive, and any under greater forces.
constexpr double max_stiffness_step = 0.7;

// Gusts change within a longer step, and a hop over curved ground can end anywhere in one.
constexpr double fine_step_s = 0.25;

// A ball with lift and no drag could glide for as long as its spin lasts, and a gale could carry one down an endless
// slope for ever. Lift and wind end this long after the strike.
constexpr double max_glide_s = 120;

// The first step reaches little beyond where the ball would land in a vacuum, so that a small hop is not read off the
// very start of a long step.
double first_step_limit(const BallState& ball, const Terrain& terrain) {
  constexpr double min_step_s = 1e-3;
  const Vec3 normal = terrain.at(ball.pos).normal;
  const double hop_s = -2 * dot(ball.vel, normal) / dot(gravity, normal);
  return std::max(min_step_s, 1.1 * hop_s);
}

double step_length(const Motion& ball, const Aerodynamics& air, Vec3 wind, double limit_s) {
  const double stiffness = air.stiffness(ball.vel - wind);
  return stiffness * limit_s > max_stiffness_step ? max_stiffness_step / stiffness : limit_s;
}

// The ball a step of length `h` after the time `t`. A steady wind gets code of its own, with no call in it.
Motion flown(const Motion& ball, double t, double h, Vec3 axis, const Aerodynamics& air, const WindField& wind,
             Integrator::Method method) {
  const auto in_any_wind = [&](const Motion& now, double since) {
    return air.rate(now, axis, wind.at(t + since, now.pos.y));
  };
  if (method == Integrator::Method::euler) return ball + h * in_any_wind(ball, 0);
  if (!wind.steady()) return rk4_step(ball, h, in_any_wind);
  return rk4_step(ball, h, [&](const Motion& now, double /*since*/) { return air.rate(now, axis, wind.mean()); });
}

// The ball `t` into a step of length `h`.
Motion within_step(const Motion& from, const Motion& to, double h, double t) {
  const Hermite path(from.pos, from.vel, to.pos, to.vel, h);
  return {path.value(t), path.rate(t), std::lerp(from.spin, to.spin, t / h)};
}

void record_crest(const Motion& from, const Motion& to, double start_s, double h, Recorder& recorder) {
  if (from.vel.y <= 0 && to.vel.y <= 0 && to.pos.y < from.pos.y) return;
  if (const auto t = crest({from.pos.y, from.vel.y, to.pos.y, to.vel.y, h})) {
    recorder.crest(start_s + *t, within_step(from, to, h, *t).pos);
  }
  recorder.crest(start_s + h, to.pos);
}

std::optional<Hit> hit_within(SolidsInPlay* solids, const Motion& from, const Motion& to, double h) {
  return solids != nullptr && h > 0 ? solids->first_hit(from, to, h) : std::nullopt;
}

// A flight at the start of one of its steps.
struct Aloft {
  Motion now;
  Vec3 axis;
  double t;
  double limit_s;  // of that step
};

Aloft leaving(const BallState& ball, const Terrain& terrain, const Integrator& integrator) {
  return {{ball.pos, ball.vel, length(ball.spin)},
          direction(ball.spin),
          ball.t,
          std::min(integrator.step_s, first_step_limit(ball, terrain))};
}

constexpr auto unwatched = [](const Aloft& /*step*/, const Motion& /*next*/, double /*h*/) {};

// `watch` sees each step whole, before the ground cuts it short, until the ball hits something.
template <typename Watch>
BallState fly_on(const Aloft& start, const Aerodynamics& air, const WindField& wind, const Terrain& terrain,
                 const Integrator& integrator, Phase phase, Recorder& recorder, SolidsInPlay* solids, Watch watch) {
  static const WindField calm;
  auto [now, axis, t, limit_s] = start;
  const bool fine = !wind.steady() || (phase == Phase::bounce && terrain.curved());
  for (bool deflected = false;;) {
    recorder.knot({t, now.pos, now.vel, now.spin * axis}, phase);
    const bool gliding = t < max_glide_s;
    const WindField& blowing = gliding ? wind : calm;
    double h = step_length(now, air, blowing.at(t, now.pos.y), fine ? std::min(limit_s, fine_step_s) : limit_s);
    Motion next = flown(now, t, h, gliding ? axis : Vec3{}, air, blowing, integrator.method);
    if (!deflected) watch(Aloft{now, axis, t, limit_s}, next, h);

    const std::optional<double> touch = touchdown(now, next, h, terrain);
    if (touch) {
      next = within_step(now, next, h, *touch);
      next.pos = terrain.at(next.pos).point;
      h = *touch;
    }
    const std::optional<Hit> hit = hit_within(solids, now, next, h);
    if (hit) {
      next = within_step(now, next, h, hit->t);
      h = hit->t;
    }
    if (h > 0) record_crest(now, next, t, h, recorder);
    now = next;
    t += h;
    limit_s = integrator.step_s;
    if (hit) {
      const BallState off = solids->rebound({t, now.pos, now.vel, now.spin * axis}, *hit, phase, recorder);
      now = {off.pos, off.vel, length(off.spin)};
      axis = direction(off.spin);
      limit_s = std::min(limit_s, fine_step_s);
      deflected = true;
    }
    if (hit ? solids->holds_ball() : touch.has_value()) break;
  }
  const BallState landed{t, now.pos, now.vel, now.spin * axis};
  recorder.knot(landed, phase);
  return landed;
}

}  // namespace

bool takes_off(const BallState& ball, const Aerodynamics& air, const WindField& wind, const Terrain& terrain) {
  constexpr double negligible_mps = 1e-6;
  const Relief ground = terrain.at(ball.pos);
  const double away = dot(ball.vel, ground.normal);
  if (std::abs(away) > negligible_mps) return away > 0;
  const Motion rate =
      air.rate(Motion{ball.pos, ball.vel, length(ball.spin)}, direction(ball.spin), wind.at(ball.t, ball.pos.y));
  return dot(rate.vel, ground.normal) > terrain.bend(ground, ball.vel);
}

BallState fly(const BallState& ball, const Aerodynamics& air, const WindField& wind, const Terrain& terrain,
              const Integrator& integrator, Phase phase, Recorder& recorder, SolidsInPlay* solids) {
  return fly_on(leaving(ball, terrain, integrator), air, wind, terrain, integrator, phase, recorder, solids, unwatched);
}

// The two flights are one until either touches, so the level one takes over from the last step that they share.
Carry fly_from_strike(const BallState& ball, const Aerodynamics& air, const Wind& wind, const Terrain& terrain,
                      const Integrator& integrator, Recorder& recorder, SolidsInPlay* solids) {
  const Terrain& level = flat_landscape()->terrain();
  const Aloft start = leaving(ball, terrain, integrator);
  Aloft shared = leaving(ball, level, integrator);
  bool together = shared.limit_s == start.limit_s;
  const auto watch = [&](const Aloft& step, const Motion& next, double h) {
    if (!together) return;
    shared = step;
    const double above = step.now.pos.y - ball.pos.y;
    together = !first_descent({above, step.now.vel.y, next.pos.y - ball.pos.y, next.vel.y, h});
  };
  const BallState landing =
      fly_on(start, air, WindField(wind, ball.pos.y), terrain, integrator, Phase::flight, recorder, solids, watch);
  shared.now.pos = shared.now.pos - ball.pos;
  Recorder unseen(Recorder::Keep::peak_only);
  return {landing,
          fly_on(shared, air, WindField(wind), level, integrator, Phase::flight, unseen, nullptr, unwatched).pos};
}

}  // namespace loftwire::physics
