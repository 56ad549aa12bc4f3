#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/workbook/workbook.hpp"
#include "formats/workbook/xml_part.hpp"

namespace loftwire::formats::workbook {

struct SheetRow {
  std::size_t number = 0;          ///< As the spreadsheet shows it, from 1.
  std::vector<std::string> cells;  ///< From column A to the last that holds anything. Numbers are as cell_text() gives.
};

/// Reads a sheet a row at a time. A formula gives the result that was saved with it.
class SheetReader {
 public:
  /// `book` must outlive this. Throws InputError.
  SheetReader(Workbook& book, const Sheet& sheet) : book_(book), xml_(xml_part(book.archive_, sheet.part)) {}

  /// The next row that holds anything. Columns past max_columns are left out. After an InputError, read no further.
  std::optional<SheetRow> next();

 private:
  std::vector<std::string> read_cells();
  std::string read_cell(const XmlEvent& tag);

  Workbook& book_;
  XmlReader xml_;
  std::size_t number_ = 0;
};

}  // namespace loftwire::formats::workbook
