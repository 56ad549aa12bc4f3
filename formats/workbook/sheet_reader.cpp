#include "formats/workbook/sheet_reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/workbook/limits.hpp"

namespace loftwire::formats::workbook {
namespace {

/// The column, from 1, of a reference such as "AB12". It is 0 if the reference has no letters.
std::size_t column_of_reference(std::string_view reference) {
  std::size_t column = 0;
  for (const char letter : lower_case(reference.substr(0, 4))) {
    if (letter < 'a' || letter > 'z') break;
    column = column * 26 + static_cast<std::size_t>(letter - 'a' + 1);
  }
  return column;
}

}  // namespace

std::optional<SheetRow> SheetReader::next() {
  while (const std::optional<XmlEvent> event = xml_.next()) {
    if (!event->starts("row")) continue;
    number_ = read_index(event->attribute("r")).value_or(number_ + 1);
    std::vector<std::string> cells = read_cells();
    if (!cells.empty()) return SheetRow{number_, std::move(cells)};
  }
  return std::nullopt;
}

std::vector<std::string> SheetReader::read_cells() {
  std::vector<std::string> cells;
  std::size_t column = 0;
  std::size_t bytes = 0;
  while (const std::optional<XmlEvent> event = xml_.next()) {
    if (event->ends("row")) break;
    if (!event->starts("c")) continue;
    const std::size_t stated = column_of_reference(event->attribute("r"));
    column = stated > 0 ? stated : column + 1;
    const std::string text = read_cell(*event);
    bytes += text.size();
    if (bytes > max_row_bytes) xml_.refuse(fmt::format("row {} is over {} MiB", number_, max_row_bytes / mebibyte));
    if (trimmed(text).empty() || column > max_columns) continue;
    cells.resize(std::max(cells.size(), column));
    cells[column - 1] = trimmed(text);
  }
  book_.cell_bytes_ += bytes + cells.size();
  if (book_.cell_bytes_ > max_unpacked_bytes) {
    xml_.refuse(fmt::format("its cells come to over {} MiB", max_unpacked_bytes / mebibyte));
  }
  return cells;
}

std::string SheetReader::read_cell(const XmlEvent& tag) {
  std::string value;
  while (const std::optional<XmlEvent> event = xml_.next()) {
    if (event->ends("c")) break;
    if (event->starts("v") || event->starts("is")) value = read_rich_text(xml_, event->text);
  }
  const std::string_view type = tag.attribute("t");
  if (value.empty()) return value;
  if (type == "b") return value == "1" || value == "true" ? "TRUE" : "FALSE";
  if (type == "s") {
    const std::optional<std::string_view> text = book_.shared_string(value);
    if (!text) xml_.refuse(fmt::format("row {} names a shared string that is not there", number_));
    return std::string(*text);
  }
  const std::optional<double> number = type.empty() || type == "n" ? parse_number(value) : std::nullopt;
  return number ? cell_text(*number, book_.format_of_style(tag.attribute("s")), book_.from_1904_) : value;
}

}  // namespace loftwire::formats::workbook
