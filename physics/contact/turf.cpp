#include "turf.hpp"

#include <algorithm>
#include <cmath>

#include "../maths/motion.hpp"
#include "../units.hpp"

namespace loftwire::physics {
namespace {

// A Stimpmeter reads the distance L that a ball rolls on a level green from v₀ = 1.83 m/s (Holmes, 1991).
// Under dv/dt = −(r·g + c·v²) that is L = ln(1 + c·v₀²/(r·g)) / 2c, so the rolling resistance is
//   r = c·v₀² / (g·(exp(2·c·L) − 1))      or v₀² / (2·g·L) where there is no drag c
double stimp_resistance(double stimp_ft, double drag_per_m) {
  constexpr double release_mps = 1.83;
  const double run_m = stimp_ft * units::foot;
  const double run_without_drag_m = drag_per_m > 0 ? std::expm1(2 * drag_per_m * run_m) / (2 * drag_per_m) : run_m;
  return release_mps * release_mps / (2 * length(gravity) * run_without_drag_m);
}

const Turf& listed_turf(Surface surface, Firmness firmness, const SurfaceCatalogue& catalogue) {
  const bool firm = firmness == Firmness::firm;
  if (firmness == Firmness::normal) return catalogue[surface];
  if (surface == Surface::fairway) return catalogue[firm ? Surface::firm : Surface::fairway_soft];
  if (surface == Surface::green) return firm ? catalogue.firm_green : catalogue.soft_green;
  return catalogue[surface];
}

}  // namespace

Turf turf_for(Surface surface, const Conditions& conditions) {
  const TurfFactors& ball = conditions.ball->turf;
  Turf turf = listed_turf(surface, conditions.firmness, *conditions.ball->surfaces);
  turf.slow_restitution = std::min(ball.max_restitution, turf.slow_restitution * ball.restitution);
  turf.fast_restitution = std::min(ball.max_restitution, turf.fast_restitution * ball.restitution);
  turf.crushing_mps *= ball.crushing_speed;
  turf.crater_s_per_m *= ball.crater;
  turf.plough_s_per_m *= ball.crater;
  turf.friction *= ball.friction;
  turf.rolling_resistance *= ball.rolling_resistance;
  turf.drag_per_m *= ball.drag;
  turf.grass_depth_m *= ball.grass_depth;
  if (turf.follows_stimp) turf.rolling_resistance = stimp_resistance(conditions.stimp_ft, turf.drag_per_m);
  return turf;
}

}  // namespace loftwire::physics
