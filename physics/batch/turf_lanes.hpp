// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_TURF_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_TURF_LANES
#undef LOFTWIRE_BATCH_TURF_LANES
#else
#define LOFTWIRE_BATCH_TURF_LANES
#endif

#include <array>

#include "physics/batch/lanes.hpp"
#include "physics/ground/surface.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

/// What a bounce needs of a `Turf`, with one for each lane.
struct TurfLanes {
  using Turfs = std::array<const Turf*, width>;

  explicit TurfLanes(const Turfs& turfs)
      : slow_restitution(each_of(turfs, &Turf::slow_restitution)),
        fast_restitution(each_of(turfs, &Turf::fast_restitution)),
        crater_s_per_m(each_of(turfs, &Turf::crater_s_per_m)),
        friction(each_of(turfs, &Turf::friction)),
        drag_per_m(each_of(turfs, &Turf::drag_per_m)),
        grass_depth_m(each_of(turfs, &Turf::grass_depth_m)),
        crushing_mps(each_of(turfs, &Turf::crushing_mps)),
        plough_s_per_m(each_of(turfs, &Turf::plough_s_per_m)),
        shallow_digging(each_of(turfs, &Turf::shallow_digging)),
        settling_mps(each_of(turfs, &Turf::settling_mps)),
        yielding_mps(each_of(turfs, &Turf::yielding_mps)) {}

  Pack slow_restitution;
  Pack fast_restitution;
  Pack crater_s_per_m;
  Pack friction;
  Pack drag_per_m;
  Pack grass_depth_m;
  Pack crushing_mps;
  Pack plough_s_per_m;
  Pack shallow_digging;
  Pack settling_mps;
  Pack yielding_mps;

 private:
  static Pack each_of(const Turfs& turfs, double Turf::*member) {
    Row row;
    for (std::size_t lane = 0; lane < width; ++lane) row.set(lane, turfs[lane]->*member);
    return row.pack();
  }
};

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
