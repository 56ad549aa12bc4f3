#pragma once

#include "../maths/motion.hpp"
#include "../recorder.hpp"
#include "ground.hpp"

namespace loftwire::physics {

class SolidsInPlay;

/// Up to this slip, skid and roll do not affect each other.
inline constexpr double fast_slip_mps = 10.5;

/// The limits of a roll's steps, which the single path and the batch path share.
namespace rolling {
/// A tilted plane never levels out, so a ball that it cannot hold would run for ever. After this long it is taken to
/// reach long grass, which brakes it whatever the slope.
inline constexpr double max_roll_on_plane_s = 15;
/// Over a crest the air can press down a ball that the ground lets go. It must get on before it is thrown again.
inline constexpr double min_roll_s = 1e-3;
/// A ball that slips faster than `fast_slip_mps` spins almost in place. The turf drags on it as if it moved this much
/// faster than it does, and it takes short steps.
inline constexpr double spinning_mps = 2.0 / 7 * fast_slip_mps;
inline constexpr double spinning_step_s = 0.05;
/// The bend of the ground cannot be read from two places that are closer than this.
inline constexpr double least_way_m = 1e-3;
/// Steps are twice as long where the ground just passed has turned only slightly, and all around is gentle.
inline constexpr double slight_turn_rad = 0.01;
inline constexpr double gentle_slope = 0.3;
}  // namespace rolling

/// The time that takes a rolling ball just past a share of the way that it went in a step of length `h`.
double time_past(double share, const Motion& from, const Motion& to, double h);

/// Skids and rolls a ball that is on the ground, in steps of at most `step_s`, and returns it as it stops, sinks,
/// passes the rim of a cup or is thrown off a crest or a ledge. Both ends are recorded as knots. It rebounds from any
/// `solids`.
BallState roll(const BallState& ball, const Ground& ground, double radius_m, double step_s, Recorder& recorder,
               SolidsInPlay* solids = nullptr);

}  // namespace loftwire::physics
