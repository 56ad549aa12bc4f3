#include "analysis/diagnosis/examiner.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "analysis/diagnosis/speed_unit.hpp"
#include "analysis/stats/spread.hpp"
#include "golf/sport.hpp"

namespace loftwire::analysis {
namespace {

using physics::units::mph;

constexpr std::size_t shots_remembered = 20;
constexpr std::size_t shots_lately = 10;
constexpr double most_smash = 1.6;  // The rules' limit gives 1.5, and monitors read club speed a little low.
constexpr double ghost_within_s = 4;

bool is_full_shot(const physics::Launch& launch) { return launch.speed_mps >= 40 * mph && launch.vla_deg >= 4; }
bool is_slow_roll(const physics::Launch& launch) { return launch.speed_mps < 20 * mph && launch.vla_deg < 10; }

std::string unit_words(golf::SpeedUnit unit) {
  return std::array{"mph", "km/h", "m/s"}.at(static_cast<std::size_t>(unit));
}
std::string whole(double number) { return std::to_string(std::lround(number)); }

template <typename Value>
golf::Corrections with(golf::Corrections corrections, Value golf::Corrections::*member, Value value) {
  corrections.*member = value;
  return corrections;
}

}  // namespace

template <typename Holds>
std::size_t Examiner::count(std::size_t span, Holds holds) const {
  const auto end = seen_.begin() + static_cast<std::ptrdiff_t>(std::min(span, seen_.size()));
  return std::count_if(seen_.begin(), end, [&](const Seen& seen) { return std::invoke(holds, seen); });
}

std::vector<Suspect> Examiner::examine(const golf::Shot& shot, const std::string& shot_number, double at_s,
                                       const golf::Corrections& applied) {
  const physics::Launch& launch = shot.strike.launch;
  const double club_mps = shot.strike.club_data.speed_mps.value_or(0);
  Seen now{.id = shot.id,
           .launch = launch,
           .shot_number = shot_number,
           .at_s = at_s,
           .with_putter = shot.club == golf::Club::pt,
           .proven_unit = proven_speed_unit(shot.strike, applied.speed_unit),
           .likely_unit = shot.club ? likely_speed_unit(launch, *shot.club, applied.speed_unit) : std::nullopt,
           .spinless = is_full_shot(launch) && launch.spin_rpm == 0,
           .smashed = is_full_shot(launch) && club_mps > 0 && launch.speed_mps > most_smash * club_mps};
  if (!golf::traits_of(*shot.conditions.ball).is_hit_with_clubs) {
    now.proven_unit = now.likely_unit = std::nullopt;
    now.spinless = false;
  }

  std::vector<Suspect> suspects;
  if (!seen_.empty()) {
    Seen& last = seen_.front();
    // Two putts can well read the same.
    now.repeated = !is_slow_roll(launch) && launch == last.launch && shot_number != last.shot_number;
    last.ghost = last.id != 0 && is_slow_roll(last.launch) && !last.with_putter && is_full_shot(launch) &&
                 at_s - last.at_s < ghost_within_s;
    if (last.ghost) suspects.push_back({last.id, "A slow roll just before a real shot: probably a ghost"});
  }
  if (now.proven_unit && now.proven_unit != applied.speed_unit) {
    now.smashed = false;
    suspects.push_back({shot.id, "Its ball speed seems to be in " + unit_words(*now.proven_unit)});
  } else if (now.repeated) {
    suspects.push_back({shot.id, "The very same numbers as the shot before"});
  } else if (now.smashed) {
    suspects.push_back({shot.id, "No club swung at " + whole(club_mps / mph) + " mph can send a ball this fast"});
  } else if (now.spinless) {
    suspects.push_back({shot.id, "A full shot with no spin: the monitor probably missed it"});
  }
  remember(std::move(now));
  return suspects;
}

void Examiner::note_refusal(double sent_speed, const golf::Corrections& applied) {
  if (sent_speed * golf::size_of(applied.speed_unit) <= physics::limits::max_speed_mps) return;
  // The first unit in which it is the speed of a real drive.
  for (const golf::SpeedUnit unit : {golf::SpeedUnit::mph, golf::SpeedUnit::kmh}) {
    if (unit != applied.speed_unit && sent_speed * golf::size_of(unit) <= 200 * mph)
      return remember({.proven_unit = unit});
  }
}

void Examiner::remember(Seen seen) {
  seen_.push_front(std::move(seen));
  if (seen_.size() > shots_remembered) seen_.pop_back();
}

std::vector<Finding> Examiner::findings(const golf::Corrections& applied) const {
  std::vector<Finding> found;
  for (const std::optional<Finding>& finding :
       {unit_finding(applied), putter_finding(), ghost_finding(applied), aim_finding(applied)}) {
    if (finding) found.push_back(*finding);
  }
  if (count(shots_lately, &Seen::spinless) >= 2) {
    found.push_back(
        {"no_spin", Finding::Level::problem,
         "Full shots arrive with no spin, and so fall short. Use the balls or marks that the monitor needs, "
         "or have the spin estimated.",
         with(applied, &golf::Corrections::estimate_zero_spin, true)});
  }
  if (count(shots_lately, &Seen::smashed) >= 1) {
    found.push_back(
        {"smash_factor", Finding::Level::problem,
         "A ball was faster than its club speed allows, so one of the two was misread. If the connector reads "
         "a screen, check that both figures are in full view."});
  }
  if (count(shots_lately, &Seen::repeated) >= 1) {
    found.push_back(
        {"repeated_shot", Finding::Level::problem,
         "The same numbers came again under a new ShotNumber. A connector that reads a screen does this when "
         "the picture flickers or is covered. Strike the repeat out."});
  }
  return found;
}

std::optional<Finding> Examiner::unit_finding(const golf::Corrections& applied) const {
  const auto proofs_of = [this](golf::SpeedUnit unit) {
    return count(shots_lately, [unit](const Seen& seen) { return seen.proven_unit == unit; });
  };
  const auto signs_of = [this](golf::SpeedUnit unit) {
    return count(shots_remembered, [unit](const Seen& seen) { return seen.likely_unit == unit; });
  };
  for (const golf::SpeedUnit unit : {golf::SpeedUnit::mph, golf::SpeedUnit::kmh, golf::SpeedUnit::mps}) {
    if (unit == applied.speed_unit) continue;
    const bool proven = proofs_of(unit) >= 2 && proofs_of(unit) > 2 * proofs_of(applied.speed_unit);
    const bool likely = signs_of(unit) >= 5 && signs_of(applied.speed_unit) + proofs_of(applied.speed_unit) == 0;
    if (!proven && !likely) continue;
    return Finding{"speed_unit", proven ? Finding::Level::problem : Finding::Level::hint,
                   "Ball speed seems to be sent in " + unit_words(unit) + ", but is read as " +
                       unit_words(applied.speed_unit) +
                       (proven ? ". The monitor's own figures do not agree with it otherwise."
                               : ", to judge by the club that is selected.") +
                       " Set the monitor's app to mph, or correct it here.",
                   with(applied, &golf::Corrections::speed_unit, unit)};
  }
  return std::nullopt;
}

std::optional<Finding> Examiner::ghost_finding(const golf::Corrections& applied) const {
  double fastest_mps = 0;
  for (const Seen& seen : seen_) fastest_mps = std::max(fastest_mps, seen.ghost ? seen.launch.speed_mps : 0);
  if (fastest_mps == 0) return std::nullopt;
  const double limit_mph = std::floor(fastest_mps / mph) + 2;
  return Finding{"ghost_shot", Finding::Level::problem,
                 "A slow roll came just before a real shot, as when the monitor sees the ball being placed. Ignoring "
                 "anything under " +
                     whole(limit_mph) + " mph would stop that, and spare putts.",
                 with(applied, &golf::Corrections::min_speed_mps, limit_mph * mph)};
}

std::optional<Finding> Examiner::aim_finding(const golf::Corrections& applied) const {
  constexpr std::size_t least_shots = 12;
  constexpr double least_bias_deg = 2.5;
  std::vector<double> directions;
  for (const Seen& seen : seen_) {
    if (is_full_shot(seen.launch)) directions.push_back(seen.launch.hla_deg);
  }
  if (directions.size() < least_shots) return std::nullopt;
  const double bias_deg = quantile(directions, 0.5);
  const bool one_sided = quantile(directions, 0.1) * quantile(directions, 0.9) > 0;
  if (std::abs(bias_deg) < least_bias_deg || !one_sided) return std::nullopt;
  const double offset_deg = std::clamp(std::round(2 * (applied.aim_offset_deg - bias_deg)) / 2,
                                       -golf::Corrections::max_aim_offset_deg, golf::Corrections::max_aim_offset_deg);
  return Finding{"aim_bias", Finding::Level::hint,
                 "Nearly every shot starts about " + whole(std::abs(bias_deg)) + "° " +
                     (bias_deg < 0 ? "left" : "right") +
                     ". That may be the swing. If everyone does it, line the monitor up, or correct its aim here.",
                 with(applied, &golf::Corrections::aim_offset_deg, offset_deg)};
}

std::optional<Finding> Examiner::putter_finding() const {
  if (count(1, [](const Seen& seen) { return seen.with_putter && is_full_shot(seen.launch); }) == 1) {
    return Finding{"putter_still_selected", Finding::Level::problem,
                   "A full shot came while the putter was selected, so it was played on a green. Choose another club."};
  }
  if (count(2, [](const Seen& seen) { return seen.id != 0 && !seen.with_putter && is_slow_roll(seen.launch); }) == 2) {
    return Finding{
        "putter_not_selected", Finding::Level::problem,
        "Putts came while another club was selected, so they were not played on a green. Choose the putter."};
  }
  return std::nullopt;
}

}  // namespace loftwire::analysis
