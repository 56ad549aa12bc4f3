#pragma once

namespace loftwire::physics {

/// How the ball leaves the club, as a launch monitor reports it. Positive HLA and axis mean right.
struct Launch {
  double speed_mps = 0;
  double vla_deg = 0;  ///< Vertical launch angle.
  double hla_deg = 0;  ///< Horizontal launch angle, from the aim line.
  double spin_rpm = 0;
  double axis_deg = 0;  ///< Tilt of the backspin axis about the launch direction. 180 is pure topspin.

  bool operator==(const Launch&) const = default;
};

/// The accepted range. Every launch inside it ends, with finite numbers.
namespace limits {
inline constexpr double max_speed_mps = 111.76;  // 250 mph
inline constexpr double min_vla_deg = -30;
inline constexpr double max_vla_deg = 90;
inline constexpr double max_hla_deg = 90;
inline constexpr double max_spin_rpm = 20'000;
inline constexpr double max_axis_deg = 180;
}  // namespace limits

}  // namespace loftwire::physics
