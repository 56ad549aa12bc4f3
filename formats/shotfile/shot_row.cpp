#include "formats/shotfile/shot_row.hpp"

#include <cmath>

namespace loftwire::formats::shotfile {

physics::Conditions RowWeather::over(physics::Conditions conditions) const {
  physics::Air& air = conditions.air;
  air.temperature_c = temperature_c.value_or(air.temperature_c);
  air.altitude_m = altitude_m.value_or(air.altitude_m);
  air.humidity_pct = humidity_pct.value_or(air.humidity_pct);
  if (pressure_hpa || altitude_m) air.pressure_hpa = pressure_hpa;
  if (tailwind_mps) {
    conditions.wind.speed_mps = std::abs(*tailwind_mps);
    conditions.wind.from_deg = *tailwind_mps > 0 ? 180 : 0;
  }
  return conditions;
}

}  // namespace loftwire::formats::shotfile
