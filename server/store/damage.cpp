#include "server/store/damage.hpp"

#include <fmt/core.h>

#include "physics/conditions.hpp"
#include "physics/launch.hpp"

namespace loftwire::server {

// Whatever can be played must be readable afterwards, so a wider limit on input needs a wider range here.
static_assert(stored_range::speed_mps.holds(physics::limits::max_speed_mps));
static_assert(stored_range::spin_rpm.holds(physics::limits::max_spin_rpm));
static_assert(stored_range::launch_deg.holds(physics::limits::max_hla_deg));
static_assert(stored_range::place_m.holds(physics::limits::max_place_m));
static_assert(stored_range::temperature_c.holds(physics::limits::min_temperature_c));
static_assert(stored_range::temperature_c.holds(physics::limits::max_temperature_c));
static_assert(stored_range::altitude_m.holds(physics::limits::min_altitude_m));
static_assert(stored_range::altitude_m.holds(physics::limits::max_altitude_m));
static_assert(stored_range::pressure_hpa.holds(physics::limits::min_pressure_hpa));
static_assert(stored_range::pressure_hpa.holds(physics::limits::max_pressure_hpa));
static_assert(stored_range::wind_mps.holds(physics::limits::max_wind_mps));
static_assert(stored_range::shear.holds(physics::limits::max_shear));
static_assert(stored_range::gust_pct.holds(physics::limits::max_gust_pct));
static_assert(stored_range::stimp_ft.holds(physics::limits::min_stimp_ft));
static_assert(stored_range::stimp_ft.holds(physics::limits::max_stimp_ft));
static_assert(stored_range::force_scale.holds(physics::limits::max_force_scale));
static_assert(stored_range::pressure_bar.holds(physics::limits::min_pressure_bar));
static_assert(stored_range::pressure_bar.holds(physics::limits::max_pressure_bar));
static_assert(stored_range::net_length_m.holds(physics::limits::max_net_length_m));
static_assert(stored_range::net_side_m.holds(physics::limits::min_net_m));
static_assert(stored_range::net_side_m.holds(physics::limits::max_net_height_m));

void refuse_stored_number(std::string_view name, double value) {
  throw DamagedRow(fmt::format("{} is {:g}", name, value));
}

double StoredRange::checked(std::string_view name, double value) const {
  if (!holds(value)) refuse_stored_number(name, value);
  return value;
}

}  // namespace loftwire::server
