#include "protocol/shotfile/columns.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "physics/units.hpp"
#include "protocol/text/text.hpp"

namespace loftwire::protocol::shotfile {
namespace {

namespace units = physics::units;

constexpr auto known_columns = std::to_array<Column>({
    {"id", Quantity::id},
    {"club", Quantity::club},
    {"speed_mph", Quantity::speed, units::mph},
    {"speed_kmh", Quantity::speed, units::kmh},
    {"speed_mps", Quantity::speed},
    {"vla_deg", Quantity::vla},
    {"hla_deg", Quantity::hla},
    {"spin_rpm", Quantity::spin},
    {"axis_deg", Quantity::axis},
    {"backspin_rpm", Quantity::back_spin},
    {"sidespin_rpm", Quantity::side_spin},
    {"temp_f", Quantity::temperature, 1 / 1.8, 32},
    {"temp_c", Quantity::temperature},
    {"altitude_ft", Quantity::altitude, units::foot},
    {"altitude_m", Quantity::altitude},
    {"humidity_pct", Quantity::humidity},
    {"pressure_inhg", Quantity::pressure, units::inch_of_mercury / units::hectopascal},
    {"pressure_hpa", Quantity::pressure},
    {"tailwind_mph", Quantity::tailwind, units::mph},
    {"tailwind_mps", Quantity::tailwind},
    {"carry_yd", Quantity::carry, units::yard},
    {"carry_m", Quantity::carry},
    {"total_yd", Quantity::total, units::yard},
    {"total_m", Quantity::total},
    {"apex_ft", Quantity::apex, units::foot},
    {"apex_m", Quantity::apex},
    {"offline_yd", Quantity::offline, units::yard},
    {"offline_m", Quantity::offline},
    {"hang_s", Quantity::hang},
    {"land_deg", Quantity::land_angle},
});

std::string letters_and_digits(std::string_view name) {
  std::string kept = lower_case(name);
  std::erase_if(kept, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
  return kept;
}

}  // namespace

const Column* find_column(std::string_view header) {
  const auto* found = std::ranges::find(known_columns, letters_and_digits(header),
                                        [](const Column& column) { return letters_and_digits(column.name); });
  return found == known_columns.end() ? nullptr : found;
}

}  // namespace loftwire::protocol::shotfile
