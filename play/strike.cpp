#include "play/strike.hpp"

#include <algorithm>
#include <cmath>

namespace loftwire::play {

//   spin = 4500 rpm · (φ / 20°)^0.8 · v² / (v² + (13 m/s)²),   φ launch angle, v ball speed
//
// More loft launches higher and spins more; a slow ball has too little grip on the face to spin. The constants follow
// the shots that the default ball is fitted to.
double estimate_spin_rpm(double speed_mps, double vla_deg) {
  const double loft = std::pow(std::clamp(vla_deg, 0.0, 40.0) / 20, 0.8);
  const double grip = speed_mps * speed_mps / (speed_mps * speed_mps + 13 * 13);
  return std::round(4500 * loft * grip);
}

}  // namespace loftwire::play
