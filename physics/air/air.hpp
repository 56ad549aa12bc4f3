#pragma once

#include <optional>

namespace loftwire::physics {

/// The weather at the tee, wind apart.
struct Air {
  double temperature_c = 25;
  double altitude_m = 0;
  double humidity_pct = 50;
  std::optional<double> pressure_hpa;  ///< Station pressure, not reduced to sea level. It overrides the altitude.

  bool operator==(const Air&) const = default;
};

/// The density of moist air, in kg/m³.
double density(const Air& air);

/// The dynamic viscosity, in Pa·s.
double viscosity(const Air& air);

}  // namespace loftwire::physics
