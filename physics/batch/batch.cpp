#include "physics/batch/batch.hpp"

#include <algorithm>
#include <cassert>
#include <memory>

#include "physics/air/flight.hpp"
#include "physics/contact/bounce.hpp"
#include "physics/contact/roll.hpp"
#include "physics/contact/solids_in_play.hpp"
#include "physics/shot_parts.hpp"
#include "physics/terrain/touchdown.hpp"

// Vectors whose size is unknown until run time cannot be members of a struct, and SSSE3 alone gains too little.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "physics/batch/batch.cpp"
#include <hwy/foreach_target.h>  // It includes this file again for each instruction set.

#include "physics/batch/ball_arrays.hpp"

// Balls move between three flocks. Each pass over those in the air takes one step with every one, and closes up the
// lanes of those that have landed. Those bounce, and either join them again or roll out. A ball that does anything
// unusual, such as a putt or a glide, is handed to the single path.

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

constexpr double step_s = 0.75;  // Longer is faster, and the error of the carry grows with its fourth power.
constexpr double max_stiffness_step = 0.85;
constexpr double longest_flight_s = 20;
constexpr int most_bounces = 20;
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
        air_(conditions),
        ground_(conditions),
        solids_(conditions, stance, {}),
        wind_(velocity(conditions.wind)),
        start_(ground_.terrain().at({stance.x, 0, stance.z}).point),
        right_of_aim_(right_of(stance.aim_deg)) {}

  void play(std::span<const Launch> launches, std::span<Outcome> outcomes) {
    launches_ = launches;
    outcomes_ = outcomes;
    strike();
    fly();
    if (runs_wholly_in_lanes(conditions_)) {
      note_carries();
      run_out(ground_.under(start_));
    } else {
      for (std::size_t i = 0, count = landed_.restart(); i < count; ++i) hand_over(landed_.ball(i));
    }
    for (std::size_t i = 0, count = unusual_.restart(); i < count; ++i) {
      const auto number = static_cast<std::size_t>(unusual_.ball(i).number);
      outcomes[number] = by_single_path(launches[number], conditions_, stance_);
    }
  }

 private:
  using Row = std::array<float, width>;

  [[gnu::flatten]] void strike() {
    const Pack3 normal = spread(ground_.terrain().at(start_).normal);
    for (std::size_t first = 0; first < launches_.size(); first += width) {
      std::array<Row, 6> rows{};
      auto& [speed, vla, bearing, spin, axis, number] = rows;
      for (std::size_t lane = 0; lane < std::min(width, launches_.size() - first); ++lane) {
        const Launch& launch = launches_[first + lane];
        speed[lane] = static_cast<float>(launch.speed_mps);
        vla[lane] = static_cast<float>(launch.vla_deg);
        bearing[lane] = static_cast<float>(stance_.aim_deg + launch.hla_deg);
        spin[lane] = static_cast<float>(launch.spin_rpm * units::rpm);
        axis[lane] = static_cast<float>(launch.axis_deg);
        number[lane] = static_cast<float>(first + lane);
      }
      const Pack3 right = right_of(load(bearing.data()));
      store(right.x, &right_x_[first]);
      store(right.z, &right_z_[first]);
      const auto [forward, spin_axis] = strike_directions(right, load(vla.data()), load(axis.data()));
      const Balls<Pack> balls{
          {{}, load(speed.data()) * forward, load(spin.data())}, spin_axis, 0, 0, load(number.data())};
      const Lanes real = first_lanes(launches_.size() - first);
      const Lanes rising = dot(balls.motion.vel, normal) > 0.5;
      aloft_.add(balls, real & rising);
      unusual_.add(balls, real & !rising);
    }
  }

  /// Until all have landed.
  void fly() {
    while (const std::size_t count = aloft_.restart()) {
      for (std::size_t first = 0; first < count; first += width) step(first, std::min(width, count - first));
    }
  }

  [[gnu::flatten]] void step(std::size_t first, std::size_t count) {
    Balls<Pack> balls = aloft_.pack(first);
    const BasicMotion<Pack> from = balls.motion;
    const Pack3 wind = spread(wind_);
    const bool level = ground_.terrain().level();
    Pack h = min(step_s, max_stiffness_step / air_.stiffness({1, 0, 0}) / max(length(from.vel - wind), 1e-6));
    // The last step reaches little beyond the ground, so that the touch is not read off the very start of a long one.
    if (level) h = min(h, 1e-3 + 1.25 / g * (from.vel.y + sqrt(from.vel.y * from.vel.y + 2 * g * abs(from.pos.y))));
    const auto rate = [&](const BasicMotion<Pack>& now, const Pack& /*since*/) {
      return air_.rate(now, balls.axis, wind);
    };
    const BasicMotion<Pack> to = rk4_step(from, h, rate);
    const Lanes real = first_lanes(count);

    const Hermite<Pack3, Pack> path(from.pos, from.vel, to.pos, to.vel, h);
    Pack until = h;
    const Lanes down = level ? touch_level(path, real & (to.pos.y < 0), until) : touch_terrain(from, to, count, until);
    balls.motion = to;
    if (any(down)) {
      balls.motion = {choose(down, path.value(until), to.pos), choose(down, path.rate(until), to.vel),
                      choose(down, from.spin + until / h * (to.spin - from.spin), to.spin)};
    }
    balls.t = balls.t + until;
    const Lanes crests = (from.vel.y > 0) & (!(to.vel.y > 0));
    if (any(crests)) balls.peak = choose(crests, max(balls.peak, crest_of(path, until)), balls.peak);
    balls.peak = max(balls.peak, balls.motion.pos.y);

    // One that turns upwards may have grazed the ground unseen. What is not a number fails each comparison.
    Lanes usual = (balls.t < longest_flight_s) & (!((from.vel.y < 0) & (to.vel.y > 0)));
    if (level) usual = usual & (choose(down, abs(balls.motion.pos.y), 0) < 1e-3) & (abs(to.pos.y) < 1e6);
    if (!solids_.empty()) usual = usual & !near_solids(from, balls.motion, count, until);
    aloft_.add(balls, real & usual & !down);
    landed_.add(balls, real & usual & down);
    unusual_.add(balls, real & !usual);
  }

  /// Newton's method, from the end of the step.
  static Lanes touch_level(const Hermite<Pack3, Pack>& path, const Lanes& down, Pack& until) {
    if (!any(down)) return down;
    Pack t = path.span;
    for (int i = 0; i < 4; ++i) t = t - path.value(t).y / min(path.rate(t).y, -1e-6);
    until = choose(down, t, until);
    return down;
  }

  /// Calls `visit` with the number of each lane, and the two ends of its ball's step in world axes.
  template <typename Visit>
  void each_step(const BasicMotion<Pack>& from, const BasicMotion<Pack>& to, std::size_t count, Visit visit) const {
    std::array<Row, 12> rows;
    std::size_t row = 0;
    for (const Pack3& vector : {from.pos, from.vel, to.pos, to.vel}) {
      for (const Pack& part : {vector.x, vector.y, vector.z}) store(part, rows[row++].data());
    }
    for (std::size_t lane = 0; lane < count; ++lane) {
      const auto vector = [&](std::size_t x) { return Vec3{rows[x][lane], rows[x + 1][lane], rows[x + 2][lane]}; };
      visit(lane, Motion{start_ + vector(0), vector(3)}, Motion{start_ + vector(6), vector(9)});
    }
  }

  /// Lane by lane, since each meets different ground.
  [[gnu::noinline]] Lanes touch_terrain(const BasicMotion<Pack>& from, const BasicMotion<Pack>& to, std::size_t count,
                                        Pack& until) const {
    Row times;
    Row touched{};
    store(until, times.data());
    each_step(from, to, count, [&](std::size_t lane, const Motion& start, const Motion& end) {
      const std::optional<double> t = touchdown(start, end, times[lane], ground_.terrain());
      touched[lane] = t ? 1 : 0;
      times[lane] = static_cast<float>(t.value_or(times[lane]));
    });
    until = load(times.data());
    return load(touched.data()) > 0;
  }

  /// The balls that could hit something in this step, which are left to the single path.
  [[gnu::noinline]] Lanes near_solids(const BasicMotion<Pack>& from, const BasicMotion<Pack>& to, std::size_t count,
                                      const Pack& h) const {
    Row times;
    Row found{};
    store(h, times.data());
    each_step(from, to, count, [&](std::size_t lane, const Motion& start, const Motion& end) {
      found[lane] = solids_.may_hit(start, end, times[lane]) ? 1 : 0;
    });
    return load(found.data()) > 0;
  }

  /// The height where the path turns down, or at `until` if that is sooner. A small error in the time hardly matters.
  static Pack crest_of(const Hermite<Pack3, Pack>& path, const Pack& until) {
    const Pack slowing = max(path.c1.y - path.rate(path.span).y, 1e-6);
    return path.value(min(until, path.span * path.c1.y / slowing)).y;
  }

  void hand_over(const Balls<double>& ball) {
    const auto number = static_cast<std::size_t>(ball.number);
    const BallState landing{ball.t, ground_.terrain().at(start_ + ball.motion.pos).point, ball.motion.vel,
                            ball.motion.spin * ball.axis};
    outcomes_[number] = outcome_after(launches_[number], landing, start_.y + ball.peak, conditions_, stance_);
  }

  [[gnu::flatten]] void note_carries() {
    for (std::size_t first = 0; first < landed_.size(); first += width) {
      const auto [pos, vel, spin] = landed_.pack(first).motion;
      std::array<Row, 3> rows;
      auto& [carry, angle, speed] = rows;
      store(sqrt(pos.x * pos.x + pos.z * pos.z), carry.data());
      store(atan(-vel.y / max(sqrt(vel.x * vel.x + vel.z * vel.z), 1e-6)) / units::degree, angle.data());
      store(length(vel), speed.data());
      for (std::size_t lane = 0; lane < std::min(width, landed_.size() - first); ++lane) {
        const Balls<double> ball = landed_.ball(first + lane);
        const auto number = static_cast<std::size_t>(ball.number);
        outcomes_[number] = {.carry_m = carry[lane],
                             .offline_m = dot(ball.motion.pos, right_of_aim_),
                             .hang_s = ball.t,
                             .land_deg = angle[lane],
                             .curve_m = dot(ball.motion.pos, Vec3{right_x_[number], 0, right_z_[number]}),
                             .land_speed_mps = speed[lane]};
      }
    }
  }

  /// On level ground of one surface.
  void run_out(const Footing& footing) {
    for (int bounces = 0; landed_.size() > 0; ++bounces) {
      for (std::size_t first = 0, count = landed_.restart(); first < count; first += width) {
        const Lanes real = first_lanes(count - first);
        if (footing.turf.sinks) {
          stopping_.add(landed_.pack(first), real);
        } else if (bounces == most_bounces) {
          unusual_.add(landed_.pack(first), real);
        } else {
          bounce(landed_.pack(first), real, footing.turf);
        }
      }
      fly();
    }
    for (std::size_t first = 0, count = stopping_.restart(); first < count; first += width) {
      roll_to_rest(first, std::min(width, count - first), footing);
    }
  }

  /// Of the point that touches level ground.
  Pack3 slip_of(const Pack3& vel, const Pack3& spin) const {
    return vel - conditions_.ball->radius_m * cross(spin, spread({0, 1, 0}));
  }

  [[gnu::flatten]] void bounce(Balls<Pack> balls, const Lanes& real, const Turf& turf) {
    const auto [vel, spin] =
        rebound(balls.motion.vel, balls.motion.spin * balls.axis, spread({0, 1, 0}), turf, conditions_.ball->radius_m);
    balls.motion = {{balls.motion.pos.x, 0, balls.motion.pos.z}, vel, length(spin)};
    balls.axis = direction(spin);
    const Lanes hops = vel.y > 1e-6;
    const Pack3 slip = slip_of(vel, spin);
    const Lanes rolls = (!hops) & (length(vel) < fastest_roll_mps) & (dot(slip, slip) < fast_slip_mps * fast_slip_mps);
    aloft_.add(balls, real & hops);
    stopping_.add(balls, real & rolls);
    unusual_.add(balls, real & !(hops | rolls));
  }

  // On the level, the two equations of roll.cpp each run along a straight line, and can be solved. Under a braking b
  // and a drag c, a speed v stops over
  //   ln(1 + c·v²/b)/2c      or v²/2b where there is no drag
  static Pack3 way_to_stop(const Pack3& vel, double braking, double drag) {
    const Pack squared = dot(vel, vel);
    return (drag > 0 ? log1p(drag / braking * squared) / (2 * drag) : squared / (2 * braking)) * direction(vel);
  }

  [[gnu::flatten]] void roll_to_rest(std::size_t first, std::size_t count, const Footing& footing) {
    const Balls<Pack> balls = stopping_.pack(first);
    const Turf& turf = footing.turf;
    const Pack3 up = spread({0, 1, 0});
    Pack3 rest = balls.motion.pos;
    if (!turf.sinks) {
      const Pack3 vel = tangential(balls.motion.vel, up);
      const Pack3 slip = slip_of(vel, balls.motion.spin * balls.axis);
      rest = rest + way_to_stop(vel - 2.0 / 7 * slip, turf.rolling_resistance * g, turf.drag_per_m) +
             2.0 / 7 * way_to_stop(slip, 3.5 * turf.friction * g, 0);
    }
    std::array<Row, 5> rows;
    auto& [x, z, total, peak, number] = rows;
    store(rest.x, x.data());
    store(rest.z, z.data());
    store(length(tangential(rest, up)), total.data());
    store(balls.peak, peak.data());
    store(balls.number, number.data());
    for (std::size_t lane = 0; lane < count; ++lane) {
      Outcome& outcome = outcomes_[static_cast<std::size_t>(number[lane])];
      outcome.total_m = total[lane];
      outcome.apex_m = peak[lane];
      outcome.roll_m = outcome.total_m - outcome.carry_m;
      outcome.rest = start_ + Vec3{x[lane], 0, z[lane]};
      outcome.surface = footing.surface;
    }
  }

  const Conditions& conditions_;
  Stance stance_;
  Aerodynamics air_;
  Ground ground_;
  SolidsInPlay solids_;
  Vec3 wind_;
  Vec3 start_;
  Vec3 right_of_aim_;

  std::span<const Launch> launches_;
  std::span<Outcome> outcomes_;
  std::array<float, flock_size> right_x_{};  ///< Of each launch's line.
  std::array<float, flock_size> right_z_{};
  BallArrays aloft_;
  BallArrays landed_;
  BallArrays stopping_;
  BallArrays unusual_;
};

void play_batch(std::span<const Launch> launches, const Conditions& conditions, const Stance& stance,
                std::span<Outcome> outcomes) {
  if (!WindField(conditions.wind).steady() || !conditions.nets.empty()) {
    for (std::size_t i = 0; i < launches.size(); ++i) outcomes[i] = by_single_path(launches[i], conditions, stance);
    return;
  }
  Batch batch(conditions, stance);
  for (std::size_t first = 0; first < launches.size(); first += flock_size) {
    const std::size_t count = std::min(flock_size, launches.size() - first);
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

bool runs_wholly_in_lanes(const Conditions& conditions) {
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
