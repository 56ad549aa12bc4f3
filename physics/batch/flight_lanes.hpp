// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_FLIGHT_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_FLIGHT_LANES
#undef LOFTWIRE_BATCH_FLIGHT_LANES
#else
#define LOFTWIRE_BATCH_FLIGHT_LANES
#endif

#include <algorithm>

#include "physics/air/aerodynamics.hpp"
#include "physics/batch/ball_arrays.hpp"
#include "physics/batch/step_rows.hpp"
#include "physics/batch/surroundings.hpp"
#include "physics/batch/touchdown_lanes.hpp"
#include "physics/terrain/touchdown.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// Balls in the air, in a steady wind. All that it is given must outlive it.
class FlightLanes {
 public:
  FlightLanes(const Conditions& conditions, const GroundLanes& ground, const SolidsInPlay& solids,
              Surroundings& surroundings)
      : air_(conditions),
        wind_(velocity(conditions.wind)),
        ground_(ground),
        solids_(solids),
        surroundings_(surroundings) {}

  /// Takes one step, which ends where a ball comes down. It is also unsure of a ball that may have met something solid.
  [[gnu::noinline, gnu::flatten]] Touchdowns step(Balls& balls, const Lanes& real) {
    const BasicMotion<Pack> from = balls.motion;
    const bool level = ground_.terrain().level();
    const Clearances above = level ? Clearances{from.pos.y, from.vel.y} : clearances(from.pos, from.vel, ground_, real);
    const Pack h = step_length(from, above);
    const BasicMotion<Pack> to =
        rk4_step(from, h, [&](const BasicMotion<Pack>& now, const Pack& /*since*/) { return rate(now, balls.axis); });
    const Paths path(from.pos, from.vel, to.pos, to.vel, h);

    Touchdowns touch = level && solids_.empty() ? touchdowns_on_level(from, to, h, real)
                                                : touchdowns_in_landscape(balls, to, path, above, real);
    balls.motion = to;
    if (any(touch.down)) {
      balls.motion = {choose(touch.down, path.value(touch.t), to.pos), choose(touch.down, path.rate(touch.t), to.vel),
                      choose(touch.down, from.spin + touch.t / h * (to.spin - from.spin), to.spin)};
    }
    balls.t = balls.t + touch.t;
    const Lanes crests = (from.vel.y > 0) & (!(to.vel.y > 0));
    if (any(crests)) balls.peak = choose(crests, max(balls.peak, crest_of(path, touch.t)), balls.peak);
    balls.peak = choose((from.vel.y > 0) | (balls.motion.vel.y > 0), max(balls.peak, balls.motion.pos.y), balls.peak);
    // What is not a number fails each comparison.
    touch.unsure = touch.unsure | !((balls.t < longest_flight_s) & (abs(to.pos.y) < 1e6));
    return touch;
  }

  /// As `takes_off`, for balls that are on the ground.
  Lanes take_off(const Balls& balls, const Reliefs& here, const Lanes& wanted, const Lanes& sandy) const {
    const Pack away = dot(balls.motion.vel, here.normal);
    const Lanes rising = wanted & (away > negligible_mps);
    const Lanes along = wanted & !rising;
    if (!any(along)) return rising;
    const Pack lift = dot(rate(balls.motion, balls.axis).vel, here.normal);
    return rising | (along & (lift > ground_.bend(here, balls.motion.vel, along, sandy)));
  }

 private:
  static constexpr double step_s = 0.75;  // Longer is faster, and the error of the carry grows with its fourth power.
  static constexpr double max_stiffness_step = 0.85;
  static constexpr double longest_flight_s = 20;
  static constexpr double negligible_mps = 1e-4;

  BasicMotion<Pack> rate(const BasicMotion<Pack>& ball, const Pack3& axis) const {
    return air_.rate(ball, axis, spread(wind_));
  }

  /// The last step reaches little beyond the ground, so that the touch is not read off the very start of a long one.
  /// Over hills the shortest is longer, since rounding would hide how far a ball rises in a millisecond.
  Pack step_length(const BasicMotion<Pack>& from, const Clearances& above) const {
    constexpr double g = -gravity.y;
    const double shortest_s = ground_.terrain().level() ? 1e-3 : 0.02;
    const Pack fall_s = (above.rate + sqrt(above.rate * above.rate + 2 * g * abs(above.height))) * (1 / g);
    const Pack stiff_s = max_stiffness_step / air_.stiffness({1, 0, 0}) / max(length(from.vel - spread(wind_)), 1e-6);
    return min(min(step_s, stiff_s), shortest_s + 1.25 * fall_s);
  }

  /// The height where the path turns down, or at `until` if that is sooner. A small error in the time hardly matters.
  static Pack crest_of(const Paths& path, const Pack& until) {
    const Pack slowing = max(path.c1.y - path.rate(path.span).y, 1e-6);
    return path.value(min(until, path.span * path.c1.y / slowing)).y;
  }

  /// What lies under each ball's step.
  struct Survey {
    Pack slope;
    Lanes near_ground;
    Lanes near_bunker;
    Lanes near_solid;
  };

  // A cubic stays among its four Bézier control points. A long step leaves any patch, so it asks the terrain itself.
  Survey survey(const Balls& balls, const BasicMotion<Pack>& to, const Pack& h, const Lanes& real) {
    constexpr double long_step_m = 8;
    const BasicMotion<Pack>& from = balls.motion;
    const Pack3 early = from.pos + h * (1.0 / 3) * from.vel;
    const Pack3 late = to.pos - h * (1.0 / 3) * to.vel;
    const Pack3 lowest = min(min(from.pos, early), min(late, to.pos));
    const Pack3 highest = max(max(from.pos, early), max(late, to.pos));
    const Lanes is_long = length(to.pos - from.pos) > long_step_m;
    // Balls of one kind fly together, and then one box around all their steps is often clear.
    const Box all{ground_.start() + least(lowest, real), ground_.start() - least(-highest, real)};
    const bool together = any(real) && !any(real & !is_long) && length(all.high - all.low) < 100;
    const bool over_ground =
        together &&
        all.low.y > ground_.terrain().undug_envelope({{all.low.x, all.low.z}, {all.high.x, all.high.z}}).top + 1e-3;
    const Lanes near_solid = together && !solids_.any_near(all) ? no_lanes() : real;
    if (over_ground) return {0, no_lanes(), no_lanes(), near_solid};
    const Row3 low(lowest);
    const Row3 high(highest);
    const Row number(balls.number);
    const auto box_of = [&](std::size_t lane) {
      return Bounds{ground_.place_of(low[lane]), ground_.place_of(high[lane])};
    };
    Row top;
    Row slope;
    Row bunker;
    Row solid(1);
    each_lane(real & is_long, [&](std::size_t lane) {
      const Terrain::Envelope below = ground_.terrain().undug_envelope(box_of(lane));
      top.set(lane, std::min(below.top - ground_.start().y, 1e6));
      slope.set(lane, below.slope);
    });
    each_lane(real & !is_long, [&](std::size_t lane) {
      const Patch& patch = surroundings_.around(number.whole(lane), box_of(lane));
      slope.set(lane, patch.slope);
      bunker.set(lane, patch.has_bunker);
      solid.set(lane, patch.has_solid);
    });
    const Lanes near_ground = real & !(is_long & (low.y.pack() > top.pack()));
    return {slope.pack(), near_ground, near_ground & (bunker.truths() | is_long), near_solid & solid.truths()};
  }

  [[gnu::noinline, gnu::flatten]] Touchdowns touchdowns_in_landscape(const Balls& balls, const BasicMotion<Pack>& to,
                                                                     const Paths& path, const Clearances& above,
                                                                     const Lanes& real) {
    const BasicMotion<Pack>& from = balls.motion;
    const Lanes finite = real & (dot(to.pos, to.pos) + dot(to.vel, to.vel) < 1e12);
    const Survey found = survey(balls, to, path.span, finite);
    Touchdowns touch = ground_.terrain().level()
                           ? touchdowns_on_level(from, to, path.span, finite)
                           : touchdowns_on_hills(path, above, found.slope, ground_, found.near_ground);
    // A bunker only lowers the ground, so it matters to a ball that starts in it or would come down on it.
    const Lanes sandy = found.near_bunker & (touch.down | touch.unsure | (above.height < -1e-3));
    if (ground_.terrain().bunkers() != nullptr && any(sandy)) correct_for_bunkers(touch, from, to, path, above, sandy);
    if (!solids_.empty() && any(found.near_solid)) {
      const StepRows steps(ground_.start(), from, {path.value(touch.t), path.rate(touch.t)});
      touch.unsure = touch.unsure | steps.may_hit(solids_, touch.t, found.near_solid);
    }
    touch.unsure = touch.unsure | !finite;
    return touch;
  }

  void correct_for_bunkers(Touchdowns& touch, const BasicMotion<Pack>& from, const BasicMotion<Pack>& to,
                           const Paths& path, const Clearances& above, const Lanes& chosen) const {
    constexpr double rounding_m = 1e-4;
    const Terrain& terrain = ground_.terrain();
    const StepRows steps(ground_.start(), from, to);
    const Row3 touches(path.value(touch.t));
    const Row span(path.span);
    const Row height(above.height);
    Row t(touch.t);
    Row down(choose(touch.down, 1, 0));
    Row unsure(choose(touch.unsure, 1, 0));
    each_lane(chosen, [&](std::size_t lane) {
      if (height[lane] > -1e-3 && terrain.bunkers()->at(ground_.place_of(touches[lane])).y == 0) return;
      Motion start = steps.from(lane);
      const Vec3 below = terrain.at(start.pos).point;
      if (start.pos.y < below.y + rounding_m) start.pos = below;
      const std::optional<double> exact = touchdown(start, steps.to(lane), span[lane], terrain);
      t.set(lane, exact.value_or(span[lane]));
      down.set(lane, exact.has_value());
      unsure.set(lane, false);
    });
    touch = {t.pack(), down.truths(), unsure.truths()};
  }

  Aerodynamics air_;
  Vec3 wind_;
  const GroundLanes& ground_;
  const SolidsInPlay& solids_;
  Surroundings& surroundings_;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
