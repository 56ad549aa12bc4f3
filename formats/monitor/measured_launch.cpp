#include "formats/monitor/measured_launch.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/error.hpp"
#include "physics/units.hpp"

namespace loftwire::formats {
namespace {

using physics::units::degree;
using physics::units::mph;

double within_half_turn(double angle_deg) { return std::remainder(angle_deg, 360); }

Spin spin_from_components(double back_rpm, double side_rpm) {
  return {std::hypot(back_rpm, side_rpm), std::atan2(side_rpm, back_rpm) / degree};
}

void check_range(std::string_view what, std::string_view name, double value, std::string_view unit, double low,
                 double high) {
  if (value >= low && value <= high) return;
  throw InputError(
      fmt::format("{} ({}) is {:g} {}, but must be from {:g} to {:g}", what, name, value, unit, low, high));
}

}  // namespace

std::optional<Spin> resolve_spin(const MeasuredSpin& measured) {
  if (!measured.total_rpm && !measured.back_rpm && !measured.side_rpm) return std::nullopt;
  const double total = measured.total_rpm.value_or(0);
  const double axis = within_half_turn(measured.axis_deg.value_or(0));
  const double back = measured.back_rpm.value_or(0);
  const double side = measured.side_rpm.value_or(0);

  if (back != 0 && (side != 0 || axis == 0)) return spin_from_components(back, side);
  if (total > 0) return Spin{total, axis};
  if (back != 0) {
    const double signed_total = back / std::cos(axis * degree);
    return signed_total > 0 ? Spin{signed_total, axis} : Spin{-signed_total, within_half_turn(axis + 180)};
  }
  if (side != 0) return spin_from_components(0, side);
  return Spin{total, 0};
}

golf::Strike make_strike(const MeasuredLaunch& measured, const LaunchNames& names) {
  namespace limits = physics::limits;
  if (measured.speed_mps == 0) throw InputError(fmt::format("ball speed ({}) is 0: nothing was hit", names.speed));
  check_range("ball speed", names.speed, measured.speed_mps / mph, "mph", 0, limits::max_speed_mps / mph);
  if (!measured.vla_deg) throw InputError(fmt::format("launch angle ({}) is missing", names.vla));

  golf::Strike strike;
  physics::Launch& launch = strike.launch;
  launch.speed_mps = measured.speed_mps;
  launch.vla_deg = *measured.vla_deg;
  launch.hla_deg = measured.hla_deg.value_or(0);
  check_range("launch angle", names.vla, launch.vla_deg, "degrees", limits::min_vla_deg, limits::max_vla_deg);
  check_range("launch direction", names.hla, launch.hla_deg, "degrees", -limits::max_hla_deg, limits::max_hla_deg);

  const std::optional<Spin> spin = resolve_spin(measured.spin);
  strike.spin_estimated = !spin;
  launch.spin_rpm = spin ? spin->rpm : golf::estimate_spin_rpm(launch.speed_mps, launch.vla_deg);
  launch.axis_deg = spin ? spin->axis_deg : within_half_turn(measured.spin.axis_deg.value_or(0));
  check_range("spin", names.spin, launch.spin_rpm, "rpm", 0, limits::max_spin_rpm);
  return strike;
}

}  // namespace loftwire::formats
