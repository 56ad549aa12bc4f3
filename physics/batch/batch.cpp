#include "physics/batch/batch.hpp"

#include <algorithm>
#include <cassert>

#include "physics/air/wind.hpp"
#include "physics/contact/bounce.hpp"
#include "physics/shot_parts.hpp"

// Vectors whose size is unknown until run time cannot be members of a struct, and SSSE3 alone gains too little.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/batch/batch.cpp"
#include <hwy/foreach_target.h>  // It includes this file again for each instruction set.

#include "physics/batch/flight_lanes.hpp"
#include "physics/batch/roll_lanes.hpp"
#include "physics/batch/turf_lanes.hpp"

// Balls move between arrays, one for each stage of a shot. Each pass over those in the air takes one step with every
// one, and closes up the lanes of those that have landed. Those bounce, and either join them again or roll. A ball
// that does anything unusual, such as a putt, a glide, or coming near a cup or a branch, is played by the single path.

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

constexpr int most_bounces = 20;
constexpr int most_throws = 8;  // of a rolling ball, off crests
constexpr int most_roll_steps = 400;
constexpr double fastest_roll_mps = 15;  // Faster, a ball with backspin might be lifted off again.
constexpr double g = -gravity.y;

Outcome by_single_path(const Launch& launch, const Conditions& conditions, const Stance& stance) {
  Outcome outcome = outcome_of(launch, conditions, stance, {.soft_bodies = false});
  outcome.flat_carry_m.reset();
  return outcome;
}

class Batch {
 public:
  Batch(const Conditions& conditions, const Stance& stance)
      : conditions_(conditions),
        stance_(stance),
        plain_(is_plain(conditions)),
        ground_(conditions, stance),
        solids_(conditions, stance, {}),
        surroundings_(conditions, ground_.single(), plain_ ? 0 : group_size),
        flight_(conditions, ground_, solids_, surroundings_),
        roll_(ground_, solids_, surroundings_),
        right_of_aim_(right_of(stance.aim_deg)) {}

  void play(std::span<const Launch> launches, std::span<Outcome> outcomes) {
    launches_ = launches;
    outcomes_ = outcomes;
    surroundings_.forget();
    strike();
    fly();
    landed_.each_pack([this](const Balls& balls, const Lanes& real) { note_carries(balls, real); });
    if (plain_) {
      run_out_on_plain(ground_.single().under(ground_.start()));
    } else {
      run_out();
    }
  }

 private:
  [[gnu::flatten]] void strike() {
    const Pack3 normal = spread(ground_.terrain().at(ground_.start()).normal);
    for (std::size_t first = 0; first < launches_.size(); first += width) {
      std::array<Row, 6> rows;
      auto& [speed, vla, bearing, spin, axis, number] = rows;
      for (std::size_t lane = 0; lane < std::min(width, launches_.size() - first); ++lane) {
        const Launch& launch = launches_[first + lane];
        speed.set(lane, launch.speed_mps);
        vla.set(lane, launch.vla_deg);
        bearing.set(lane, stance_.aim_deg + launch.hla_deg);
        spin.set(lane, launch.spin_rpm * units::rpm);
        axis.set(lane, launch.axis_deg);
        number.set(lane, static_cast<double>(first + lane));
      }
      const Pack3 right = right_of(bearing.pack());
      store(right.x, &right_x_[first]);
      store(right.z, &right_z_[first]);
      const auto [forward, spin_axis] = strike_directions(right, vla.pack(), axis.pack());
      Balls balls{{{}, speed.pack() * forward, spin.pack()}, spin_axis, 0, 0, number.pack()};
      const Lanes real = first_lanes(launches_.size() - first);
      const Lanes rising = dot(balls.motion.vel, normal) > 0.5;
      aloft_.add(balls, real & rising);
      play_singly(balls.number, real & !rising);
    }
  }

  [[gnu::noinline]] void play_singly(const Pack& numbers, const Lanes& chosen) {
    const Row number(numbers);
    each_lane(chosen, [&](std::size_t lane) {
      const std::size_t ball = number.whole(lane);
      outcomes_[ball] = by_single_path(launches_[ball], conditions_, stance_);
    });
  }

  /// Steps the balls in the air until all have landed.
  [[gnu::noinline, gnu::flatten]] void fly() {
    while (aloft_.size() > 0) {
      aloft_.take_each_pack([this](Balls balls, const Lanes& real) {
        const Touchdowns touch = flight_.step(balls, real);
        aloft_.add(balls, real & !(touch.unsure | touch.down));
        landed_.add(balls, real & touch.down & !touch.unsure);
        if (any(real & touch.unsure)) play_singly(balls.number, real & touch.unsure);
      });
    }
  }

  [[gnu::flatten]] void note_carries(const Balls& balls, const Lanes& real) {
    const auto& [pos, vel, spin] = balls.motion;
    const Row3 place(pos);
    const Row carry(sqrt(pos.x * pos.x + pos.z * pos.z));
    const Row angle(atan(-vel.y / max(sqrt(vel.x * vel.x + vel.z * vel.z), 1e-6)) / units::degree);
    const Row speed(length(vel));
    const Row t(balls.t);
    const Row number(balls.number);
    each_lane(real, [&](std::size_t lane) {
      const std::size_t ball = number.whole(lane);
      outcomes_[ball] = {.carry_m = carry[lane],
                         .offline_m = dot(place[lane], right_of_aim_),
                         .hang_s = t[lane],
                         .land_deg = angle[lane],
                         .curve_m = dot(place[lane], Vec3{right_x_[ball], 0, right_z_[ball]}),
                         .land_speed_mps = speed[lane]};
    });
  }

  /// `surface` is unset where it is whatever each ball has last touched.
  [[gnu::noinline, gnu::flatten]] void note_rests(const Pack3& pos, const Pack& peak, const Pack& numbers,
                                                  const Lanes& chosen, std::optional<Surface> surface = {}) {
    if (!any(chosen)) return;
    const Row3 rest(pos);
    const Row total(sqrt(pos.x * pos.x + pos.z * pos.z));
    const Row apex(peak);
    const Row number(numbers);
    each_lane(chosen, [&](std::size_t lane) {
      const std::size_t ball = number.whole(lane);
      Outcome& outcome = outcomes_[ball];
      outcome.total_m = total[lane];
      outcome.apex_m = apex[lane];
      outcome.roll_m = outcome.total_m - outcome.carry_m;
      outcome.rest = ground_.start() + rest[lane];
      outcome.surface = surface ? *surface : surroundings_.underfoot(ball).surface;
    });
  }

  template <class State>
  void play_singly(BallArrays<State>& stage) {
    stage.take_each_pack([this](const State& balls, const Lanes& real) { play_singly(balls.number, real); });
  }

  /// Bounces and rolls the landed balls to rest, on any ground.
  void run_out() {
    for (int throws = 0; throws <= most_throws && landed_.size() > 0; ++throws) {
      for (int bounces = 0; bounces < most_bounces && landed_.size() > 0; ++bounces) {
        landed_.take_each_pack([this](const Balls& balls, const Lanes& real) { bounce(balls, real); });
        fly();
      }
      play_singly(landed_);
      for (int steps = 0; steps < most_roll_steps && rolling_.size() > 0; ++steps) roll();
      play_singly(rolling_);
    }
    play_singly(landed_);
  }

  [[gnu::noinline, gnu::flatten]] void bounce(Balls balls, const Lanes& real) {
    static constexpr Turf no_turf;
    TurfLanes::Turfs turfs;
    turfs.fill(&no_turf);
    const Row3 pos(balls.motion.pos);
    const Row number(balls.number);
    Row in_cup;
    Row sinks;
    Row sandy;
    each_lane(real, [&](std::size_t lane) {
      const std::size_t ball = number.whole(lane);
      const Underfoot& under = surroundings_.look_under(ball, ground_.start() + pos[lane]);
      turfs[lane] = under.turf;
      in_cup.set(lane, under.in_cup);
      sinks.set(lane, under.turf->sinks && !under.in_cup);
      const Point place = ground_.place_of(pos[lane]);
      sandy.set(lane, surroundings_.around(ball, {place, place}).has_bunker);
    });
    const Reliefs here = ground_.at(balls.motion.pos, real, sandy.truths());
    const Lanes meets = dot(balls.motion.vel, here.normal) < 0;
    const auto [vel, spin] =
        rebound(balls.motion.vel, balls.motion.spin * balls.axis, here.normal, TurfLanes(turfs), radius_m());
    balls.motion = {here.point, choose(meets, vel, tangential(balls.motion.vel, here.normal)),
                    choose(meets, length(spin), balls.motion.spin)};
    balls.axis = choose(meets, direction(spin), balls.axis);

    const Lanes goes_on = real & !(in_cup.truths() | sinks.truths());
    const Lanes hops = flight_.take_off(balls, here, goes_on, sandy.truths());
    aloft_.add(balls, hops);
    if (any(goes_on & !hops)) {
      RollingBalls rolling = RollingBalls::of(balls, here, radius_m());
      rolling_.add(rolling, goes_on & !hops);
    }
    note_rests(here.point, balls.peak, balls.number, sinks.truths());
    play_singly(balls.number, in_cup.truths());
  }

  /// Takes one step with each rolling ball. One that is thrown off a crest goes back to `bounce`, only because that
  /// decides whether it takes off.
  [[gnu::noinline, gnu::flatten]] void roll() {
    rolling_.take_each_pack([this](RollingBalls balls, const Lanes& real) {
      const RollStep step = roll_.step(balls, real, [&](const Lanes& stopped, const Lanes& thrown) {
        note_rests(balls.here.point, balls.peak, balls.number, stopped);
        if (!any(thrown)) return;
        Balls leaving = balls.as_balls(radius_m());
        landed_.add(leaving, thrown);
      });
      rolling_.add(balls, step.rolling);
      if (any(step.unsure)) play_singly(balls.number, step.unsure);
    });
  }

  /// The same as `run_out` for level ground of one surface, where a roll takes no steps.
  void run_out_on_plain(const Footing& footing) {
    for (int bounces = 0; bounces < most_bounces && landed_.size() > 0; ++bounces) {
      landed_.take_each_pack([&](const Balls& balls, const Lanes& real) { bounce_on_plain(balls, real, footing); });
      fly();
    }
    play_singly(landed_);
  }

  [[gnu::noinline, gnu::flatten]] void bounce_on_plain(Balls balls, const Lanes& real, const Footing& footing) {
    const Turf& turf = footing.turf;
    balls.motion.pos.y = 0;
    if (turf.sinks) return note_rests(balls.motion.pos, balls.peak, balls.number, real, footing.surface);
    const Pack3 up = spread({0, 1, 0});
    const auto [vel, spin] = rebound(balls.motion.vel, balls.motion.spin * balls.axis, up, turf, radius_m());
    balls.motion = {balls.motion.pos, vel, length(spin)};
    balls.axis = direction(spin);
    const Lanes hops = real & (vel.y > 1e-6);
    aloft_.add(balls, hops);
    if (!any(real & !hops)) return;

    const RollingBalls rolling = RollingBalls::of(balls, {balls.motion.pos, up}, radius_m());
    const Pack3& slip = rolling.slip;
    const Lanes rolls = (length(vel) < fastest_roll_mps) & (dot(slip, slip) < fast_slip_mps * fast_slip_mps);
    const Pack3 rest = balls.motion.pos + way_to_stop(rolling.run, turf.rolling_resistance * g, turf.drag_per_m) +
                       2.0 / 7 * way_to_stop(slip, 3.5 * turf.friction * g, 0);
    note_rests(rest, balls.peak, balls.number, real & rolls & !hops, footing.surface);
    play_singly(balls.number, real & !(hops | rolls));
  }

  // On the level, the two equations of roll.cpp each run along a straight line, and can be solved. Under a braking b
  // and a drag c, a speed v stops over
  //   ln(1 + c·v²/b)/2c      or v²/2b where there is no drag
  static Pack3 way_to_stop(const Pack3& vel, double braking, double drag) {
    const Pack squared = dot(vel, vel);
    return (drag > 0 ? log1p(drag / braking * squared) / (2 * drag) : squared / (2 * braking)) * direction(vel);
  }

  double radius_m() const { return conditions_.ball->radius_m; }

  const Conditions& conditions_;
  Stance stance_;
  bool plain_;
  GroundLanes ground_;
  SolidsInPlay solids_;
  Surroundings surroundings_;
  FlightLanes flight_;
  RollLanes roll_;
  Vec3 right_of_aim_;

  std::span<const Launch> launches_;
  std::span<Outcome> outcomes_;
  std::array<float, group_size> right_x_{};  ///< Of each launch's line.
  std::array<float, group_size> right_z_{};
  BallArrays<Balls> aloft_;
  BallArrays<Balls> landed_;
  BallArrays<RollingBalls> rolling_;
};

void play_batch(std::span<const Launch> launches, const Conditions& conditions, const Stance& stance,
                std::span<Outcome> outcomes) {
  if (!WindField(conditions.wind).steady() || !conditions.nets.empty() ||
      conditions.landscape->terrain().is_supplied()) {
    for (std::size_t i = 0; i < launches.size(); ++i) outcomes[i] = by_single_path(launches[i], conditions, stance);
    return;
  }
  Batch batch(conditions, stance);
  for (std::size_t first = 0; first < launches.size(); first += group_size) {
    const std::size_t count = std::min(group_size, launches.size() - first);
    batch.play(launches.subspan(first, count), outcomes.subspan(first, count));
  }
  if (conditions.putt_launch == PuttLaunch::skid) return;
  for (std::size_t i = 0; i < launches.size(); ++i) {
    if (starts_rolling(launches[i], conditions)) outcomes[i] = by_single_path(launches[i], conditions, stance);
  }
}

const char* target_name() { return hwy::TargetName(HWY_TARGET); }

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace loftwire::physics {
namespace {

HWY_EXPORT(play_batch);
HWY_EXPORT(target_name);

const std::vector<std::int64_t>& usable_targets() {
  static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
  return targets;
}

}  // namespace

void batch_outcomes(std::span<const Launch> launches, const Conditions& conditions, const Stance& stance,
                    std::span<Outcome> outcomes) {
  assert(launches.size() == outcomes.size());
  HWY_DYNAMIC_DISPATCH(play_batch)(launches, conditions, stance, outcomes);
}

bool is_plain(const Conditions& conditions) {
  const Landscape& landscape = *conditions.landscape;
  return landscape.terrain().level() && landscape.bare() && landscape.solids() == nullptr &&
         conditions.zone.circle.radius_m == 0 && WindField(conditions.wind).steady() && conditions.nets.empty();
}

std::vector<std::string> instruction_sets() {
  std::vector<std::string> names;
  for (const std::int64_t target : usable_targets()) names.emplace_back(hwy::TargetName(target));
  return names;
}

std::string instruction_set() { return HWY_DYNAMIC_DISPATCH(target_name)(); }

bool force_instruction_set(std::string_view name) {
  for (const std::int64_t target : usable_targets()) {
    if (hwy::TargetName(target) != name) continue;
    hwy::GetChosenTarget().Update(target);
    return true;
  }
  return false;
}

}  // namespace loftwire::physics
#endif
