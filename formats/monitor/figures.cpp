#include "formats/monitor/figures.hpp"

#include <cmath>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "physics/units.hpp"

namespace loftwire::formats {

std::optional<double> flight_figure(const JsonFields& fields, std::string_view section, std::string_view key,
                                    std::string_view what) {
  const JsonField* field = fields.find(section, key);
  if (field == nullptr) return std::nullopt;
  if (const auto value = field->number()) return value;
  throw InputError(fmt::format("{} ({}) is not a number: {}", what, key, printable(field->spelling, 32)));
}

std::optional<double> side_figure(const JsonFields& fields, std::string_view section, std::string_view key,
                                  double unit) {
  // No club or carry figure comes near this. Monitors mark a missing one with 16777215 or the largest float.
  constexpr double max_side_figure = 100'000;
  const double value = fields.number(section, key).value_or(0);
  return value == 0 || std::abs(value) > max_side_figure ? std::nullopt : std::optional(value * unit);
}

MeasuredSpin with_negative_total_as_topspin(const MeasuredSpin& spin) {
  const double total = spin.total_rpm.value_or(0);
  const double axis = spin.axis_deg.value_or(0) * physics::units::degree;
  const bool has_components = spin.back_rpm.value_or(0) != 0 && (spin.side_rpm.value_or(0) != 0 || axis == 0);
  if (total >= 0 || has_components) return spin;
  return {.back_rpm = total * std::cos(axis), .side_rpm = 0 - total * std::sin(axis)};
}

}  // namespace loftwire::formats
