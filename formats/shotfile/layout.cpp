#include "formats/shotfile/layout.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr std::string_view figure_digits = "0123456789";
/// Foresight writes the greatest 24-bit number for what it did not measure. In an outcome it is passed on, for
/// whoever uses that to drop with all others that are too great.
constexpr double missing_figure = 16'777'215;

bool holds_digit(std::string_view text) { return text.find_first_of(figure_digits) != std::string_view::npos; }

bool marks_missing(std::string_view cell) {
  const std::string key = name_key(cell);
  return key.empty() || is_among(key, "na null none");
}

/// Whether a real value can pass 1,000, so that "2,800" might mean either thing.
bool reaches_thousands(const ColumnKind& kind) {
  return kind.dimension == Dimension::spin || kind.quantity == Quantity::altitude;
}

/// A cell such as "L 32.2", "2.4° L", "105 mph" or an accountant's "(4.5)" and "4.5-", taken apart.
struct Figure {
  std::string_view digits;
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

Figure figure_in(std::string_view cell, const ColumnKind& kind) {
  if (!holds_digit(cell)) return {.sound = false};
  const bool bracketed = cell.starts_with('(') && cell.ends_with(')');
  if (bracketed) cell = cell.substr(1, cell.size() - 2);
  const std::size_t start = lower_case(cell).find_first_not_of("abcdefghijklmnopqrstuvwxyz'");
  std::size_t end = cell.find_last_of(figure_digits) + 1;
  if (cell.substr(end) == ".") ++end;
  Figure figure{.digits = trimmed(cell.substr(start, end - start)), .mark = bracketed ? -1 : 0};
  if (start > 0 && !cell.starts_with('\'')) figure.add_word(cell.substr(0, start), kind);
  for (const std::string_view word : split(cell.substr(end), ' ')) figure.add_word(word, kind);
  return figure;
}

}  // namespace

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

Layout::Layout(const CsvRecord& header, const CsvRecord& unit_row, char delimiter)
    : width_(header.cells.size()), delimiter_(delimiter) {
  for (std::size_t index = 0; index < width_; ++index) {
    const std::string& heading = header.cells[index];
    if (const auto column = find_column(heading, index < unit_row.cells.size() ? unit_row.cells[index] : "")) {
      add({*column, index, printable(heading, 40)}, header.line);
    } else if (!heading.empty()) {
      unknown_columns_.push_back(printable(heading, 40));
    }
  }
  if (!has(Quantity::speed)) throw FileError("the ball speed is in an unknown unit; use mph, km/h or m/s");
  if (!has(Quantity::vla)) throw FileError("the launch angle is in an unknown unit; use degrees");
}

void Layout::add(Place found, std::size_t line) {
  const Quantity quantity = found.column.kind->quantity;
  Place& held = places_.at(static_cast<std::size_t>(quantity));
  if (has(quantity) && is_flown(quantity)) {
    throw FileError(fmt::format("line {}: columns {} ({}) and {} ({}) give the same thing; remove one", line,
                                held.index + 1, held.name, found.index + 1, found.name));
  }
  if (!has(quantity) || found.column.rank <= held.column.rank) held = std::move(found);
}

std::string_view Layout::name(Quantity quantity) const {
  return has(quantity) ? std::string_view(place(quantity).name) : "no column";
}

const Unit* Layout::unit(const CsvRecord& row, Quantity quantity) const {
  if (!has(quantity)) return nullptr;
  const Place& known = place(quantity);
  if (const Unit* own = figure_in(cell(row, quantity), *known.column.kind).unit) return own;
  return known.column.unit != nullptr ? known.column.unit : known.assumed;
}

void Layout::assume(Quantity quantity, const Unit* unit) {
  places_.at(static_cast<std::size_t>(quantity)).assumed = unit;
}

void Layout::learn(const CsvRecord& row) {
  for (const Place& known : places_) {
    const ColumnKind* kind = known.column.kind;
    if (kind != nullptr && !is_text(kind->quantity)) style_.learn(figure_in(cell(row, kind->quantity), *kind).digits);
  }
}

/// Spreadsheets may leave out empty cells at the end. Any other difference means that cells have moved.
void Layout::check_width(const CsvRecord& row) const {
  if (delimiter_ == RecordSource::no_delimiter) return;
  const std::size_t cells = row.cells.size();
  const bool cuts_launch = std::ranges::any_of(places_, [cells](const Place& known) {
    return known.column.kind != nullptr && is_launch(known.column.kind->quantity) && known.index >= cells;
  });
  if (cells <= width_ && !cuts_launch) return;
  const bool split_by_comma = cells > width_ && delimiter_ == ',';
  throw InputError(fmt::format("the header has {} cells and this row has {}{}", width_, cells,
                               split_by_comma ? "; a cell that holds a comma needs quotes" : ""));
}

std::string_view Layout::cell(const CsvRecord& row, Quantity quantity) const {
  const std::size_t index = place(quantity).index;
  return has(quantity) && index < row.cells.size() ? row.cells[index] : std::string_view();
}

bool Layout::has_figure(const CsvRecord& row, Quantity quantity) const { return holds_digit(cell(row, quantity)); }

bool Layout::is_unreadable(const CsvRecord& row, Quantity quantity) const {
  if (!has_figure(row, quantity)) return false;
  const Figure figure = figure_in(cell(row, quantity), *place(quantity).column.kind);
  const std::optional<double> value = style_.read(figure.digits);
  return !figure.sound || !value || (figure.mark != 0 && *value < 0);
}

std::optional<double> Layout::number(const CsvRecord& row, Quantity quantity) const {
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
  const ColumnKind& kind = *place(quantity).column.kind;
  const Figure figure = figure_in(cell(row, quantity), kind);
  const bool plain_point = delimiter_ == ',' && figure.digits.find(',') == std::string_view::npos;
  if (reaches_thousands(kind) && !plain_point && style_.in_doubt(figure.digits)) {
    throw InputError("which could be thousands or a fraction; write it without the mark");
  }
  std::optional<double> value = style_.read(figure.digits);
  if (!figure.sound || !value) throw InputError("which is not a number");
  if (std::abs(*value) == missing_figure && quantity < Quantity::carry) return std::nullopt;
  if (figure.mark != 0 && *value < 0) throw InputError("which has both a sign and a side");
  if (figure.mark < 0) value = 0 - *value;

  if (const Unit* known = unit(row, quantity)) return known->to_ours(*value);
  if (kind.dimension == Dimension::speed || kind.dimension == Dimension::length) throw InputError("which has no unit");
  return value;
}

std::optional<double> Layout::number_within(const CsvRecord& row, Quantity quantity, double low, double high) const {
  const std::optional<double> value = number(row, quantity);
  if (!value || (*value >= low && *value <= high)) return value;
  const Unit* known = unit(row, quantity);
  const auto shown = [known](double limit) { return known != nullptr ? known->from_ours(limit) : limit; };
  throw InputError(fmt::format("{} is {}, but must be from {:.5g} to {:.5g}", name(quantity),
                               printable(cell(row, quantity), 40), shown(low), shown(high)));
}

}  // namespace loftwire::formats::shotfile
