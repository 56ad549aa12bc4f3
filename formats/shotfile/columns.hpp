#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

#include "formats/shotfile/units.hpp"

namespace loftwire::formats::shotfile {

// clang-format off
/// What a column can hold. The predicates below and `Layout::has_any` rely on the order: text, the launch, the weather, the club's delivery,
/// the outcome, and what our export shows only for people to read.
enum class Quantity {
  id, club, club_type, club_label, club_brand, club_model, ball, tags, note,
  player, hand, date, time, excluded, included, air_text, spin_type, record,
  speed, vla, hla, spin, axis, back_spin, side_spin,
  temperature, altitude, humidity, pressure, tailwind,
  club_speed, impact_speed, attack, face, path, lie, loft, closure_rate, smash, club_loft,
  carry, total, apex, offline, hang, land_angle,
  shown,
};
// clang-format on
inline constexpr std::size_t quantity_count = static_cast<std::size_t>(Quantity::shown) + 1;

constexpr bool is_text(Quantity quantity) { return quantity < Quantity::speed || quantity == Quantity::shown; }
constexpr bool is_launch(Quantity quantity) { return quantity >= Quantity::speed && quantity < Quantity::temperature; }
/// Whether the flight depends on it, so that a fault in it spoils the row.
constexpr bool is_flown(Quantity quantity) { return quantity >= Quantity::speed && quantity < Quantity::club_speed; }

/// One row of the table of columns.
struct ColumnKind {
  Quantity quantity;
  std::string_view meaning;  ///< As the API spells it. Choices are stored by it, so it must never change.
  std::string_view title;
  Dimension dimension;
  std::string_view names;                 ///< Each as name_key() gives it. Of two in one file, the earlier is read.
  std::string_view names_with_unit = {};  ///< Too vague to count unless a unit of the dimension is stated.
  std::string_view negative_marks = {};   ///< Letters that stand for a sign, as in "4.3 L".
  std::string_view positive_marks = {};
};

/// The meaning of a column that is not read.
inline constexpr std::string_view ignored_meaning = "ignore";

std::span<const ColumnKind> all_column_kinds();

/// Whether a column of this kind can be in this unit.
constexpr bool takes_unit(const ColumnKind& kind, const Unit& unit) {
  return unit.dimension == kind.dimension && kind.quantity != Quantity::smash;
}

/// What a header cell says.
struct Column {
  const ColumnKind* kind = nullptr;
  const Unit* unit = nullptr;  ///< Null if none is stated.
  std::size_t rank = 0;        ///< Of its name among its kind's.
  bool translated = false;     ///< Its name is not English.
};

/// The column that a header cell names, with the cell below it if the file has a row of units. Only letters and digits
/// count, in any case: "Speed (mph)" is speed_mph. Nothing if its name or its unit is unknown.
std::optional<Column> find_column(std::string_view header, std::string_view unit_cell = {});

/// The column of a known kind under a heading in any language, with the unit that the heading or the cell below states.
Column column_of_kind(const ColumnKind& kind, std::string_view header, std::string_view unit_cell);

}  // namespace loftwire::formats::shotfile
