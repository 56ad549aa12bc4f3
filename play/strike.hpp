#pragma once

#include <optional>

#include "physics/launch.hpp"

namespace loftwire::play {

/// What a monitor measured of the club. The flight needs none of it.
struct ClubData {
  std::optional<double> speed_mps;
  std::optional<double> attack_deg;
  std::optional<double> face_to_target_deg;
  std::optional<double> lie_deg;
  std::optional<double> loft_deg;
  std::optional<double> path_deg;
  std::optional<double> speed_at_impact_mps;
  /// Where the ball met the face. Open Connect states no unit, so these two are as the monitor sent them.
  std::optional<double> vertical_impact;
  std::optional<double> horizontal_impact;
  std::optional<double> closure_rate_dps;

  bool empty() const { return *this == ClubData{}; }
  bool operator==(const ClubData&) const = default;
};

/// A struck ball as its source reported it: a monitor, a file or the API.
struct Strike {
  physics::Launch launch;
  bool spin_estimated = false;
  ClubData club_data;
  std::optional<double> monitor_carry_m;  ///< The source's own carry, kept for comparison only.
};

/// A typical backspin for a ball speed and launch angle, for sources that measure none. Putts get 0.
double estimate_spin_rpm(double speed_mps, double vla_deg);

}  // namespace loftwire::play
