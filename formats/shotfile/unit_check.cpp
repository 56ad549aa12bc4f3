#include "formats/shotfile/unit_check.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <fmt/core.h>

#include "formats/shotfile/row_values.hpp"
#include "physics/simulate.hpp"

namespace loftwire::formats::shotfile {
namespace {

/// Vendors' carries are within a tenth of ours, and a wrong unit of speed moves a carry by a third or more.
constexpr double widest_misfit = 0.2;
/// Yards and metres are only 9% apart, so the one that is unusual for the speed's unit must fit this much better.
constexpr double unusual_unit_margin = 0.03;
/// Shorter carries and lower flights are mostly rounding.
constexpr double least_telling_length_m = 2;
constexpr double greatest_real_length_m = 10'000;

/// The ball's speed over the club's. No club gives more than the greatest, and only a bad mishit less than the least.
constexpr double least_smash = 0.7;
constexpr double usual_smash = 1.3;
constexpr double greatest_smash = 1.65;

double median_of(std::vector<double> values) {
  std::ranges::sort(values);
  const std::size_t count = values.size();
  return count > 0 ? (values[(count - 1) / 2] + values[count / 2]) / 2 : 0;
}

/// How far a file's lengths are from ours.
struct Misfit {
  const Unit* unit = nullptr;  ///< That its lengths were read in.
  double log_ratio = 0;        ///< The median, of theirs to ours.
  std::size_t shots = 0;

  double size() const { return shots > 0 ? std::abs(log_ratio) : HUGE_VAL; }
  bool fits() const { return size() <= widest_misfit; }
  std::string text() const {
    return fmt::format("{:+.1f}% from ours (the median of {} shots)", 100 * std::expm1(log_ratio), shots);
  }
};

bool lacks_unit(const Layout& layout, const CsvRecord& row, Quantity quantity) {
  return layout.has_figure(row, quantity) && layout.unit(row, quantity) == nullptr;
}

bool any_lacks_unit(const Layout& layout, std::span<const CsvRecord> rows, Quantity quantity) {
  return std::ranges::any_of(rows, [&](const CsvRecord& row) { return lacks_unit(layout, row, quantity); });
}

const Unit* stated_unit(const Layout& layout, std::span<const CsvRecord> rows, Quantity quantity) {
  for (const CsvRecord& row : rows) {
    if (const Unit* unit = layout.unit(row, quantity)) return unit;
  }
  return nullptr;
}

/// Of the carry or the apex.
Misfit misfit_of(Layout layout, std::span<const CsvRecord> rows, Quantity length, const Unit* unit) {
  const analysis::MeasureInfo& measure =
      info(length == Quantity::apex ? analysis::Measure::apex : analysis::Measure::carry);
  layout.assume(length, unit);
  std::vector<double> ratios;
  for (const CsvRecord& row : rows) {
    try {
      const ShotRow shot = read_row_values(layout, row);
      const double theirs = shot.reference[measure.measure].value_or(0);
      if (theirs < least_telling_length_m || theirs > greatest_real_length_m) continue;
      const double ours = measure.of(physics::outcome_of(shot.strike.launch, shot.weather.over({})));
      if (ours > 0) ratios.push_back(std::log(theirs / ours));
    } catch (const InputError&) {
      continue;  // It is reported when its turn comes.
    }
  }
  return {unit, median_of(ratios), ratios.size()};
}

Misfit better_misfit(const Layout& layout, std::span<const CsvRecord> rows, Quantity length, const Unit* usual,
                     const Unit* unusual) {
  const Misfit first = misfit_of(layout, rows, length, usual);
  const Misfit second = misfit_of(layout, rows, length, unusual);
  return second.size() + unusual_unit_margin < first.size() ? second : first;
}

Misfit carry_misfit(Layout layout, std::span<const CsvRecord> rows, const Unit* speed) {
  layout.assume(Quantity::speed, speed);
  const bool imperial = speed == find_unit("mph");
  return better_misfit(layout, rows, Quantity::carry, find_unit(imperial ? "yd" : "m"),
                       find_unit(imperial ? "m" : "yd"));
}

const Unit* settle_speed(const Layout& layout, std::span<const CsvRecord> rows, std::optional<SpeedUnit> given,
                         std::vector<std::string>& notes) {
  const Unit* told = given ? find_unit(speed_unit_names.at(static_cast<std::size_t>(*given))) : nullptr;
  std::vector<const Unit*> fitting;
  bool checked = false;
  for (const std::string_view name : speed_unit_names) {
    const Misfit misfit = carry_misfit(layout, rows, find_unit(name));
    checked = checked || misfit.shots > 0;
    if (!misfit.fits()) continue;
    fitting.push_back(find_unit(name));
    if (told != nullptr && told != fitting.back()) continue;
    notes.push_back(fmt::format("ball speed has no unit; it is read as {}, in which the file's carry is {}",
                                fitting.back()->name, misfit.text()));
  }
  if (told != nullptr && fitting.empty()) {
    notes.push_back(fmt::format("ball speed is read as {}, as asked; no carry in the file confirms it", told->name));
    return told;
  }
  if (told != nullptr) {
    if (std::ranges::count(fitting, told) > 0) return told;
    throw FileError(fmt::format("ball speed was said to be in {}, but the file's own carry fits {}", told->name,
                                fitting.front()->name));
  }
  if (fitting.size() == 1) return fitting.front();
  std::string_view cause = fitting.empty() ? "the file's carry fits none of mph, km/h and m/s"
                                           : "the file's carry fits more than one of mph, km/h and m/s";
  if (!checked) cause = "there is no carry to check one against";
  throw FileError(
      fmt::format("ball speed has no unit, and {}; choose the unit, or put it in its heading, as in {} [mph]", cause,
                  layout.name(Quantity::speed)));
}

/// The smash factors that come of reading a club's speed in some unit, and those that the file gives the same rows.
struct Smashes {
  std::vector<double> found;
  std::vector<double> stated;
};

Smashes smashes_of(Layout layout, std::span<const CsvRecord> rows, Quantity club_speed, const Unit* unit) {
  layout.assume(club_speed, unit);
  Smashes smashes;
  for (const CsvRecord& row : rows) {
    try {
      const double club = layout.number(row, club_speed).value_or(0);
      const double ball = layout.number(row, Quantity::speed).value_or(0);
      if (club <= 0 || ball <= 0) continue;
      smashes.found.push_back(ball / club);
      const double stated = layout.number(row, Quantity::smash).value_or(0);
      if (stated > 0 && stated < greatest_smash) smashes.stated.push_back(stated);
    } catch (const InputError&) {
      continue;  // It is reported when its turn comes.
    }
  }
  return smashes;
}

/// A club's speed is in the ball's unit unless the smash factor rules that out: Square gives mph and m/s side by side.
const Unit* settle_club_speed(const Layout& layout, std::span<const CsvRecord> rows, Quantity club_speed,
                              const Unit* ball_unit, std::vector<std::string>& notes) {
  constexpr std::size_t telling_mishits = 3;
  if (!any_lacks_unit(layout, rows, club_speed)) return ball_unit;
  const Smashes same = smashes_of(layout, rows, club_speed, ball_unit);
  const double smash = median_of(same.found);
  const bool too_low = same.found.size() >= telling_mishits && std::ranges::max(same.found) < least_smash;
  if (same.stated.empty() && smash <= greatest_smash && !too_low) return ball_unit;

  const double expected = same.stated.empty() ? usual_smash : median_of(same.stated);
  const auto smash_in = [&](std::string_view name) {
    return median_of(smashes_of(layout, rows, club_speed, find_unit(name)).found);
  };
  const std::string_view best = *std::ranges::min_element(
      speed_unit_names, {}, [&](std::string_view name) { return std::abs(std::log(smash_in(name) / expected)); });
  if (smash_in(best) > greatest_smash) {
    notes.push_back(
        fmt::format("{} has no unit and fits none that was tried, so it is not read", layout.name(club_speed)));
    return nullptr;
  }
  if (find_unit(best) != ball_unit) {
    notes.push_back(fmt::format("{} has no unit; it is read as {}, in which the smash factor is {:.2f}",
                                layout.name(club_speed), find_unit(best)->name, smash_in(best)));
  }
  return find_unit(best);
}

/// The unit if it fits, and else null.
const Unit* accept_length(std::string_view what, const Misfit& misfit, std::vector<std::string>& notes) {
  if (!misfit.fits()) {
    notes.push_back(fmt::format("{} has no unit and fits none that was tried, so it is not read", what));
    return nullptr;
  }
  notes.push_back(
      fmt::format("{} has no unit; it is read as {}, in which it is {}", what, misfit.unit->name, misfit.text()));
  return misfit.unit;
}

}  // namespace

bool lacks_units(const Layout& layout, const CsvRecord& row) {
  return std::ranges::any_of(
      std::array{Quantity::speed, Quantity::club_speed, Quantity::impact_speed, Quantity::carry, Quantity::total,
                 Quantity::apex, Quantity::offline},
      [&](Quantity quantity) { return layout.has(quantity) && layout.unit(row, quantity) == nullptr; });
}

std::vector<std::string> settle_units(Layout& layout, std::span<const CsvRecord> rows, std::optional<SpeedUnit> given) {
  std::vector<std::string> notes;
  const Unit* speed = stated_unit(layout, rows, Quantity::speed);
  if (speed == nullptr) {
    speed = settle_speed(layout, rows, given, notes);
    layout.assume(Quantity::speed, speed);
  }
  for (const Quantity each : {Quantity::club_speed, Quantity::impact_speed}) {
    layout.assume(each, settle_club_speed(layout, rows, each, speed, notes));
  }

  const Unit* distance = stated_unit(layout, rows, Quantity::carry);
  if (distance == nullptr && any_lacks_unit(layout, rows, Quantity::carry)) {
    distance = accept_length("carry", carry_misfit(layout, rows, speed), notes);
  }
  for (const Quantity each : {Quantity::carry, Quantity::total, Quantity::offline}) layout.assume(each, distance);

  if (any_lacks_unit(layout, rows, Quantity::apex)) {
    const Misfit misfit =
        better_misfit(layout, rows, Quantity::apex, find_unit("ft"), distance != nullptr ? distance : find_unit("ft"));
    layout.assume(Quantity::apex, accept_length("apex", misfit, notes));
  }
  return notes;
}

}  // namespace loftwire::formats::shotfile
