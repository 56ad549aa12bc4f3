#include "analysis/diagnosis/speed_unit.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "physics/simulate.hpp"

namespace loftwire::analysis {
namespace {

using golf::SpeedUnit;
using physics::units::mph;
using Basis = UnitEvidence::Basis;

constexpr std::array all_units{SpeedUnit::mph, SpeedUnit::kmh, SpeedUnit::mps};
constexpr double fastest_golfer_mps = 205 * mph;

/// Monitors misread and golfers mishit, so one shot counts for no more than this.
constexpr double most_from_launch = 3;
constexpr double most_from_proof = 7.5;
/// The evidence that makes a finding, for each unit. Slow golfers look a little like m/s, and fast ones hardly like
/// km/h.
constexpr std::array<double, 3> evidence_needed{6, 5, 14};

double normal_density(double deviation, double spread) {
  return std::exp(-deviation * deviation / (2 * spread * spread)) / (spread * std::sqrt(2 * std::numbers::pi));
}

// How usual a launch is, as a density in ln v and ln S. A wrong unit moves both, and leaves the launch angle φ.
//
//   v  ball speed      S = ωR/v  spin ratio      r = ln(v / v₀),  v₀ = 138.6 mph · e^(−0.0234·max(φ − 12°, 0))
//
//   a full swing, 60%:  r is normal about 0,  ln S about ln 0.0438 + 0.0746·min(φ, 30°) − 1.36·r,  by 0.3
//   any other, 40%:     r is even below 0,    ln S about ln 0.05 + 0.0751·min(φ, 30°),  by 0.5
//
// More loft gives more spin for the speed, whatever the speed. The centres are least-squares fits to the 2,002 TrackMan
// shots of docs/accuracy.md. The shares and spreads are widened by hand, to spare golfers unlike those.
double usualness(double speed_mps, double vla_deg, std::optional<double> spin_rpm) {
  const double r = std::log(speed_mps / (138.6 * mph)) + 0.0234 * std::max(vla_deg - 12, 0.0);
  const double spread_above = 0.2 - 0.011 * std::clamp(vla_deg - 12, 0.0, 8.0);  // Drives vary more than irons.
  double full = 0.6 * normal_density(r > 0 ? r * 0.14 / spread_above : r, 0.14);
  double other = 0.4 / 2 * (r < 0 ? 1 : normal_density(r, 0.14) / normal_density(0, 0.14));
  if (spin_rpm) {
    const double log_ratio = std::log(*spin_rpm * physics::units::rpm * physics::default_ball()->radius_m / speed_mps);
    const double loft_deg = std::min(vla_deg, 30.0);
    full *= normal_density(log_ratio - std::log(0.0438) - 0.0746 * loft_deg + 1.36 * r, 0.3);
    other *= normal_density(log_ratio - std::log(0.05) - 0.0751 * loft_deg, 0.5);
  }
  return full + other;
}

/// Against each unit in which the speed does not fit. It says nothing unless some do and some do not.
template <typename Fits>
UnitEvidence proof_by(double sent_speed, Fits fits) {
  UnitEvidence evidence;
  for (const SpeedUnit unit : all_units) {
    const double speed_mps = sent_speed * size_of(unit);
    if (speed_mps > physics::limits::max_speed_mps || !fits(speed_mps))
      evidence.log_odds.at(static_cast<std::size_t>(unit)) = -most_from_proof;
  }
  const auto fitting = std::ranges::count(evidence.log_odds, 0);
  return fitting == 0 || fitting == std::ssize(all_units) ? UnitEvidence{}
                                                          : UnitEvidence{Basis::proof, evidence.log_odds};
}

UnitEvidence evidence_of_own_figures(const golf::Strike& strike, double sent_speed) {
  // A wrong unit changes a carry by 40% or more. Models, altitude, and a carry in metres stay within this.
  constexpr double carry_tolerance = 0.22;
  constexpr double least_carry_m = 25;
  if (strike.monitor_carry_m >= least_carry_m) {
    return proof_by(sent_speed, [&](double speed_mps) {
      physics::Launch launch = strike.launch;
      launch.speed_mps = speed_mps;
      const double carry_m = physics::outcome_of(launch, {.surface = physics::Surface::water}).carry_m;
      return std::abs(carry_m / *strike.monitor_carry_m - 1) < carry_tolerance;
    });
  }
  // A low, full swing gives the ball 1 to 1.6 times the club's speed. A lofted one may give much less.
  if (strike.club_data.speed_mps < 55 * mph || strike.launch.vla_deg > 25) return {};
  const auto suits_club = [&](double speed_mps) {
    const double smash = speed_mps / *strike.club_data.speed_mps;
    return smash > 1 && smash < 1.6;
  };
  // If they agree as they stand, both may be in the same wrong unit.
  return suits_club(strike.launch.speed_mps) ? UnitEvidence{} : proof_by(sent_speed, suits_club);
}

UnitEvidence evidence_of_launch(const golf::Strike& strike, double sent_speed) {
  const physics::Launch& launch = strike.launch;
  UnitEvidence evidence;
  if (launch.vla_deg >= 4 && launch.vla_deg <= 60) {
    const bool has_spin = !strike.spin_estimated && launch.spin_rpm >= 300;
    evidence.basis = has_spin ? Basis::launch_and_spin : Basis::launch;
    std::ranges::transform(all_units, evidence.log_odds.begin(), [&](SpeedUnit unit) {
      return std::log(1e-300 + usualness(sent_speed * size_of(unit), launch.vla_deg,
                                         has_spin ? std::optional(launch.spin_rpm) : std::nullopt));
    });
    const double best = std::ranges::max(evidence.log_odds);
    for (double& odds : evidence.log_odds) odds = std::max(odds - best, -most_from_launch);
  }
  for (const SpeedUnit unit : all_units) {
    if (sent_speed * size_of(unit) > fastest_golfer_mps)
      evidence.log_odds.at(static_cast<std::size_t>(unit)) = -2 * most_from_launch;
  }
  return evidence;
}

double lead_of(SpeedUnit unit, SpeedUnit over, std::span<const UnitEvidence> shots) {
  double lead = 0;
  for (const UnitEvidence& shot : shots) lead += shot.of(unit) - shot.of(over);
  return lead;
}

}  // namespace

std::optional<SpeedUnit> UnitEvidence::proven() const {
  if (basis != Basis::proof || std::ranges::count(log_odds, 0) != 1) return std::nullopt;
  return all_units.at(std::ranges::find(log_odds, 0) - log_odds.begin());
}

UnitEvidence unit_evidence(const golf::Strike& strike, SpeedUnit read_as) {
  const double sent_speed = strike.launch.speed_mps / size_of(read_as);
  const UnitEvidence proof = evidence_of_own_figures(strike, sent_speed);
  return proof.basis == Basis::proof ? proof : evidence_of_launch(strike, sent_speed);
}

// Of two units in which it is a possible speed, a monitor is far likelier to have gone back to mph.
UnitEvidence unit_evidence(double sent_speed) {
  UnitEvidence evidence =
      proof_by(sent_speed, [](double speed_mps) { return speed_mps > 0 && speed_mps <= fastest_golfer_mps; });
  if (evidence.basis == Basis::proof && evidence.of(SpeedUnit::mph) == 0) evidence.log_odds[1] = -1;
  return evidence;
}

// The latest run of shots that says most against the present unit decides, so a monitor whose unit has just been
// changed is noticed without waiting for its older shots to be forgotten.
std::optional<WrongUnit> wrong_unit(std::span<const UnitEvidence> shots, SpeedUnit read_as) {
  std::optional<WrongUnit> found;
  double best_excess = 0;
  for (const SpeedUnit unit : all_units) {
    const bool mended =
        lead_of(read_as, unit, shots.first(std::min<std::size_t>(3, shots.size()))) >= 2 * most_from_launch;
    if (unit == read_as || mended) continue;
    Basis basis = Basis::none;
    int in_favour = 0;
    for (std::size_t count = 1; count <= shots.size(); ++count) {
      const UnitEvidence& shot = shots[count - 1];
      if (shot.of(unit) <= shot.of(read_as)) continue;
      basis = std::max(basis, shot.basis);
      const double excess =
          lead_of(unit, read_as, shots.first(count)) - evidence_needed.at(static_cast<std::size_t>(unit));
      if (++in_favour < 2 || excess < best_excess) continue;
      best_excess = excess;
      found = {unit, basis};
    }
  }
  return found;
}

bool confirms_unit(std::span<const UnitEvidence> shots, SpeedUnit read_as) {
  return std::ranges::all_of(all_units, [&](SpeedUnit other) {
    return other == read_as || lead_of(read_as, other, shots) >= most_from_launch;
  });
}

}  // namespace loftwire::analysis
