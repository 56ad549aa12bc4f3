#include "analysis/diagnosis/speed_unit.hpp"

#include <cmath>
#include <utility>

#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

using physics::units::mph;

/// The unit that the strike was read in comes first, and is kept if it fits at all.
template <typename Fits>
std::optional<golf::SpeedUnit> first_unit_that(double speed_mps, golf::SpeedUnit read_as, Fits fits) {
  for (const golf::SpeedUnit unit : {read_as, golf::SpeedUnit::mph, golf::SpeedUnit::kmh, golf::SpeedUnit::mps}) {
    const double meant_mps = speed_mps / golf::size_of(read_as) * golf::size_of(unit);
    if (meant_mps <= physics::limits::max_speed_mps && fits(meant_mps)) return unit;
  }
  return std::nullopt;
}

}  // namespace

std::optional<golf::SpeedUnit> proven_speed_unit(const golf::Strike& strike, golf::SpeedUnit read_as) {
  // A wrong unit changes a carry by 40% or more. Models, altitude, and a carry in metres stay within this.
  constexpr double carry_tolerance = 0.22;
  constexpr double least_carry_m = 25;
  if (strike.monitor_carry_m >= least_carry_m) {
    return first_unit_that(strike.launch.speed_mps, read_as, [&](double speed_mps) {
      physics::Launch launch = strike.launch;
      launch.speed_mps = speed_mps;
      const double carry_m = physics::outcome_of(launch, {.surface = physics::Surface::water}).carry_m;
      return std::abs(carry_m / *strike.monitor_carry_m - 1) < carry_tolerance;
    });
  }
  // A low, full swing gives the ball 1 to 1.6 times the club's speed. A lofted one may give much less.
  if (strike.club_data.speed_mps < 55 * mph || strike.launch.vla_deg > 25) return std::nullopt;
  return first_unit_that(strike.launch.speed_mps, read_as, [&](double speed_mps) {
    const double smash = speed_mps / *strike.club_data.speed_mps;
    return smash > 1 && smash < 1.6;
  });
}

std::optional<golf::SpeedUnit> likely_speed_unit(const physics::Launch& launch, golf::Club club,
                                                 golf::SpeedUnit read_as) {
  // For a ball that left as that kind of club sends it. A speed may stand as it is read if anyone could hit it, but
  // another unit must make it ordinary: a firm chip in mph looks just like a feeble drive in m/s.
  struct Kind {
    golf::Club shortest;
    double most_vla_deg;
    double least_rpm;
    std::pair<double, double> possible_mph;
    std::pair<double, double> ordinary_mph;
  };
  constexpr std::array<Kind, 3> kinds{{{golf::Club::h7, 18, 1500, {85, 200}, {105, 185}},
                                       {golf::Club::i9, 23, 3500, {65, 155}, {85, 140}},
                                       {golf::Club::lw, 50, 5500, {0, 125}, {70, 110}}}};
  for (const Kind& kind : kinds) {
    if (club > kind.shortest) continue;
    if (launch.vla_deg < 6 || launch.vla_deg > kind.most_vla_deg || launch.spin_rpm < kind.least_rpm) break;
    const auto among = [](double speed_mps, std::pair<double, double> range_mph) {
      return speed_mps >= range_mph.first * mph && speed_mps <= range_mph.second * mph;
    };
    if (among(launch.speed_mps, kind.possible_mph)) return read_as;
    return first_unit_that(launch.speed_mps, read_as,
                           [&](double speed_mps) { return among(speed_mps, kind.ordinary_mph); });
  }
  return std::nullopt;
}

}  // namespace loftwire::analysis
