#include "formats/shotfile/table_outline.hpp"

#include <algorithm>
#include <istream>
#include <memory>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/shotfile/csv_shots.hpp"
#include "formats/shotfile/file_head.hpp"
#include "formats/shotfile/fsx_records.hpp"
#include "formats/shotfile/header_search.hpp"
#include "formats/shotfile/json_shots.hpp"
#include "formats/shotfile/sheet_tables.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr std::size_t outline_samples = 3;
constexpr std::size_t max_sample_bytes = 40;
constexpr std::size_t max_heading_bytes = 80;

std::string_view unit_as_read(const Layout& layout, const ColumnKind& kind, std::span<const CsvRecord> rows) {
  const Unit* stated = layout.unit({}, kind.quantity);
  const auto first =
      std::ranges::find_if(rows, [&](const CsvRecord& row) { return layout.has_figure(row, kind.quantity); });
  if (first != rows.end()) stated = layout.unit(*first, kind.quantity);
  if (stated != nullptr) return takes_unit(kind, *stated) ? stated->code : "";
  // A speed or a length with no unit is not read. Anything else is taken to be in our own unit.
  if (kind.dimension == Dimension::speed || kind.dimension == Dimension::length) return {};
  for (const Unit& unit : all_units()) {
    if (takes_unit(kind, unit) && unit.size == 1) return unit.code;
  }
  return {};
}

OutlinedColumn outline_column(const CsvRecord& header, std::size_t index, const Layout& layout,
                              std::span<const CsvRecord> rows) {
  OutlinedColumn column{printable(header.cells[index], max_heading_bytes), {}, std::string(ignored_meaning), {}};
  for (const CsvRecord& row : rows.first(std::min(rows.size(), outline_samples))) {
    column.samples.push_back(index < row.cells.size() ? printable(row.cells[index], max_sample_bytes) : "");
  }
  if (const ColumnKind* kind = layout.kind_at(index)) {
    column.meaning = kind->meaning;
    column.unit = unit_as_read(layout, *kind, rows);
  }
  return column;
}

std::optional<TableOutline> outline_rows(TableRows rows, const ReadOptions& options) {
  const std::optional<std::size_t> likely = likely_header(rows);
  std::optional<std::size_t> offset = options.header_line ? header_on_line(rows, *options.header_line) : std::nullopt;
  if (!offset) offset = likely;
  if (!offset) return std::nullopt;
  const CsvRecord header = *rows.peek(*offset);
  TableOutline outline{header.line, {}, hex(sha1(folded_headings(*rows.peek(likely.value_or(*offset)))))};
  CsvShots table(std::move(rows), options, {*offset});
  const std::vector<CsvRecord> top = table.survey();
  for (std::size_t index = 0; index < header.cells.size(); ++index) {
    outline.columns.push_back(outline_column(header, index, table.layout(), top));
  }
  // Empty columns at the end come and go as a file is saved again, so a choice should not be made for one.
  const auto is_empty = [](const OutlinedColumn& column) {
    return column.heading.empty() && std::ranges::all_of(column.samples, &std::string::empty);
  };
  while (!outline.columns.empty() && is_empty(outline.columns.back())) outline.columns.pop_back();
  return outline;
}

std::optional<TableOutline> outline_file(FileHead& file, const ReadOptions& options) {
  if (is_zip_archive(file)) {
    workbook::Workbook book(file.read_all());
    std::optional<TableRows> rows = first_table(book);
    return rows ? outline_rows(std::move(*rows), options) : std::nullopt;
  }
  refuse_other_formats(file);
  if (is_fsx_session(file)) return std::nullopt;
  std::istream text(&file);
  LineReader lines(text);
  if (opens_json(lines)) return std::nullopt;
  return outline_rows(TableRows(std::make_unique<CsvReader>(std::move(lines))), options);
}

}  // namespace

const std::vector<ColumnMeaning>& column_meanings() {
  static const std::vector<ColumnMeaning> meanings = [] {
    std::vector<ColumnMeaning> all{{ignored_meaning, "Not read", {}}};
    for (const ColumnKind& kind : all_column_kinds()) {
      if (kind.meaning == ignored_meaning) continue;
      all.push_back({kind.meaning, kind.title, {}});
      for (const Unit& unit : all_units()) {
        if (takes_unit(kind, unit)) all.back().units.push_back(unit.code);
      }
    }
    return all;
  }();
  return meanings;
}

std::optional<TableOutline> outline_table(std::istream& input, const ReadOptions& options) {
  try {
    FileHead file(*input.rdbuf());
    return outline_file(file, options);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace loftwire::formats::shotfile
