#include "air.hpp"

#include <cmath>

#include "../units.hpp"

namespace loftwire::physics {
namespace {

double kelvin(const Air& air) { return air.temperature_c + 273.15; }

// The barometric formula of the International Standard Atmosphere, in Pa at altitude h:
//   p = p₀·(1 − L·h/T₀)^5.25588      p₀ = 101,325 Pa, L = 0.0065 K/m, T₀ = 288.15 K
double station_pressure(const Air& air) {
  if (air.pressure_hpa) return *air.pressure_hpa * units::hectopascal;
  return 101'325 * std::pow(1 - 0.0065 * air.altitude_m / 288.15, 5.25588);
}

// Tetens' formula for saturation, in Pa at t °C, times the relative humidity:
//   e = RH·610.78·exp(17.27·t / (t + 237.3))
double vapour_pressure(const Air& air) {
  return air.humidity_pct / 100 * 610.78 * std::exp(17.27 * air.temperature_c / (air.temperature_c + 237.3));
}

}  // namespace

// Dry air and water vapour as ideal gases, each at its partial pressure:
//   ρ = (p − e)/(R_dry·T) + e/(R_vapour·T)
double density(const Air& air) {
  constexpr double dry_gas_constant = 287.058;  // J/(kg·K)
  constexpr double vapour_gas_constant = 461.495;
  const double vapour = vapour_pressure(air);
  return ((station_pressure(air) - vapour) / dry_gas_constant + vapour / vapour_gas_constant) / kelvin(air);
}

// Sutherland's law:
//   η = 1.458·10⁻⁶·T^(3/2) / (T + 110.4)
double viscosity(const Air& air) {
  const double temperature = kelvin(air);
  return 1.458e-6 * temperature * std::sqrt(temperature) / (temperature + 110.4);
}

}  // namespace loftwire::physics
