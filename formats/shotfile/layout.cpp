#include "formats/shotfile/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/text.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr std::string_view figure_digits = "0123456789";

/// Foresight writes the greatest 24-bit number for what it did not measure. In an outcome it is passed on, for
/// whoever uses that to drop with all others that are too great.
bool is_missing_figure(double value, Quantity quantity) {
  return std::abs(value) == 16'777'215 && quantity < Quantity::carry;
}

bool holds_digit(std::string_view text) {
  return has_digit(text) || (text.find('\xef') != std::string_view::npos && has_digit(narrowed(text)));
}

/// In a column of numbers, a word in another script says no more than a dash does.
bool marks_missing(std::string_view cell) {
  return !holds_digit(cell) && (name_key(cell).empty() || is_among(name_key(cell), "na null none"));
}

std::string_view cell_at(const CsvRecord& record, std::size_t index) {
  return index < record.cells.size() ? record.cells[index] : std::string_view();
}

const Unit* unit_coded(const ColumnKind& kind, std::string_view code) {
  for (const Unit& unit : all_units()) {
    if (unit.code == code && takes_unit(kind, unit)) return &unit;
  }
  return nullptr;
}

std::vector<std::string_view> all_meanings() {
  std::vector<std::string_view> meanings{ignored_meaning};
  for (const ColumnKind& kind : all_column_kinds()) {
    if (std::ranges::find(meanings, kind.meaning) == meanings.end()) meanings.push_back(kind.meaning);
  }
  return meanings;
}

/// Such as "use one of: m, yd".
std::string unit_advice(const ColumnKind& kind) {
  std::vector<std::string_view> codes;
  for (const Unit& unit : all_units()) {
    if (takes_unit(kind, unit)) codes.push_back(unit.code);
  }
  return codes.empty() ? "it takes none" : fmt::format("use one of: {}", fmt::join(codes, ", "));
}

/// Whether a real value can pass 1,000, so that "2,800" might mean either thing.
bool reaches_thousands(const ColumnKind& kind) {
  return kind.dimension == Dimension::spin || kind.quantity == Quantity::altitude;
}

/// A cell such as "L 32.2", "2.4° L", "105 mph" or an accountant's "(4.5)" and "4.5-", taken apart.
struct Figure {
  std::string digits;
  int mark = 0;  ///< The sign that a letter gives it, if one does.
  const Unit* unit = nullptr;
  bool sound = true;  ///< All that stands around the digits is understood.

  void add_word(std::string_view word, const ColumnKind& kind) {
    const std::string key = name_key(word);
    const Unit* named = find_unit(word);
    if (mark == 0 && (is_among(key, kind.negative_marks) || word == "-" || word == "\u2212")) {
      mark = -1;
    } else if (mark == 0 && is_among(key, kind.positive_marks)) {
      mark = 1;
    } else if (named != nullptr && named->dimension == kind.dimension) {
      unit = named;
    } else if (word != "°") {
      sound = false;
    }
  }
};

Figure figure_in(std::string_view written, const ColumnKind& kind) {
  if (!holds_digit(written)) return {.sound = false};
  const std::string text = narrowed(written);
  std::string_view cell = text;
  const bool bracketed = cell.starts_with('(') && cell.ends_with(')');
  if (bracketed) cell = cell.substr(1, cell.size() - 2);
  const std::size_t start = lower_case(cell).find_first_not_of("abcdefghijklmnopqrstuvwxyz'");
  std::size_t end = cell.find_last_of(figure_digits) + 1;
  if (cell.substr(end) == ".") ++end;
  Figure figure{.digits = std::string(trimmed(cell.substr(start, end - start))), .mark = bracketed ? -1 : 0};
  if (start > 0 && !cell.starts_with('\'')) figure.add_word(cell.substr(0, start), kind);
  for (const std::string_view word : split(cell.substr(end), ' ')) figure.add_word(word, kind);
  return figure;
}

}  // namespace

bool is_blank(std::string_view cell) {
  constexpr std::size_t longest_mark_bytes = 4;
  if (has_digit(cell)) return false;
  if (cell.find_first_not_of("-_.?/ ") == std::string_view::npos || is_among(cell, "\u2013 \u2014 \u2212")) return true;
  return cell.size() <= longest_mark_bytes && is_among(lower_case(cell), "na n/a n.a. #n/a null none");
}

bool names_column(const CsvRecord& record, Quantity quantity) {
  return std::ranges::any_of(record.cells, [quantity](std::string_view cell) {
    // A name with an unknown unit still marks the header, so that the refusal can say so.
    std::optional<Column> column = find_column(cell);
    if (!column) column = find_column(cell.substr(0, cell.find_first_of("([")));
    return column && column->kind->quantity == quantity;
  });
}

bool is_header(const CsvRecord& record) {
  return names_column(record, Quantity::speed) && names_column(record, Quantity::vla);
}

bool is_unit_row(const CsvRecord& record) {
  const auto is_unit = [](const std::string& cell) { return find_unit(cell) != nullptr; };
  const auto is_figure = [](const std::string& cell) {
    return holds_digit(cell) && !cell.starts_with('[') && !cell.starts_with("1/m");
  };
  return std::ranges::none_of(record.cells, is_figure) && std::ranges::any_of(record.cells, is_unit);
}

Layout::Layout(const CsvRecord& header, const CsvRecord& unit_row, std::span<const ColumnChoice> choices)
    : width_(header.cells.size()), delimiter_(header.delimiter) {
  std::vector<bool> chosen(width_);
  for (const ColumnChoice& choice : choices) {
    const std::size_t index = static_cast<std::size_t>(choice.column) - 1;
    if (index >= width_) {
      note_fault(
          fmt::format("column {} was chosen, but the table has {}", choice.column, count_text(width_, "column")));
    } else if (chosen[index]) {
      note_fault(fmt::format("column {} was chosen twice", choice.column));
    } else {
      chosen[index] = true;
      add_chosen(choice, header, unit_row);
    }
  }
  CsvRecord unread;
  for (std::size_t index = 0; index < width_; ++index) {
    const std::string& heading = header.cells[index];
    if (chosen[index] || heading.empty()) continue;
    if (const auto column = find_column(heading, cell_at(unit_row, index))) {
      add({*column, index, printable(heading, 40)}, header.line);
    } else {
      unknown_columns_.push_back(printable(heading, 40));
      unread.cells.push_back(heading);
    }
  }
  if (!has(Quantity::speed)) {
    note_fault(names_column(unread, Quantity::speed)
                   ? "the ball speed is in an unknown unit; use mph, km/h or m/s"
                   : "no column is read as the ball speed; choose the one that holds it");
  }
  if (!has(Quantity::vla)) {
    note_fault(names_column(unread, Quantity::vla)
                   ? "the launch angle is in an unknown unit; use degrees"
                   : "no column is read as the launch angle; choose the one that holds it");
  }
}

const Unit* Layout::Place::unit_of_cell(const Unit* stated) const {
  if (stated != nullptr) return stated;
  return column.unit != nullptr ? column.unit : assumed;
}

double Layout::Place::in_our_units(double value, const Unit* stated) const {
  if (const Unit* known = unit_of_cell(stated)) return known->to_ours(value);
  const Dimension dimension = column.kind->dimension;
  if (dimension == Dimension::speed || dimension == Dimension::length) throw InputError("which has no unit");
  return value;
}

void Layout::check() const {
  if (!fault_.empty()) throw FileError(fault_);
}

void Layout::note_fault(std::string fault) {
  if (fault_.empty()) fault_ = std::move(fault);
}

void Layout::add_chosen(const ColumnChoice& choice, const CsvRecord& header, const CsvRecord& unit_row) {
  if (choice.meaning == ignored_meaning) return;
  const std::span<const ColumnKind> kinds = all_column_kinds();
  const auto kind = std::ranges::find(kinds, choice.meaning, &ColumnKind::meaning);
  if (kind == kinds.end()) {
    note_fault(fmt::format(R"(column {}: "{}" is not a meaning that a column can have; use one of: {})", choice.column,
                           printable(choice.meaning, 40), fmt::join(all_meanings(), ", ")));
    return;
  }
  Place& held = places_.at(static_cast<std::size_t>(kind->quantity));
  if (held.chosen) {
    note_fault(fmt::format("columns {} and {} were both chosen as {}; choose one", held.index + 1, choice.column,
                           kind->meaning));
    return;
  }
  const auto index = static_cast<std::size_t>(choice.column - 1);
  const std::string& heading = header.cells[index];
  held = {.column = column_of_kind(*kind, heading, cell_at(unit_row, index)),
          .index = index,
          .name = heading.empty() ? fmt::format("column {}", choice.column) : printable(heading, 40),
          .chosen = true};
  if (choice.unit.empty()) return;
  held.column.unit = unit_coded(*kind, choice.unit);
  if (held.column.unit != nullptr) return;
  note_fault(fmt::format(R"(column {}: "{}" is not a unit of {}; {})", choice.column, printable(choice.unit, 40),
                         kind->meaning, unit_advice(*kind)));
}

void Layout::add(Place found, std::size_t line) {
  const Quantity quantity = found.column.kind->quantity;
  Place& held = places_.at(static_cast<std::size_t>(quantity));
  if (held.chosen) return;
  if (has(quantity) && is_flown(quantity)) {
    note_fault(
        fmt::format("line {}: columns {} ({}) and {} ({}) give the same thing; remove one, or choose which to read",
                    line, held.index + 1, held.name, found.index + 1, found.name));
  } else if (!has(quantity) || found.column.rank <= held.column.rank) {
    held = std::move(found);
  }
}

bool Layout::has_any(Quantity first, Quantity last) const {
  return std::any_of(&place(first), &place(last) + 1, [](const Place& known) { return known.column.kind != nullptr; });
}

const ColumnKind* Layout::kind_at(std::size_t index) const {
  for (const Place& known : places_) {
    if (known.column.kind != nullptr && known.index == index) return known.column.kind;
  }
  return nullptr;
}

std::string_view Layout::name(Quantity quantity) const {
  return has(quantity) ? std::string_view(place(quantity).name) : "no column";
}

const Unit* Layout::unit(const CsvRecord& row, Quantity quantity) const {
  if (!has(quantity)) return nullptr;
  const Place& known = place(quantity);
  return known.unit_of_cell(figure_in(cell(row, quantity), *known.column.kind).unit);
}

void Layout::assume(Quantity quantity, const Unit* unit) {
  places_.at(static_cast<std::size_t>(quantity)).assumed = unit;
}

void Layout::learn(const CsvRecord& row) {
  if (style_.knows_decimal_mark()) return;
  for (const Place& known : places_) {
    const ColumnKind* kind = known.column.kind;
    if (kind != nullptr && !is_text(kind->quantity)) style_.learn(figure_in(cell(row, kind->quantity), *kind).digits);
  }
}

/// Spreadsheets may leave out empty cells at the end. Any other difference means that cells have moved.
void Layout::check_width(const CsvRecord& row) const {
  const std::size_t cells = row.cells.size();
  if (delimiter_ == no_delimiter || cells == width_) return;
  const bool cuts_launch = std::ranges::any_of(places_, [cells](const Place& known) {
    return known.column.kind != nullptr && is_launch(known.column.kind->quantity) && known.index >= cells;
  });
  if (cells <= width_ && !cuts_launch) return;
  const bool split_by_comma = cells > width_ && delimiter_ == ',';
  throw InputError(fmt::format("the header has {} cells and this row has {}{}", width_, cells,
                               split_by_comma ? "; a cell that holds a comma needs quotes" : ""));
}

bool Layout::has_figure(const CsvRecord& row, Quantity quantity) const { return holds_digit(cell(row, quantity)); }

bool Layout::is_unreadable(const CsvRecord& row, Quantity quantity) const {
  if (!has(quantity) || !has_figure(row, quantity) || style_.read_plain(cell(row, quantity))) return false;
  const Figure figure = figure_in(cell(row, quantity), *place(quantity).column.kind);
  const std::optional<double> value = style_.read(figure.digits);
  return !figure.sound || !value || (figure.mark != 0 && *value < 0);
}

std::optional<double> Layout::number_in_cell(const CsvRecord& row, Quantity quantity) const {
  if (marks_missing(cell(row, quantity))) return std::nullopt;
  try {
    return read(row, quantity);
  } catch (const InputError& error) {
    if (!is_flown(quantity)) return std::nullopt;
    throw InputError(
        fmt::format(R"({} is "{}", {})", name(quantity), printable(cell(row, quantity), 40), error.what()));
  }
}

std::optional<double> Layout::read(const CsvRecord& row, Quantity quantity) const {
  if (const std::optional<double> plain = style_.read_plain(cell(row, quantity))) {
    if (is_missing_figure(*plain, quantity)) return std::nullopt;
    return place(quantity).in_our_units(*plain, nullptr);
  }
  const ColumnKind& kind = *place(quantity).column.kind;
  const Figure figure = figure_in(cell(row, quantity), kind);
  const bool plain_point = delimiter_ == ',' && figure.digits.find(',') == std::string_view::npos;
  if (reaches_thousands(kind) && !plain_point && style_.in_doubt(figure.digits)) {
    throw InputError("which could be thousands or a fraction; write it without the mark");
  }
  const std::optional<double> value = style_.read(figure.digits);
  if (!figure.sound || !value) throw InputError("which is not a number");
  if (is_missing_figure(*value, quantity)) return std::nullopt;
  if (figure.mark != 0 && *value < 0) throw InputError("which has both a sign and a side");
  return place(quantity).in_our_units(figure.mark < 0 ? 0 - *value : *value, figure.unit);
}

void Layout::refuse_out_of_range(const CsvRecord& row, Quantity quantity, double low, double high) const {
  const Unit* known = unit(row, quantity);
  const auto shown = [known](double limit) { return known != nullptr ? known->from_ours(limit) : limit; };
  throw InputError(fmt::format("{} is {}, but must be from {:.5g} to {:.5g}", name(quantity),
                               printable(cell(row, quantity), 40), shown(low), shown(high)));
}

}  // namespace loftwire::formats::shotfile
