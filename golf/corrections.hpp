#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tuple>

#include "physics/units.hpp"

namespace loftwire::golf {

enum class SpeedUnit { mph, kmh, mps };
inline constexpr std::array<std::string_view, 3> speed_unit_names{"mph", "kmh", "mps"};

constexpr double size_of(SpeedUnit unit) {
  return std::array{physics::units::mph, physics::units::kmh, 1.0}.at(static_cast<std::size_t>(unit));
}

/// How a device's putts start. As usual, a webcam's roll and all others follow their bay's `putting.launch`.
enum class DevicePuttLaunch { usual, skid, roll };
inline constexpr std::array<std::string_view, 3> device_putt_launch_names{"usual", "skid", "roll"};

/// Many monitors give the same device id, or none, so a device is known by its bay as well.
struct DeviceKey {
  std::string bay;
  std::string device;

  bool operator==(const DeviceKey&) const = default;
  bool operator<(const DeviceKey& other) const { return std::tie(bay, device) < std::tie(other.bay, other.device); }
};

/// What someone has asked to have done to one device's shots.
struct Corrections {
  static constexpr double max_aim_offset_deg = 20;
  static constexpr double max_min_speed_mps = 20;
  static constexpr double min_putt_pace = 0.5;
  static constexpr double max_putt_pace = 2;

  SpeedUnit speed_unit = SpeedUnit::mph;  ///< That its ball speed is really in.
  double aim_offset_deg = 0;              ///< Added to its HLA, after any mirroring.
  bool mirror_hla = false;
  bool mirror_spin = false;
  double min_speed_mps = 0;  ///< A slower ball is ignored, unless the putter is selected.
  bool estimate_zero_spin = false;
  bool mirror_left_handed = false;  ///< Its connector mirrors a left-hander's direction and spin, so that is undone.
  bool trust_speed = false;         ///< Its speeds are right, however unusual they are for their launch and spin.
  DevicePuttLaunch putting_launch = DevicePuttLaunch::usual;
  double putt_pace = 1;  ///< Multiplies its ball speed while the putter is selected.

  bool operator==(const Corrections&) const = default;
};

}  // namespace loftwire::golf
