#include "formats/shotfile/sheet_tables.hpp"

#include <algorithm>
#include <memory>
#include <tuple>
#include <utility>

#include "base/text.hpp"
#include "formats/shotfile/header_search.hpp"
#include "formats/shotfile/units.hpp"
#include "formats/workbook/sheet_reader.hpp"

namespace loftwire::formats::shotfile {
namespace {

/// A fault in a sheet's XML leaves nothing after it to be read.
template <typename Read>
auto as_file_error(Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw FileError(error.what());
  }
}

class SheetRecords final : public RecordSource {
 public:
  SheetRecords(workbook::Workbook& book, const workbook::Sheet& sheet) : rows_(book, sheet) {}

  std::optional<CsvRecord> next() override {
    std::optional<workbook::SheetRow> row = as_file_error([this] { return rows_.next(); });
    if (!row) return std::nullopt;
    CsvRecord record{row->number, std::move(row->cells)};
    for (const std::string& cell : record.cells) record.text += (cell.empty() ? cell : csv_cell(cell)) + ',';
    record.text.pop_back();
    return record;
  }

 private:
  workbook::SheetReader rows_;
};

}  // namespace

bool names_summary(std::string_view sheet_name) {
  return std::ranges::any_of(split(sheet_name, ' '), [](std::string_view word) {
    return is_among(name_key(word), "summary average averages avg statistics stats overview pivot");
  });
}

TableRows rows_of_sheet(workbook::Workbook& book, const workbook::Sheet& sheet) {
  return TableRows(std::make_unique<SheetRecords>(book, sheet));
}

std::optional<TableRows> first_table(workbook::Workbook& book) {
  std::optional<TableRows> best;
  std::tuple<bool, bool, bool, std::size_t> best_rank;
  for (const workbook::Sheet& sheet : book.sheets()) {
    if (sheet.hidden) continue;
    TableRows rows = rows_of_sheet(book, sheet);
    const bool known = known_header(rows).has_value();
    const bool summary = names_summary(sheet.name);
    if (known && !summary) return rows;
    const std::optional<std::size_t> header = likely_header(rows);
    const std::size_t width = header && !known ? rows.peek(*header)->cells.size() : 0;
    const std::tuple rank(known, header.has_value(), !summary, width);
    if (best && rank <= best_rank) continue;
    best.emplace(std::move(rows));
    best_rank = rank;
  }
  return best;
}

}  // namespace loftwire::formats::shotfile
