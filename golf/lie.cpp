#include "golf/lie.hpp"

#include <algorithm>

namespace loftwire::golf {

physics::Launch from_lie(physics::Launch launch, const Lie& lie) {
  launch.speed_mps *= lie.speed_factor;
  launch.spin_rpm *= lie.spin_factor;
  launch.vla_deg =
      std::clamp(launch.vla_deg + lie.tilt_deg, physics::limits::min_vla_deg, physics::limits::max_vla_deg);
  return launch;
}

}  // namespace loftwire::golf
