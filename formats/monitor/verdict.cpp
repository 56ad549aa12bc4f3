#include "formats/monitor/verdict.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "base/error.hpp"
#include "physics/units.hpp"

namespace loftwire::formats {
namespace {

using physics::units::mph;

/// Applies the corrections of pace, direction and spin, which come after the check of ranges.
void correct_launch(golf::Strike& strike, const golf::Corrections& corrections) {
  constexpr double max_hla_deg = physics::limits::max_hla_deg;
  physics::Launch& launch = strike.launch;
  launch.speed_mps = std::min(launch.speed_mps * corrections.putt_pace, physics::limits::max_speed_mps);
  if (corrections.mirror_hla) launch.hla_deg = 0 - launch.hla_deg;
  if (corrections.mirror_spin) launch.axis_deg = 0 - launch.axis_deg;
  if (corrections.aim_offset_deg != 0)
    launch.hla_deg = std::clamp(launch.hla_deg + corrections.aim_offset_deg, -max_hla_deg, max_hla_deg);
  if (corrections.estimate_zero_spin && launch.spin_rpm == 0) {
    launch.spin_rpm = golf::estimate_spin_rpm(launch.speed_mps, launch.vla_deg);
    strike.spin_estimated = true;
  }
}

/// Club speed is taken to be in the ball speed's unit, unless it is far more believable as it stands.
golf::ClubData corrected_club_data(golf::ClubData club, golf::SpeedUnit unit, std::optional<double> ball_speed_mps) {
  constexpr double usual_smash_factor = 1.3;
  if (unit == golf::SpeedUnit::mph || club.speed_mps <= 0) return club;
  const double factor = size_of(unit) / mph;
  const auto oddness = [&](double by) {
    return std::abs(std::log(*ball_speed_mps / (by * *club.speed_mps) / usual_smash_factor));
  };
  if (ball_speed_mps && oddness(1) < oddness(factor)) return club;
  for (std::optional<double>* speed : {&club.speed_mps, &club.speed_at_impact_mps}) {
    if (*speed) **speed *= factor;
  }
  return club;
}

/// Throws InputError if the launch is out of range.
golf::Strike corrected_strike(const MonitorEvent& event, const golf::Corrections& corrections) {
  MeasuredLaunch measured = event.launch;
  if (corrections.speed_unit != golf::SpeedUnit::mph) {
    measured.speed_mps = event.sent_speed * size_of(corrections.speed_unit);
  }
  golf::Strike strike = make_strike(measured, event.names);
  correct_launch(strike, corrections);
  strike.club_data = corrected_club_data(event.club_data, corrections.speed_unit, strike.launch.speed_mps);
  strike.monitor_carry_m = event.carry_m;
  return strike;
}

Verdict verdict_on_shot(const MonitorEvent& event, const golf::Corrections& corrections) {
  Verdict verdict{.kind = Verdict::Kind::shot};
  try {
    verdict.strike = corrected_strike(event, corrections);
  } catch (const InputError& error) {
    return {.kind = Verdict::Kind::refused, .reason = error.what()};
  }
  if (verdict.strike.launch.speed_mps < corrections.min_speed_mps) {
    verdict.kind = Verdict::Kind::ignored;
    verdict.reason = fmt::format("at {:.1f} mph the ball was slower than this device's minimum of {:.1f} mph",
                                 verdict.strike.launch.speed_mps / mph, corrections.min_speed_mps / mph);
  }
  return verdict;
}

}  // namespace

Verdict correct_and_check(const MonitorEvent& event, const golf::Corrections& corrections) {
  switch (event.kind) {
    case MonitorEvent::Kind::shot: return verdict_on_shot(event, corrections);
    case MonitorEvent::Kind::club_data:
      return {.kind = Verdict::Kind::club_data,
              .strike = {.club_data = corrected_club_data(event.club_data, corrections.speed_unit, std::nullopt)}};
    case MonitorEvent::Kind::unreadable_shot: return {.kind = Verdict::Kind::refused, .reason = event.problem};
    case MonitorEvent::Kind::malformed: return {.kind = Verdict::Kind::malformed, .reason = event.problem};
    case MonitorEvent::Kind::status: break;
  }
  return {.reason = event.note};
}

}  // namespace loftwire::formats
