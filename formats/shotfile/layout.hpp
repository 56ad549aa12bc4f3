#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/shotfile/columns.hpp"
#include "formats/shotfile/csv.hpp"
#include "formats/shotfile/number_style.hpp"
#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {

/// Whether a cell is empty, or holds only a mark for nothing, such as "--" or "N/A".
bool is_blank(std::string_view cell);

/// Whether a cell of the record is a heading of this quantity, in any unit.
bool names_column(const CsvRecord& record, Quantity quantity);
/// Whether a record names a ball speed and a launch angle.
bool is_header(const CsvRecord& record);
/// Whether a record holds units and no figures.
bool is_unit_row(const CsvRecord& record);

/// Where a table keeps each quantity, in what unit, and how it spells numbers.
class Layout {
 public:
  Layout() = default;
  /// `unit_row` may have no cells. It takes all that it can of the headings and the choices, and check() says the rest.
  Layout(const CsvRecord& header, const CsvRecord& unit_row, std::span<const ColumnChoice> choices);

  /// Throws FileError if a choice is unsound, if there is no ball speed or no launch angle in a known unit, or if
  /// something that the flight needs is given twice.
  void check() const;

  bool has(Quantity quantity) const { return place(quantity).column.kind != nullptr; }
  /// Whether it has any quantity from `first` to `last`, in the order of Quantity.
  bool has_any(Quantity first, Quantity last) const;
  /// What is read from the column at `index`, from 0. Null if nothing is.
  const ColumnKind* kind_at(std::size_t index) const;
  /// Whether the headings are in a language other than English.
  bool translated() const { return place(Quantity::speed).column.translated; }
  /// The column's printable heading.
  std::string_view name(Quantity quantity) const;
  const std::vector<std::string>& unknown_columns() const { return unknown_columns_; }

  /// The unit that the header or this row's cell states, or else the one assumed, or else null.
  const Unit* unit(const CsvRecord& row, Quantity quantity) const;
  /// Gives a column the unit for cells that state none, unless the header has.
  void assume(Quantity quantity, const Unit* unit);
  /// Notes the row's decimal mark.
  void learn(const CsvRecord& row);

  /// Throws InputError if the row's cells are not under their headings.
  void check_width(const CsvRecord& row) const;
  std::string_view cell(const CsvRecord& row, Quantity quantity) const {
    const std::size_t index = place(quantity).index;
    return has(quantity) && index < row.cells.size() ? row.cells[index] : std::string_view();
  }
  /// Whether the cell has a digit in it.
  bool has_figure(const CsvRecord& row, Quantity quantity) const;
  /// Whether the cell has a digit in it, and yet is no number.
  bool is_unreadable(const CsvRecord& row, Quantity quantity) const;
  /// In our units, with the sign of its mark. Junk throws InputError where the flight needs it, and is else nothing.
  std::optional<double> number(const CsvRecord& row, Quantity quantity) const {
    // A table has few of the quantities that each row is asked for, so this test is inline.
    if (!has(quantity)) return std::nullopt;
    return number_in_cell(row, quantity);
  }
  std::optional<double> number_within(const CsvRecord& row, Quantity quantity, double low, double high) const {
    const std::optional<double> value = number(row, quantity);
    if (!value) return std::nullopt;
    if (*value < low || *value > high) refuse_out_of_range(row, quantity, low, high);
    return *value;
  }

 private:
  struct Place {
    Column column;
    std::size_t index = 0;
    std::string name;
    const Unit* assumed = nullptr;
    bool chosen = false;

    /// `stated` is the unit that the cell itself gives, or null.
    const Unit* unit_of_cell(const Unit* stated) const;
    double in_our_units(double value, const Unit* stated) const;
  };

  const Place& place(Quantity quantity) const { return places_.at(static_cast<std::size_t>(quantity)); }
  void add(Place found, std::size_t line);
  void add_chosen(const ColumnChoice& choice, const CsvRecord& header, const CsvRecord& unit_row);
  void note_fault(std::string fault);
  std::optional<double> number_in_cell(const CsvRecord& row, Quantity quantity) const;
  [[noreturn]] void refuse_out_of_range(const CsvRecord& row, Quantity quantity, double low, double high) const;
  std::optional<double> read(const CsvRecord& row, Quantity quantity) const;

  std::array<Place, quantity_count> places_{};
  std::size_t width_ = 0;
  char delimiter_ = no_delimiter;
  std::vector<std::string> unknown_columns_;
  std::string fault_;  ///< The first that was found.
  NumberStyle style_;
};

}  // namespace loftwire::formats::shotfile
