#pragma once

#include <span>

#include "golf/shot.hpp"

namespace loftwire::analysis {

/// How far a putt runs on a level green at the speed of these conditions' greens.
double level_putt_m(double speed_mps, const physics::Conditions& conditions);
/// The speed that runs a distance there.
double putt_speed_for(double distance_m, const physics::Conditions& conditions);

struct PaceMatch {
  double ran_m = 0;   ///< What the middle one of the speeds runs on a level green.
  double factor = 1;  ///< That speed times this runs the distance that was meant.
};

/// `putts` is not empty, and each was meant to run `distance_m`. The green is that of the first.
PaceMatch match_pace(std::span<const golf::Shot> putts, double distance_m);

}  // namespace loftwire::analysis
