#pragma once

#include <cstddef>
#include <string_view>

namespace loftwire::protocol::shotfile {

// clang-format off
/// What a column can hold. The predicates below rely on the order: text, the launch, the weather, the outcome.
enum class Quantity {
  id, club,
  speed, vla, hla, spin, axis, back_spin, side_spin,
  temperature, altitude, humidity, pressure, tailwind,
  carry, total, apex, offline, hang, land_angle,
};
// clang-format on
inline constexpr std::size_t quantity_count = static_cast<std::size_t>(Quantity::land_angle) + 1;

constexpr bool is_text(Quantity quantity) { return quantity < Quantity::speed; }
constexpr bool is_launch(Quantity quantity) { return quantity >= Quantity::speed && quantity < Quantity::temperature; }
constexpr bool is_outcome(Quantity quantity) { return quantity >= Quantity::carry; }

/// A column's name, what it holds, and how its unit relates to ours.
struct Column {
  std::string_view name;
  Quantity quantity;
  double unit = 1;
  double zero = 0;  ///< What the column reads where our unit reads 0.

  double to_ours(double value) const { return (value - zero) * unit; }
  double from_ours(double value) const { return value / unit + zero; }
};

/// The column that a header cell names, or null. Only letters and digits count, in any case: "Speed (mph)" is
/// speed_mph.
const Column* find_column(std::string_view header);

}  // namespace loftwire::protocol::shotfile
