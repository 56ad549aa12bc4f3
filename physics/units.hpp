#pragma once

#include <numbers>

/// The golfer's units, each as its size in SI: `150 * mph` is in m/s, and `carry_m / yard` is in yards.
namespace loftwire::physics::units {

inline constexpr double foot = 0.3048;
inline constexpr double yard = 0.9144;
inline constexpr double mph = 0.44704;
inline constexpr double kmh = 1 / 3.6;
inline constexpr double degree = std::numbers::pi / 180;
inline constexpr double rpm = std::numbers::pi / 30;
inline constexpr double hectopascal = 100;
inline constexpr double bar = 100'000;
inline constexpr double inch_of_mercury = 3386.389;

}  // namespace loftwire::physics::units
