#include "golf/strike.hpp"

#include <algorithm>
#include <cmath>

#include "golf/sport.hpp"

namespace loftwire::golf {

//   spin = 4500 rpm · (φ / 20°)^0.8 · v² / (v² + (13 m/s)²),   φ launch angle, v ball speed
//
// More loft launches higher and spins more; a slow ball has too little grip on the face to spin. The constants follow
// the shots that the default ball is fitted to.
double estimate_spin_rpm(double speed_mps, double vla_deg) {
  const double loft = std::pow(std::clamp(vla_deg, 0.0, 40.0) / 20, 0.8);
  const double grip = speed_mps * speed_mps / (speed_mps * speed_mps + 13 * 13);
  return std::round(4500 * loft * grip);
}

Strike struck_with(const physics::BallProfile& ball, Strike strike) {
  const double share = traits_of(ball).spin_share;
  if (share != 1 && strike.spin_estimated) {
    strike.launch.spin_rpm = std::round(share * estimate_spin_rpm(strike.launch.speed_mps, strike.launch.vla_deg));
  }
  return strike;
}

}  // namespace loftwire::golf
