#include "formats/shotfile/header_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "base/names.hpp"
#include "base/text.hpp"
#include "formats/shotfile/garmin_layout.hpp"
#include "formats/shotfile/layout.hpp"

namespace loftwire::formats::shotfile {
namespace {

/// As "-4.3", "L 32.2" and "(4.5)" do, and "Spin 2" and the unit "1/min" do not.
bool starts_as_figure(std::string_view cell) {
  constexpr std::size_t telling_bytes = 18;
  const std::string text = narrowed(cell.substr(0, telling_bytes));
  std::string_view rest = text;
  if (rest.starts_with("\u2212")) rest.remove_prefix(std::string_view("\u2212").size());
  if (rest.find_first_of("LRT") == 0) rest.remove_prefix(1);
  const std::size_t digit = rest.find_first_of("0123456789");
  return digit != std::string_view::npos && digit == rest.find_first_not_of("+-.,(' ") && !rest.starts_with("1/m");
}

bool holds_words(std::string_view cell) { return !is_blank(cell) && !starts_as_figure(cell); }

/// A heading in another script may hold a unit and no other ASCII, so only a short cell counts as a unit here.
bool is_mostly_units(const CsvRecord& record) {
  constexpr std::size_t longest_unit_bytes = 9;
  const auto units = std::ranges::count_if(record.cells, [](std::string_view cell) {
    return cell.size() <= longest_unit_bytes && cell.find_first_of("([", 1) == std::string_view::npos &&
           find_unit(cell) != nullptr;
  });
  return 2 * units > std::ranges::count_if(record.cells, holds_words);
}

std::size_t bytes_in_cells(const CsvRecord& record) {
  std::size_t bytes = 0;
  for (const std::string& cell : record.cells) bytes += cell.size();
  return bytes;
}

/// How like a header a record is.
struct HeaderFit {
  std::size_t over_figures = 0;  ///< How many different headings stand over figures.
  std::size_t headings = 0;
  std::size_t figures_offset = 0;  ///< Where its first row of figures is.

  auto score() const { return std::pair(over_figures, headings); }
};

HeaderFit fit_over(const CsvRecord& header, const CsvRecord& figures, std::size_t figures_offset) {
  std::set<std::string_view> over_figures;
  std::set<std::string_view> headings;
  for (std::size_t index = 0; index < header.cells.size(); ++index) {
    if (!holds_words(header.cells[index])) continue;
    headings.insert(header.cells[index]);
    if (index < figures.cells.size() && starts_as_figure(figures.cells[index]))
      over_figures.insert(header.cells[index]);
  }
  return {over_figures.size(), headings.size(), figures_offset};
}

/// A row of units, a club's name and shots that were not measured may come between a header and its figures.
HeaderFit fit_as_header(TableRows& rows, std::size_t offset) {
  constexpr std::size_t max_rows_between = 8;
  const CsvRecord& header = *rows.peek(offset);
  if (!is_row_of_words(header) || is_mostly_units(header)) return {};
  for (std::size_t at = offset + 1; at <= offset + 1 + max_rows_between && rows.peek(at) != nullptr; ++at) {
    const CsvRecord below = divided_by(*rows.peek(at), header.delimiter);
    if (is_row_of_figures(below)) return fit_over(header, below, at);
  }
  return {};
}

std::optional<std::size_t> guessed_header(TableRows& rows) {
  std::optional<std::size_t> best;
  HeaderFit best_fit;
  for (std::size_t offset = 0; offset < max_title_rows && rows.peek(offset) != nullptr; ++offset) {
    if (best && rows.peek(offset)->cells == rows.peek(*best)->cells) break;  // The same table starts again.
    const HeaderFit fit = fit_as_header(rows, offset);
    // Of two that fit the same figures equally well, the upper is a title, unless the lower is short, as units are.
    const bool nearer = best && fit.score() == best_fit.score() && fit.figures_offset == best_fit.figures_offset &&
                        bytes_in_cells(*rows.peek(offset)) > bytes_in_cells(*rows.peek(*best));
    if (fit.over_figures < 2 || (fit.score() <= best_fit.score() && !nearer)) continue;
    best = offset;
    best_fit = fit;
  }
  return best;
}

/// What a row that is nearly a header lacks, or nothing.
std::string lack_of_header(const CsvRecord& record) {
  const bool has_speed = names_column(record, Quantity::speed);
  if (!has_speed && !names_column(record, Quantity::vla)) return {};
  return fmt::format(
      "line {} names a {} but no {}, and a shot cannot be flown without it; add that column in the monitor's app and "
      "export again, or if it is there, choose its column or head it {}",
      record.line, has_speed ? "ball speed" : "launch angle", has_speed ? "launch angle" : "ball speed",
      has_speed ? "Launch Angle" : "Ball Speed (mph), (km/h) or (m/s)");
}

[[noreturn]] void refuse_without_header(TableRows& rows) {
  std::string lack;
  bool fenced = false;
  for (std::size_t offset = 0; offset < max_title_rows && rows.peek(offset) != nullptr; ++offset) {
    const CsvRecord& record = *rows.peek(offset);
    if (fenced && trimmed(record.text).find_first_of("{[") == 0) {
      throw FileError("it is JSON inside a Markdown fence; remove the lines of ``` and all that is outside them");
    }
    fenced = trimmed(record.text).starts_with("```");
    if (lack.empty()) lack = lack_of_header(record);
  }
  rows.refuse_broken();
  if (!lack.empty()) throw NoHeader(lack, true);
  throw NoHeader(
      "no header row names a ball speed and a launch angle, as the columns speed_mph and vla_deg do; choose "
      "the columns, or start the table with a row such as id,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg",
      false);
}

}  // namespace

bool is_row_of_figures(const CsvRecord& record) { return std::ranges::count_if(record.cells, starts_as_figure) >= 2; }

bool is_row_of_words(const CsvRecord& record) {
  const auto words = std::ranges::count_if(record.cells, holds_words);
  return words >= 2 && 5 * std::ranges::count_if(record.cells, starts_as_figure) <= words;
}

std::string folded_headings(const CsvRecord& header) {
  std::string folded;
  for (const std::string& cell : header.cells) folded += folded_name(cell) + '\n';
  folded.resize(folded.find_last_not_of('\n') + 1);
  return folded;
}

std::optional<std::size_t> known_header(TableRows& rows) {
  for (std::size_t offset = 0; offset < max_title_rows && rows.peek(offset) != nullptr; ++offset) {
    const CsvRecord& record = *rows.peek(offset);
    if (is_header(record)) return offset;
    const CsvRecord* below = rows.peek(offset + 1);
    if (below != nullptr && has_garmin_shape(record, *below)) return offset;
  }
  return std::nullopt;
}

std::optional<std::size_t> likely_header(TableRows& rows) {
  const std::optional<std::size_t> known = known_header(rows);
  return known ? known : guessed_header(rows);
}

std::optional<std::size_t> header_with(TableRows& rows, std::string_view headings) {
  for (std::size_t offset = 0; rows.peek(offset) != nullptr; ++offset) {
    if (folded_headings(*rows.peek(offset)) == headings) return offset;
  }
  return std::nullopt;
}

std::optional<std::size_t> header_on_line(TableRows& rows, int line) {
  for (std::size_t offset = 0; rows.peek(offset) != nullptr; ++offset) {
    const CsvRecord& record = *rows.peek(offset);
    if (std::cmp_equal(record.line, line) && !record.cells.empty()) return offset;
    if (std::cmp_greater(record.line, line)) break;
  }
  return std::nullopt;
}

std::size_t find_header(TableRows& rows, const ReadOptions& options) {
  if (options.header_line) {
    if (const std::optional<std::size_t> offset = header_on_line(rows, *options.header_line)) return *offset;
    throw FileError(
        fmt::format("line {} was chosen for the headings, but no row near the top starts there; choose another",
                    *options.header_line));
  }
  const std::optional<std::size_t> offset = options.columns.empty() ? known_header(rows) : likely_header(rows);
  if (!offset) refuse_without_header(rows);
  return *offset;
}

}  // namespace loftwire::formats::shotfile
