#include "formats/shotfile/row_values.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/monitor/measured_launch.hpp"
#include "formats/shotfile/languages.hpp"
#include "physics/units.hpp"

namespace loftwire::formats::shotfile {
namespace {

/// Vendors agree on the sign of the axis. Garmin gives side spin the opposite one, so the axis decides.
MeasuredSpin spin_of_row(const Layout& layout, const CsvRecord& row) {
  MeasuredSpin spin{layout.number(row, Quantity::spin), layout.number_within(row, Quantity::axis, -360, 360),
                    layout.number(row, Quantity::back_spin), layout.number(row, Quantity::side_spin)};
  // Square marks topspin with a T, and measures its axis from pure topspin. Left still means a curve to the left.
  if (spin.total_rpm < 0.0 && name_key(layout.cell(row, Quantity::spin)).starts_with('t')) {
    const double axis_deg = spin.axis_deg.value_or(0);
    spin.total_rpm = std::abs(spin.total_rpm.value_or(0));
    if (std::abs(axis_deg) <= 90) spin.axis_deg = std::copysign(180, axis_deg) - axis_deg;
  }
  if (!spin.side_rpm) return spin;
  const double tilt = std::sin(spin.axis_deg.value_or(0) * physics::units::degree);
  const bool tilt_is_clear = spin.back_rpm.value_or(0) >= 0 || std::abs(spin.axis_deg.value_or(0)) > 90;
  if (tilt_is_clear && *spin.side_rpm * tilt < 0) spin.side_rpm = -*spin.side_rpm;
  return spin;
}

/// Some monitors write 0 for all that they did not see of the club. One 0 among other figures is a measurement.
golf::ClubData without_unmeasured(golf::ClubData club, bool speed_is_zero) {
  golf::ClubData measured = club;
  int zeros = speed_is_zero ? 1 : 0;
  for (const auto& [name, member] : golf::club_data_fields) {
    if (club.*member != 0.0) continue;
    ++zeros;
    (measured.*member).reset();
  }
  const golf::ClubData speeds{.speed_mps = club.speed_mps, .speed_at_impact_mps = club.speed_at_impact_mps};
  if (zeros > 1 && measured == speeds) return speeds;
  // No swing has exactly none of these two.
  club.loft_deg = measured.loft_deg;
  club.closure_rate_dps = measured.closure_rate_dps;
  return club;
}

golf::ClubData club_data_of_row(const Layout& layout, const CsvRecord& row) {
  const auto speed = [&](Quantity quantity) {
    const std::optional<double> value = layout.number(row, quantity);
    return value > 0.0 && value < physics::limits::max_speed_mps ? value : std::nullopt;
  };
  const golf::ClubData club{
      .speed_mps = speed(Quantity::club_speed),
      .attack_deg = layout.number(row, Quantity::attack),
      .face_to_target_deg = layout.number(row, Quantity::face),
      .lie_deg = layout.number(row, Quantity::lie),
      .loft_deg = layout.number(row, Quantity::loft),
      .path_deg = layout.number(row, Quantity::path),
      .speed_at_impact_mps = speed(Quantity::impact_speed),
      .closure_rate_dps = layout.number(row, Quantity::closure_rate),
  };
  return without_unmeasured(club, !club.speed_mps && layout.number(row, Quantity::club_speed) == 0.0);
}

golf::Strike strike_of_row(const Layout& layout, const CsvRecord& row) {
  const std::optional<double> speed_mps = layout.number(row, Quantity::speed);
  if (!speed_mps) throw InputError(fmt::format("ball speed ({}) is missing", layout.name(Quantity::speed)));
  const MeasuredLaunch measured{*speed_mps, layout.number(row, Quantity::vla), layout.number(row, Quantity::hla),
                                spin_of_row(layout, row)};
  const Quantity spin = measured.spin.total_rpm ? Quantity::spin : Quantity::back_spin;
  golf::Strike strike = make_strike(measured, {layout.name(Quantity::speed), layout.name(Quantity::vla),
                                               layout.name(Quantity::hla), layout.name(spin)});
  if (strike.launch.axis_deg == 0) strike.launch.axis_deg = 0;  // A negative zero would not survive an export.
  if (layout.has_any(Quantity::club_speed, Quantity::closure_rate)) strike.club_data = club_data_of_row(layout, row);
  return strike;
}

/// TrackMan gives the air in a sentence: "... at 100 ft altitude, 77 °F with ...".
void add_air_from_text(std::string_view text, RowWeather& weather) {
  namespace limits = physics::limits;
  const std::vector<std::string_view> words = split(text, ' ');
  for (std::size_t at = 0; at + 1 < words.size(); ++at) {
    const std::optional<double> figure = NumberStyle().read(words[at]);
    const Unit* unit = figure ? find_unit(words[at + 1]) : nullptr;
    if (!figure || unit == nullptr) continue;
    const double value = unit->to_ours(*figure);
    if (unit->dimension == Dimension::length && value >= limits::min_altitude_m && value <= limits::max_altitude_m &&
        at + 2 < words.size() && name_key(words[at + 2]) == "altitude") {
      weather.altitude_m = weather.altitude_m.value_or(value);
    } else if (unit->dimension == Dimension::temperature && value >= limits::min_temperature_c &&
               value <= limits::max_temperature_c) {
      weather.temperature_c = weather.temperature_c.value_or(value);
    }
  }
}

RowWeather weather_of_row(const Layout& layout, const CsvRecord& row) {
  namespace limits = physics::limits;
  if (!layout.has_any(Quantity::temperature, Quantity::tailwind) && !layout.has(Quantity::air_text)) return {};
  const auto in = [&](Quantity what, double low, double high) { return layout.number_within(row, what, low, high); };
  RowWeather weather{
      .temperature_c = in(Quantity::temperature, limits::min_temperature_c, limits::max_temperature_c),
      .altitude_m = in(Quantity::altitude, limits::min_altitude_m, limits::max_altitude_m),
      .humidity_pct = in(Quantity::humidity, 0, 100),
      .pressure_hpa = in(Quantity::pressure, limits::min_pressure_hpa, limits::max_pressure_hpa),
      .tailwind_mps = in(Quantity::tailwind, -limits::max_wind_mps, limits::max_wind_mps),
  };
  add_air_from_text(layout.cell(row, Quantity::air_text), weather);
  return weather;
}

analysis::Reference reference_of_row(const Layout& layout, const CsvRecord& row) {
  if (!layout.has_any(Quantity::carry, Quantity::land_angle)) return {};
  const auto number = [&](Quantity quantity) { return layout.number(row, quantity); };
  return {number(Quantity::carry),   number(Quantity::total), number(Quantity::apex),
          number(Quantity::offline), number(Quantity::hang),  number(Quantity::land_angle)};
}

std::optional<golf::Hand> hand_named(std::string_view cell) {
  if (cell.empty()) return std::nullopt;
  const std::string key = name_key(cell);
  if (is_among(key, "l lh left lefthanded")) return golf::Hand::left;
  if (is_among(key, "r rh right righthanded")) return golf::Hand::right;
  return std::nullopt;
}

std::optional<bool> exclusion_of_row(const Layout& layout, const CsvRecord& row) {
  // A spreadsheet saves true and false in its own language.
  constexpr std::string_view yes = "true yes 1 wahr waar vrai verdadero vero sant";
  constexpr std::string_view no = "false no 0 falsch onwaar faux falso falskt";
  if (layout.has(Quantity::excluded)) return is_among(name_key(layout.cell(row, Quantity::excluded)), yes);
  if (layout.has(Quantity::included)) return is_among(name_key(layout.cell(row, Quantity::included)), no);
  return std::nullopt;
}

}  // namespace

ShotRow read_row_values(const Layout& layout, const CsvRecord& row) {
  layout.check_width(row);
  ShotRow shot{
      .line = row.line,
      .id = printable(layout.cell(row, Quantity::id)),
      .strike = strike_of_row(layout, row),
      .weather = weather_of_row(layout, row),
      .reference = reference_of_row(layout, row),
      .player = printable(layout.cell(row, Quantity::player)),
      .hand = hand_named(layout.cell(row, Quantity::hand)),
      .excluded = exclusion_of_row(layout, row),
      .raw = row.text,
      .record = std::string(layout.cell(row, Quantity::record)),
  };
  if (!shot.strike.spin_estimated && means_estimated(layout.cell(row, Quantity::spin_type))) {
    shot.strike.spin_estimated = true;
    shot.spin_estimated_by_monitor = true;
  }
  return shot;
}

}  // namespace loftwire::formats::shotfile
