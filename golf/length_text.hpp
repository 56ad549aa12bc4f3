#pragma once

#include <cmath>
#include <string>

#include "physics/units.hpp"

namespace loftwire::golf {

/// "2.4 m (8 ft)" or "231 m (253 yd)". Every display gets the same line, whichever units its owner prefers.
inline std::string length_text(double length_m) {
  const auto whole = [](double number) { return std::to_string(std::lround(number)); };
  if (length_m >= 30) return whole(length_m) + " m (" + whole(length_m / physics::units::yard) + " yd)";
  const double feet = length_m / physics::units::foot;
  if (length_m < 0.6) return whole(length_m * 100) + " cm (" + whole(feet * 12) + " in)";
  const long tenths = std::lround(length_m * 10);
  return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10) + " m (" + whole(feet) + " ft)";
}

}  // namespace loftwire::golf
