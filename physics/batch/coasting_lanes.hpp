// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_COASTING_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_COASTING_LANES
#undef LOFTWIRE_BATCH_COASTING_LANES
#else
#define LOFTWIRE_BATCH_COASTING_LANES
#endif

#include "physics/batch/lanes.hpp"
#include "physics/contact/coasting.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// `Coasting`, which explains each case, for a ball in each lane. Until its last few centimetres it takes the very same
/// steps: with any others, too many balls would end on the other side of an edge or a crest.
class CoastingLanes {
 public:
  CoastingLanes(const Pack3& vel, const Pack3& pull, const Pack& friction, const Pack& drag)
      : vel_(vel),
        pull_(pull),
        friction_(friction),
        drag_(drag),
        speed_(length(vel)),
        heading_(direction(choose(moving(), vel, pull))),
        braking_(friction - dot(pull, heading_)),
        stop_s_(choose(braking_ > 0, speed_ / (braking_ + drag * speed_ * speed_ * (1.0 / 3)), never_s)) {}

  Lanes held() const { return (!moving()) & !(braking_ < 0); }

  /// Whether friction would hold it at rest with plenty to spare.
  Lanes grips() const { return friction_ * friction_ > 1.5 * dot(pull_, pull_); }

  Pack longest_step(const Pack& limit_s) const {
    const Pack h = min(limit_s, 1 / sqrt(drag_ * length(pull_) + 1e-9));
    if (!any(moving())) return h;
    const Pack turning = max(length(tangential(pull_, heading_)), tiny);
    const Pack turn_s =
        min(max(Coasting::min_step_s, Coasting::max_turn_rad * speed_ / turning), 2 * speed_ / max(friction_, tiny));
    const Pack slow_s = min(Coasting::max_slowing / max(drag_ * speed_, tiny), stop_s_);
    return choose(moving(), min(min(h, slow_s), choose(pulled() & !(creeping() | all_but_stopped()), turn_s, never_s)),
                  h);
  }

  /// For the `wanted` lanes.
  [[gnu::noinline, gnu::flatten]] BasicMotion<Pack> advance(const Pack& h, const Lanes& wanted) const {
    const Lanes going = wanted & !held();
    const Lanes stops = going & !(h < stop_s_);
    const Lanes creeps = going & (!stops) & creeping();
    const Lanes runs = going & !(stops | creeps);
    BasicMotion<Pack> moved;
    const auto take = [&](const Lanes& lanes, const BasicMotion<Pack>& motion) {
      moved = {choose(lanes, motion.pos, moved.pos), choose(lanes, motion.vel, moved.vel)};
    };
    if (any(stops)) take(stops, {distance_to_stop() * heading_, {}});
    if (any(creeps)) take(creeps, creep(h));
    if (any(runs)) take(runs, run(h));
    return moved;
  }

 private:
  static constexpr double tiny = 1e-12;
  static constexpr double never_s = 1e9;

  Lanes moving() const { return speed_ > 0; }
  Lanes pulled() const { return dot(pull_, pull_) > 0; }
  Lanes creeping() const { return moving() & (speed_ < friction_ * Coasting::creeping_s) & pulled(); }

  /// A slope curls the very end of a roll, which would take a third of all its steps to follow.
  Lanes all_but_stopped() const {
    constexpr double last_m = 0.08;
    return grips() & (speed_ * speed_ < 2 * last_m * (friction_ - length(pull_)));
  }

  BasicMotion<Pack> run(const Pack& h) const {
    return rk4_step(BasicMotion<Pack>{{}, vel_}, h, [&](const BasicMotion<Pack>& now, const Pack& /*since*/) {
      const Pack3 heading = choose(dot(now.vel, heading_) > 0, direction(now.vel), heading_);
      return BasicMotion<Pack>{now.vel, pull_ - (friction_ + drag_ * dot(now.vel, now.vel)) * heading};
    });
  }

  BasicMotion<Pack> creep(const Pack& h) const {
    const Pack3 free = vel_ + h * pull_;
    const Pack speed = max(0, length(free) - h * friction_);
    const Pack3 vel = speed / (1 + drag_ * speed * h * (1.0 / 3)) * direction(free);
    return {0.5 * h * (vel_ + vel), vel};
  }

  Pack distance_to_stop() const {
    const Pack drag = max(drag_, 1e-9);
    return log1p(drag * speed_ * speed_ / max(braking_, tiny)) / (2 * drag);
  }

  Pack3 vel_;
  Pack3 pull_;
  Pack friction_;
  Pack drag_;
  Pack speed_;
  Pack3 heading_;
  Pack braking_;
  Pack stop_s_;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
