// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_STEP_ROWS) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_STEP_ROWS
#undef LOFTWIRE_BATCH_STEP_ROWS
#else
#define LOFTWIRE_BATCH_STEP_ROWS
#endif

#include "physics/batch/lanes.hpp"
#include "physics/contact/solids_in_play.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// The two ends of each ball's step, to be read lane by lane in the world's axes.
class StepRows {
 public:
  /// The places count from `origin`.
  StepRows(Vec3 origin, const BasicMotion<Pack>& from, const BasicMotion<Pack>& to)
      : origin_(origin), from_pos_(from.pos), from_vel_(from.vel), to_pos_(to.pos), to_vel_(to.vel) {}

  Motion from(std::size_t lane) const { return {origin_ + from_pos_[lane], from_vel_[lane]}; }
  Motion to(std::size_t lane) const { return {origin_ + to_pos_[lane], to_vel_[lane]}; }

  /// Those of the `wanted` balls that could hit something in a step of length `h`.
  [[gnu::noinline, gnu::flatten]] Lanes may_hit(const SolidsInPlay& solids, const Pack& h, const Lanes& wanted) const {
    const Row span(h);
    Row found;
    each_lane(wanted, [&](std::size_t lane) { found.set(lane, solids.may_hit(from(lane), to(lane), span[lane])); });
    return found.truths();
  }

 private:
  Vec3 origin_;
  Row3 from_pos_;
  Row3 from_vel_;
  Row3 to_pos_;
  Row3 to_vel_;
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
