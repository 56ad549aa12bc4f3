#include "formats/table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/shotfile/csv.hpp"

namespace loftwire::formats {

std::string Table::text() const {
  std::vector<std::string> lines(rows.size() + 1);
  for (std::size_t column = 0; column < columns.size(); ++column) {
    std::vector<std::string> cells{columns[column].title};
    for (const auto& row : rows) cells.push_back(row[column]);
    std::size_t width = 0;
    for (const std::string& cell : cells) width = std::max(width, cell.size());
    for (std::size_t line = 0; line < lines.size(); ++line) {
      if (column > 0) lines[line] += "  ";
      lines[line] += column == 0 || columns[column].is_text ? fmt::format("{:<{}}", cells[line], width)
                                                            : fmt::format("{:>{}}", cells[line], width);
    }
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  return fmt::format("{}\n\n{}\n", headline, fmt::join(lines, "\n"));
}

std::string Table::csv() const {
  std::vector<std::string> keys;
  for (const Column& column : columns) keys.push_back(column.key);
  std::string lines = fmt::format("{}\n", fmt::join(keys, ","));
  for (std::vector<std::string> row : rows) {
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (columns[column].is_text) row[column] = shotfile::csv_cell(row[column]);
    }
    lines += fmt::format("{}\n", fmt::join(row, ","));
  }
  return lines;
}

}  // namespace loftwire::formats
