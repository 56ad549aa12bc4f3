#include "analysis/diagnosis/examiner.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/core.h>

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

template <typename Holds>
const Examiner::Seen* Examiner::latest(Holds holds) const {
  const auto end = seen_.begin() + static_cast<std::ptrdiff_t>(std::min(shots_lately, seen_.size()));
  const auto found =
      std::find_if(seen_.begin(), end, [&](const Seen& seen) { return static_cast<bool>(std::invoke(holds, seen)); });
  return found == end ? nullptr : &*found;
}

std::vector<Suspect> Examiner::examine(const golf::Shot& shot, const std::string& shot_number, double at_s,
                                       const golf::Corrections& applied) {
  const physics::Launch& launch = shot.strike.launch;
  Seen now{.id = shot.id,
           .launch = launch,
           .shot_number = shot_number,
           .at_s = at_s,
           .hand = shot.hand,
           .with_putter = shot.club == golf::Club::pt,
           .spin_measured = !shot.strike.spin_estimated && launch.spin_rpm > 0,
           .kicked = !golf::traits_of(*shot.conditions.ball).is_hit_with_clubs};
  if (!now.kicked) {
    now.unit = unit_evidence(shot.strike, applied.speed_unit);
    now.wrong_unit = now.unit.proven().value_or(applied.speed_unit) != applied.speed_unit;
    now.spinless = is_full_shot(launch) && launch.spin_rpm == 0;
    if (now.spin_measured) now.meant_vla_deg = meant_launch_angle(launch);
  }
  const double club_mps = shot.strike.club_data.speed_mps.value_or(0);
  if (is_full_shot(launch) && club_mps > 0 && launch.speed_mps > most_smash * club_mps && !now.wrong_unit)
    now.smashing_club_mps = club_mps;

  std::vector<Suspect> suspects;
  if (!seen_.empty()) {
    Seen& last = seen_.front();
    // Two putts can well read the same.
    now.repeated = !is_slow_roll(launch) && launch == last.launch && shot_number != last.shot_number;
    last.ghost = last.id != 0 && is_slow_roll(last.launch) && !last.with_putter && is_full_shot(launch) &&
                 at_s - last.at_s < ghost_within_s;
    if (last.ghost) suspects.push_back({last.id, "A slow roll just before a real shot: probably a ghost"});
  }
  if (now.is_suspect()) suspects.push_back({shot.id, suspicion_of(now)});
  remember(std::move(now));
  return suspects;
}

/// These are stored and shown on every screen, so they hold no figure that has a unit.
std::string Examiner::suspicion_of(const Seen& seen) {
  if (seen.wrong_unit) return "Its ball speed seems to be in " + unit_words(*seen.unit.proven());
  if (seen.repeated) return "The very same numbers as the shot before";
  if (seen.smashing_club_mps) return "No club swung at that speed can send a ball this fast";
  if (seen.meant_vla_deg)
    return fmt::format("Its launch angle seems to have lost its decimal place: probably about {:.0f}°",
                       *seen.meant_vla_deg);
  return "A full shot with no spin: the monitor probably missed it";
}

/// A thin shot also flies low, but it does not keep the speed and the spin of the good ones while launching at just a
/// tenth of their angle.
std::optional<double> Examiner::meant_launch_angle(const physics::Launch& launch) const {
  const auto near_to = [](double value, double other, double share) {
    return std::abs(value - other) <= share * other;
  };
  std::vector<double> angles_deg;
  for (const Seen& seen : seen_) {
    const bool alike =
        near_to(launch.speed_mps, seen.launch.speed_mps, 0.08) && near_to(launch.spin_rpm, seen.launch.spin_rpm, 0.2);
    if (alike && is_full_shot(seen.launch) && !seen.is_suspect()) angles_deg.push_back(seen.launch.vla_deg);
  }
  if (angles_deg.size() < 3) return std::nullopt;
  for (const double meant_deg : {launch.vla_deg * 10, launch.vla_deg / 10}) {
    if (near_to(meant_deg, quantile(angles_deg, 0.5), 0.2)) return meant_deg;
  }
  return std::nullopt;
}

void Examiner::note_refusal(double sent_speed, const golf::Corrections& applied) {
  if (sent_speed * golf::size_of(applied.speed_unit) <= physics::limits::max_speed_mps) return;
  const UnitEvidence unit = unit_evidence(sent_speed);
  if (unit.basis == UnitEvidence::Basis::proof) remember({.unit = unit});
}

void Examiner::follow_corrections(const golf::Corrections& before, const golf::Corrections& after) {
  const auto side = [](const golf::Corrections& corrections, golf::Hand hand) {
    return corrections.mirror_hla != (corrections.mirror_left_handed && hand == golf::Hand::left) ? -1 : 1;
  };
  for (Seen& seen : seen_) {
    physics::Launch& launch = seen.launch;
    launch.hla_deg = (launch.hla_deg - before.aim_offset_deg) * side(before, seen.hand) * side(after, seen.hand) +
                     after.aim_offset_deg;
    seen.spinless = seen.spinless && !after.estimate_zero_spin;
    if (before.speed_unit == after.speed_unit) continue;
    // The monitor may have been changed as well, so only the shots from now on can say whether the new unit is right.
    launch.speed_mps *= golf::size_of(after.speed_unit) / golf::size_of(before.speed_unit);
    seen.unit = {};
    seen.wrong_unit = false;
    seen.smashing_club_mps.reset();
  }
  std::erase_if(seen_, [&](const Seen& seen) {
    return !seen.with_putter && seen.id != 0 && seen.launch.speed_mps < after.min_speed_mps;
  });
}

void Examiner::remember(Seen seen) {
  seen_.push_front(std::move(seen));
  if (seen_.size() > shots_remembered) seen_.pop_back();
}

std::vector<Finding> Examiner::findings(const golf::Corrections& applied, bool states_metric) const {
  std::vector<Finding> found;
  for (const std::optional<Finding>& finding :
       {unit_finding(applied, states_metric), putter_finding(), ghost_finding(applied), aim_finding(applied)}) {
    if (finding) found.push_back(*finding);
  }
  add_misreadings(applied, found);
  const Seen* suspect = latest(&Seen::is_suspect);
  if (suspect != nullptr && std::ranges::count(found, Finding::Level::problem, &Finding::level) == 0) {
    found.push_back(
        {.code = "suspect_shot",
         .text = fmt::format("A recent shot was probably misread. {}. Hit a few more, to see whether it happens again.",
                             suspicion_of(*suspect)),
         .values = {{"shot_id", static_cast<double>(suspect->id)}}});
  }
  return found;
}

void Examiner::add_misreadings(const golf::Corrections& applied, std::vector<Finding>& found) const {
  if (count(shots_lately, &Seen::spinless) >= 2) {
    found.push_back({.code = "no_spin",
                     .text = "Full shots arrive with no spin, and so fall short. Use the balls or marks that the "
                             "monitor needs, or have the spin estimated.",
                     .suggestion = with(applied, &golf::Corrections::estimate_zero_spin, true)});
  }
  if (const Seen* seen = latest(&Seen::smashing_club_mps)) {
    found.push_back(
        {.code = "smash_factor",
         .text = fmt::format("A ball at {:.0f} mph is too fast for a club at {:.0f} mph, so one of the two was "
                             "misread. If the connector reads a screen, check that both figures are in full view.",
                             seen->launch.speed_mps / mph, *seen->smashing_club_mps / mph),
         .values = {{"ball_speed_mps", seen->launch.speed_mps}, {"club_speed_mps", *seen->smashing_club_mps}}});
  }
  if (const Seen* seen = latest(&Seen::meant_vla_deg)) {
    found.push_back({.code = "lost_decimal",
                     .text = fmt::format(
                         "A launch angle came as {:g}°, where the shots like it have about {:.0f}°. A connector that "
                         "reads a screen can misplace the decimal point. Check that the figure is in full view.",
                         seen->launch.vla_deg, *seen->meant_vla_deg),
                     .values = {{"vla_deg", seen->launch.vla_deg}, {"meant_vla_deg", *seen->meant_vla_deg}}});
  }
  if (latest(&Seen::repeated) != nullptr) {
    found.push_back({.code = "repeated_shot",
                     .text = "The same numbers came again under a new ShotNumber. A connector that reads a screen does "
                             "this when the picture flickers or is covered. Strike the repeat out."});
  }
}

std::vector<Finding> Examiner::unseen(const golf::Corrections& applied, bool sends_only_putts) const {
  constexpr std::size_t least_full_shots = 3;
  const auto lacking = [](const char* code, const char* text) { return Finding{code, Finding::Level::hint, text}; };
  if (count(shots_remembered, [](const Seen& seen) { return seen.id != 0; }) == 0)
    return {lacking("no_shot_yet", "No shot has been played from the monitor yet.")};
  if (sends_only_putts || seen_.front().kicked) return {};
  if (count(shots_remembered, [](const Seen& seen) { return is_full_shot(seen.launch); }) < least_full_shots) {
    return {lacking("few_full_shots", "The monitor has sent fewer than three full shots, too few to judge by.")};
  }
  std::vector<Finding> found;
  if (!applied.trust_speed && !confirms_unit(evidence_of_unit(applied), applied.speed_unit)) {
    found.push_back(lacking("speed_unit_unconfirmed",
                            "The monitor's shots do not yet show that its ball speed is in the right unit. A few full "
                            "swings with a long club would."));
  }
  if (count(shots_remembered, &Seen::spin_measured) == 0) {
    found.push_back(
        lacking("spin_not_measured", "The monitor has sent no spin, so its shots' spin is only an estimate."));
  }
  return found;
}

/// Putts say nothing of the unit, and must not push out the shots that do.
std::vector<UnitEvidence> Examiner::evidence_of_unit(const golf::Corrections& applied) const {
  std::vector<UnitEvidence> evidence;
  for (const Seen& seen : seen_) {
    const bool counts = applied.trust_speed ? seen.unit.basis == UnitEvidence::Basis::proof
                                            : seen.unit.log_odds != UnitEvidence{}.log_odds;
    if (counts && evidence.size() < shots_lately) evidence.push_back(seen.unit);
  }
  return evidence;
}

std::optional<Finding> Examiner::unit_finding(const golf::Corrections& applied, bool states_metric) const {
  using Basis = UnitEvidence::Basis;
  const std::optional<WrongUnit> wrong = wrong_unit(evidence_of_unit(applied), applied.speed_unit);
  if (!wrong) return std::nullopt;
  const Finding::Level level = wrong->basis >= Basis::launch_and_spin ? Finding::Level::problem : Finding::Level::hint;
  // Its speeds have been converted already, so the unit that they seem to be in is not the one to correct to.
  if (states_metric && applied.speed_unit == golf::SpeedUnit::mph) {
    return Finding{"speed_unit", level,
                   "Its messages say that ball speed is in m/s, but its shots do not fit that. Set the connector's "
                   "unit to the one that the monitor gives."};
  }
  const char* why = wrong->basis == Basis::proof ? "Its figures cannot be right otherwise."
                    : wrong->basis == Basis::launch_and_spin
                        ? "The launch and spin of its shots fit that unit far better."
                        : "That holds only if these were full swings.";
  const char* advice = wrong->unit == golf::SpeedUnit::mph ? "Remove the correction."
                                                           : "Set the monitor's app to mph, or correct it here.";
  const auto name_of = [](golf::SpeedUnit unit) {
    return std::string(golf::speed_unit_names.at(static_cast<std::size_t>(unit)));
  };
  return Finding{
      "speed_unit",
      level,
      fmt::format("Ball speed seems to be sent in {}, but is read as {}. {} {}{}", unit_words(wrong->unit),
                  unit_words(applied.speed_unit), why, advice,
                  wrong->basis == Basis::proof ? "" : " If the speeds are right after all, choose to trust them."),
      with(applied, &golf::Corrections::speed_unit, wrong->unit),
      {{"sent_in", name_of(wrong->unit)},
       {"read_as", name_of(applied.speed_unit)},
       {"basis", wrong->basis == Basis::proof ? "figures" : "launch"}}};
}

std::optional<Finding> Examiner::ghost_finding(const golf::Corrections& applied) const {
  double fastest_mps = 0;
  for (const Seen& seen : seen_) fastest_mps = std::max(fastest_mps, seen.ghost ? seen.launch.speed_mps : 0);
  if (fastest_mps == 0) return std::nullopt;
  const double limit_mph = std::floor(fastest_mps / mph) + 2;
  return Finding{"ghost_shot",
                 Finding::Level::problem,
                 "A slow roll came just before a real shot, as when the monitor sees the ball being placed. Ignoring "
                 "anything under " +
                     whole(limit_mph) + " mph would stop that, and spare putts.",
                 with(applied, &golf::Corrections::min_speed_mps, limit_mph * mph),
                 {{"min_speed_mps", limit_mph * mph}}};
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
  return Finding{"aim_bias",
                 Finding::Level::hint,
                 "Nearly every shot starts about " + whole(std::abs(bias_deg)) + "° " +
                     (bias_deg < 0 ? "left" : "right") +
                     ". That may be the swing. If everyone does it, line the monitor up, or correct its aim here.",
                 with(applied, &golf::Corrections::aim_offset_deg, offset_deg),
                 {{"bias_deg", bias_deg}}};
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
