#pragma once

#include <array>
#include <string_view>

#include "physics/units.hpp"

namespace loftwire::golf {

enum class SpeedUnit { mph, kmh, mps };
inline constexpr std::array<std::string_view, 3> speed_unit_names{"mph", "kmh", "mps"};

constexpr double size_of(SpeedUnit unit) {
  return std::array{physics::units::mph, physics::units::kmh, 1.0}.at(static_cast<std::size_t>(unit));
}

/// What someone has asked to have done to one device's shots.
struct Corrections {
  static constexpr double max_aim_offset_deg = 20;
  static constexpr double max_min_speed_mps = 20;

  SpeedUnit speed_unit = SpeedUnit::mph;  ///< That its ball speed is really in.
  double aim_offset_deg = 0;              ///< Added to its HLA, after any mirroring.
  bool mirror_hla = false;
  bool mirror_spin = false;
  double min_speed_mps = 0;  ///< A slower ball is ignored, unless the putter is selected.
  bool estimate_zero_spin = false;

  bool operator==(const Corrections&) const = default;
};

}  // namespace loftwire::golf
