// Highway compiles this once for each instruction set, which is why it has no ordinary include guard.
#if defined(LOFTWIRE_BATCH_TOUCHDOWN_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef LOFTWIRE_BATCH_TOUCHDOWN_LANES
#undef LOFTWIRE_BATCH_TOUCHDOWN_LANES
#else
#define LOFTWIRE_BATCH_TOUCHDOWN_LANES
#endif

#include "physics/batch/ground_lanes.hpp"
#include "physics/maths/hermite.hpp"

HWY_BEFORE_NAMESPACE();
namespace loftwire::physics::HWY_NAMESPACE {

using Paths = Hermite<Pack3, Pack>;

/// How far each ball is above the ground, and how fast that grows.
struct Clearances {
  Pack height;
  Pack rate;
};

inline Clearances choose(const Lanes& where, const Clearances& yes, const Clearances& no) {
  return {choose(where, yes.height, no.height), choose(where, yes.rate, no.rate)};
}

/// As if no bunker had been dug.
inline Clearances clearances(const Pack3& pos, const Pack3& vel, const GroundLanes& ground, const Lanes& wanted) {
  const Heights below = ground.heights(pos, wanted, no_lanes());
  return {pos.y - below.y, vel.y - vel.x * below.rise_x - vel.z * below.rise_z};
}

/// How a step of flight ends.
struct Touchdowns {
  Pack t;  ///< The whole step, for a ball that stays up.
  Lanes down;
  Lanes unsure;  ///< The single path must play it, as when it grazes the ground too finely to tell.
};

/// The time at which a height that ends below zero passes it: Newton's method, from the end.
inline Pack descent_of(const Hermite<Pack, Pack>& height) {
  Pack t = height.span;
  for (int i = 0; i < 4; ++i) t = clamp(t - height.value(t) / min(height.rate(t), -1e-6), 0, height.span);
  return t;
}

/// On level ground. A ball that turns upwards may have grazed it unseen.
inline Touchdowns touchdowns_on_level(const BasicMotion<Pack>& from, const BasicMotion<Pack>& to, const Pack& h,
                                      const Lanes& wanted) {
  Touchdowns found{h, wanted & (to.pos.y < 0), (from.vel.y < 0) & (to.vel.y > 0)};
  if (!any(found.down)) return found;
  const Hermite<Pack, Pack> height(from.pos.y, from.vel.y, to.pos.y, to.vel.y, h);
  found.t = choose(found.down, descent_of(height), h);
  found.unsure = found.unsure | (found.down & !(abs(height.value(found.t)) < 1e-3));
  return found;
}

/// The search of `touchdown_on_curve`, as if no bunker had been dug. The balls start `before` above the ground, which
/// is nowhere steeper than `slope` under their paths.
[[gnu::noinline, gnu::flatten]] inline Touchdowns touchdowns_on_hills(const Paths& path, Clearances before,
                                                                      const Pack& slope, const GroundLanes& ground,
                                                                      const Lanes& wanted) {
  constexpr double longest_piece_m = 50;  // on a plane, which hides no hill
  constexpr int most_pieces = 200;
  const Pack& h = path.span;
  const Pack3 middle = path.c1 + h * path.c2;
  const Pack3 last = path.rate(h);
  const auto most = [&](Pack Pack3::*part) { return max(abs(path.c1.*part), max(abs(middle.*part), abs(last.*part))); };
  const Pack3 fastest{most(&Pack3::x), most(&Pack3::y), most(&Pack3::z)};
  const Pack closing = slope * length(Pack3{fastest.x, 0, fastest.z}) - min(path.c1.y, min(middle.y, last.y));
  const Pack piece_s =
      (ground.terrain().curved() ? 2 * ground.terrain().detail_m() : longest_piece_m) / length(fastest);
  const auto clearances_at = [&](const Pack& t, const Lanes& lanes) {
    return clearances(path.value(t), path.rate(t), ground, lanes);
  };

  Touchdowns found{h, no_lanes(), no_lanes()};
  Pack start = 0;
  Pack end = h;
  Clearances after = before;
  Lanes searching = wanted & (closing > 0);
  for (int piece = 0; piece < most_pieces; ++piece) {
    const Pack clear_s = 0.999 * max(before.height, 0) / closing;
    searching = searching & (start + clear_s < h);
    if (!any(searching)) break;
    end = choose(searching, min(h, start + max(clear_s, piece_s)), end);
    after = choose(searching, clearances_at(end, searching), after);
    const Lanes through = searching & !(after.height > 0);
    const Lanes skims =
        searching & (before.rate < 0) & (after.rate > 0) & (before.height + before.rate * (end - start) < 0);
    found.down = found.down | through;
    found.unsure = found.unsure | skims;
    searching = searching & !through;
    start = choose(searching, end, start);
    before = choose(searching, after, before);
  }
  found.unsure = found.unsure | searching;
  if (!any(found.down)) return found;

  // Newton's method takes a touch on the cubic that stands in for the ground to one on the ground itself.
  const Pack near = start + descent_of({max(before.height, 0), before.rate, after.height, after.rate, end - start});
  const Clearances gap = clearances_at(near, found.down);
  found.t = choose(found.down, clamp(near - choose(gap.rate < -0.01, gap.height / gap.rate, 0), start, end), h);
  found.unsure = found.unsure | (found.down & !(abs(gap.height) < 5e-3));
  return found;
}

}  // namespace loftwire::physics::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
