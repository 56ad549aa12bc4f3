// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_ROLL_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_ROLL_LANES
#undef LOFTWIRE_BATCH_ROLL_LANES
#else
#define LOFTWIRE_BATCH_ROLL_LANES
#endif

#include "physics/batch/ball_arrays.hpp"
#include "physics/batch/coasting_lanes.hpp"
#include "physics/batch/ground_lanes.hpp"
#include "physics/batch/step_rows.hpp"
#include "physics/batch/surroundings.hpp"
#include "physics/contact/roll.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// A ball on the ground in each lane. roll.cpp explains its slip and its run.
struct RollingBalls {
  Reliefs here;
  Reliefs passed;  ///< Halfway along its last step.
  Pack3 slip;
  Pack3 run;
  Pack t;
  Pack rolled_s;
  Pack peak;
  Pack number;

  static RollingBalls of(const Balls& balls, const Reliefs& here, double radius_m) {
    const auto& [pos, vel, spin] = balls.motion;
    const Pack3 slip = tangential(vel - radius_m * cross(spin * balls.axis, here.normal), here.normal);
    return {here, here, slip, tangential(vel, here.normal) - 2.0 / 7 * slip, balls.t, 0, balls.peak, balls.number};
  }

  Balls as_balls(double radius_m) const {
    const Pack3 spin = (1 / radius_m) * cross(here.normal, vel() - slip);
    return {{here.point, vel(), length(spin)}, direction(spin), t, peak, number};
  }

  Pack3 vel() const { return run + 2.0 / 7 * slip; }
  Lanes spins_in_place() const { return (dot(slip, slip) > fast_slip_mps * fast_slip_mps) & (dot(slip, run) < 0); }

  auto quantities() {
    auto& [point, normal] = here;
    return std::array{&point.x,
                      &point.y,
                      &point.z,
                      &normal.x,
                      &normal.y,
                      &normal.z,
                      &passed.point.x,
                      &passed.point.y,
                      &passed.point.z,
                      &passed.normal.x,
                      &passed.normal.y,
                      &passed.normal.z,
                      &slip.x,
                      &slip.y,
                      &slip.z,
                      &run.x,
                      &run.y,
                      &run.z,
                      &t,
                      &rolled_s,
                      &peak,
                      &number};
  }
};

/// The balls whose rolls have not ended in a step.
struct RollStep {
  Lanes rolling;
  Lanes
      unsure;  ///< The single path must play it: it may have met a cup or something solid, or has rolled for very long.
};

/// The steps of `roll`, for a ball in each lane. All that it is given must outlive it.
class RollLanes {
 public:
  RollLanes(const GroundLanes& ground, const SolidsInPlay& solids, Surroundings& surroundings)
      : ground_(ground), solids_(solids), surroundings_(surroundings) {}

  /// Calls `end` with the lanes of balls that have stopped, and of those that are thrown off a crest. After that call,
  /// those lanes hold nothing of use.
  template <typename End>
  RollStep step(RollingBalls& balls, const Lanes& real, End end) {
    const Place place = place_of(balls, real);
    const Pack load = load_on(balls.here, balls.passed, balls.vel(), real, place.sandy);
    const Equations first = equations_of(balls, balls.here.normal, load, place);
    const Lanes stopped = real & (!place.in_cup) & (place.sinks | (first.skid.held() & first.run.held()));
    const Lanes thrown = real & (!(stopped | place.in_cup)) & (load < 0) & (balls.rolled_s > rolling::min_roll_s);
    const Lanes going = real & !(stopped | thrown | place.in_cup);

    end(stopped, thrown);
    if (!any(going)) return {going, place.in_cup};

    const Reliefs here = balls.here;
    Pack limit_s = choose(balls.spins_in_place(), rolling::spinning_step_s, Integrator{}.step_s);
    if (curved()) {
      // The slope halfway along stands for the whole step.
      limit_s = min(limit_s, step_within_detail(balls, place, going));
      balls.passed = ground_.at(here.point + 0.5 * first.longest_step(limit_s) * balls.vel(), going, place.sandy);
      turn_along(balls, balls.passed.normal, 1);
    }
    const Equations equations =
        equations_of(balls, balls.passed.normal, load_on(balls.passed, here, balls.vel(), going, place.sandy), place);
    const auto [at_edge, unsure] = move(balls, equations, equations.longest_step(limit_s), place, going);
    const Lanes at_rest = going &
                          (!(at_edge | unsure | (dot(balls.run, balls.run) + dot(balls.slip, balls.slip) > 0))) &
                          equations.run.grips() & equations.skid.grips();
    end(at_rest, no_lanes());
    return {going & !(unsure | at_rest), place.in_cup | (going & unsure)};
  }

 private:
  /// What each ball rolls on, and has around it.
  struct Place {
    Pack friction;
    Pack rolling_resistance;
    Pack drag_per_m;
    Lanes sinks;
    Lanes in_cup;
    Lanes sandy;
    Lanes steep;
    Lanes near_solid;
  };

  struct Equations {
    CoastingLanes skid;
    CoastingLanes run;

    Pack longest_step(const Pack& limit_s) const { return min(skid.longest_step(limit_s), run.longest_step(limit_s)); }
  };

  bool curved() const { return ground_.terrain().curved(); }

  /// The box whose ground decides the length of a step on curved ground, and which that step stays within.
  Bounds box_around(Point point) const { return grown({point, point}, 2 * ground_.terrain().detail_m()); }

  [[gnu::noinline, gnu::flatten]] Place place_of(const RollingBalls& balls, const Lanes& real) {
    const Row3 pos(balls.here.point);
    const Row number(balls.number);
    Row friction;
    Row resistance;
    Row drag;
    Row sinks;
    Row in_cup;
    Row sandy;
    Row slope;
    Row solid;
    each_lane(real, [&](std::size_t lane) {
      const std::size_t ball = number.whole(lane);
      const Underfoot& under = surroundings_.underfoot(ball);
      friction.set(lane, under.turf->friction);
      resistance.set(lane, under.turf->rolling_resistance);
      drag.set(lane, under.turf->drag_per_m);
      sinks.set(lane, under.turf->sinks);
      in_cup.set(lane, under.in_cup);
      const Bounds near = box_around(ground_.place_of(pos[lane]));
      const Patch& patch = surroundings_.around(ball, near);
      sandy.set(lane, patch.has_bunker && ground_.terrain().bunkers()->meets(near));
      slope.set(lane, patch.slope);
      solid.set(lane, patch.has_solid || !curved());
    });
    return {friction.pack(),
            resistance.pack(),
            drag.pack(),
            sinks.truths(),
            in_cup.truths(),
            sandy.truths(),
            !(slope.pack() < rolling::gentle_slope),
            solid.truths()};
  }

  Pack load_on(const Reliefs& here, const Reliefs& passed, const Pack3& vel, const Lanes& wanted,
               const Lanes& sandy) const {
    constexpr double unbent_mps = 0.1;  // At this speed no bend of the ground matters.
    const Pack weight = -gravity.y * here.normal.y;
    if (!curved()) return weight;
    const Pack way = dot(here.point - passed.point, vel);
    const Pack load = weight + dot(vel, passed.normal - here.normal) * dot(vel, vel) / way;
    const Lanes known =
        (way * way > rolling::least_way_m * rolling::least_way_m * dot(vel, vel)) & (load > 0.5 * weight);
    const Lanes asked = wanted & (!known) & (dot(vel, vel) > unbent_mps * unbent_mps);
    if (!any(asked)) return choose(known, load, weight);
    return choose(known, load, weight + choose(asked, ground_.bend(here, vel, asked, sandy), 0));
  }

  static Equations equations_of(const RollingBalls& balls, const Pack3& normal, const Pack& load, const Place& place) {
    const Pack3 downhill = tangential(spread(gravity), normal);
    Pack drag = place.drag_per_m;
    if (const Lanes spins = balls.spins_in_place(); any(spins)) {
      const Pack moving = length(balls.vel()) + rolling::spinning_mps;
      drag = choose(spins, min(1, moving * moving / dot(balls.run, balls.run)) * drag, drag);
    }
    return {{balls.slip, downhill, max(0, 3.5 * place.friction * load), 0},
            {balls.run, 5.0 / 7 * downhill, max(0, place.rolling_resistance * load), drag}};
  }

  /// Curved ground turns a ball, which keeps a share of its speed.
  static void turn_along(RollingBalls& balls, const Pack3& normal, const Pack& kept) {
    for (Pack3* vel : {&balls.slip, &balls.run}) {
      const Pack3 along = tangential(*vel, normal);
      *vel = kept * sqrt(dot(*vel, *vel) / max(dot(along, along), 1e-30)) * along;
    }
  }

  Pack step_within_detail(const RollingBalls& balls, const Place& place, const Lanes& wanted) const {
    const Terrain& terrain = ground_.terrain();
    const Pack3 turn = balls.here.normal - balls.passed.normal;
    const Lanes straight =
        (balls.rolled_s > 0) & (dot(turn, turn) < rolling::slight_turn_rad * rolling::slight_turn_rad);
    Row too_steep;
    const Row3 pos(balls.here.point);
    each_lane(wanted & straight & (place.sandy | place.steep), [&](std::size_t lane) {
      too_steep.set(lane, terrain.envelope(box_around(ground_.place_of(pos[lane]))).slope >= rolling::gentle_slope);
    });
    const Pack detail_m = choose(place.sandy, std::min(terrain.detail_m(), BunkerFloors::pixel_m), terrain.detail_m());
    const Pack reach_m = choose(straight & !too_steep.truths(), 2 * terrain.detail_m(), detail_m);
    return reach_m / (length(balls.vel()) + sqrt(-gravity.y / 2 * reach_m));
  }

  /// Moves the balls on by `h`, or to just past the edge of their surface. Returns those that it stopped so, and those
  /// that are unsure.
  std::pair<Lanes, Lanes> move(RollingBalls& balls, const Equations& equations, Pack h, const Place& place,
                               const Lanes& going) {
    const BasicMotion<Pack> from{balls.here.point, balls.vel()};
    Pack3 pos;
    const auto advance = [&](const Lanes& lanes) {
      const BasicMotion<Pack> skidded = equations.skid.advance(h, lanes);
      const BasicMotion<Pack> rolled = equations.run.advance(h, lanes);
      pos = choose(lanes, from.pos + (rolled.pos + 2.0 / 7 * skidded.pos), pos);
      balls.slip = choose(lanes, skidded.vel, balls.slip);
      balls.run = choose(lanes, rolled.vel, balls.run);
    };
    advance(going);
    const Lanes finite = going & (dot(pos, pos) < 1e12);
    const Lanes at_edge = stop_at_edges(StepRows(ground_.start(), from, {pos, balls.vel()}), h, finite);
    if (any(at_edge)) {
      advance(at_edge);
      look_under(balls.number, pos, at_edge);
    }
    balls.t = balls.t + h;
    balls.rolled_s = balls.rolled_s + h;
    // The lanes know nothing of long grass, so they give a ball up before it could reach any.
    Lanes unsure = !(finite & (balls.rolled_s < rolling::max_roll_on_plane_s));
    if (!solids_.empty() && any(finite & place.near_solid))
      unsure =
          unsure | StepRows(ground_.start(), from, {pos, balls.vel()}).may_hit(solids_, h, finite & place.near_solid);

    balls.here = ground_.at(pos, finite, place.sandy);
    if (curved()) {
      // Any height that putting the ball back on the curve adds is paid for out of its speed.
      const Pack owed = -gravity.y * (balls.here.point.y - pos.y);
      const Pack kinetic = 0.7 * dot(balls.run, balls.run) + (1.0 / 7) * dot(balls.slip, balls.slip);
      turn_along(balls, balls.here.normal, sqrt(clamp(1 - owed / max(kinetic, 1e-12), 0, 1)));
    }
    return {at_edge, unsure};
  }

  /// Shortens the steps that cross an edge, and returns their lanes.
  [[gnu::noinline, gnu::flatten]] Lanes stop_at_edges(const StepRows& steps, Pack& h, const Lanes& wanted) const {
    Row span(h);
    Row found;
    each_lane(wanted, [&](std::size_t lane) {
      const double share = ground_.single().first_edge(steps.from(lane).pos, steps.to(lane).pos);
      if (share >= 1) return;
      span.set(lane, time_past(share, steps.from(lane), steps.to(lane), span[lane]));
      found.set(lane, true);
    });
    h = span.pack();
    return found.truths();
  }

  void look_under(const Pack& numbers, const Pack3& pos, const Lanes& lanes) {
    const Row number(numbers);
    const Row3 places(pos);
    each_lane(lanes,
              [&](std::size_t lane) { surroundings_.look_under(number.whole(lane), ground_.start() + places[lane]); });
  }

  const GroundLanes& ground_;
  const SolidsInPlay& solids_;
  Surroundings& surroundings_;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
