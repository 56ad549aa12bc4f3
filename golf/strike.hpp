#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <utility>

#include "physics/ball.hpp"
#include "physics/launch.hpp"

namespace loftwire::golf {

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

/// Each member with its public name.
inline constexpr std::array<std::pair<std::string_view, std::optional<double> ClubData::*>, 10> club_data_fields{{
    {"speed_mps", &ClubData::speed_mps},
    {"attack_deg", &ClubData::attack_deg},
    {"face_to_target_deg", &ClubData::face_to_target_deg},
    {"lie_deg", &ClubData::lie_deg},
    {"loft_deg", &ClubData::loft_deg},
    {"path_deg", &ClubData::path_deg},
    {"speed_at_impact_mps", &ClubData::speed_at_impact_mps},
    {"vertical_impact", &ClubData::vertical_impact},
    {"horizontal_impact", &ClubData::horizontal_impact},
    {"closure_rate_dps", &ClubData::closure_rate_dps},
}};

/// A struck ball as its source reported it: a monitor, a file or the API.
struct Strike {
  physics::Launch launch;
  bool spin_estimated = false;
  ClubData club_data;
  std::optional<double> monitor_carry_m;  ///< The source's own carry, kept for comparison only.
};

/// A typical backspin for a ball speed and launch angle, for sources that measure none. Putts get next to none.
double estimate_spin_rpm(double speed_mps, double vla_deg);

/// The same strike of this ball. Spin that was estimated for a golf club is made that of a kick, if the ball is kicked.
Strike struck_with(const physics::BallProfile& ball, Strike strike);

}  // namespace loftwire::golf
