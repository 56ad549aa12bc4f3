#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace loftwire::formats::workbook {

/// What a cell's style says that its number is. A workbook keeps dates and times as counts of days.
enum class CellFormat : std::uint8_t { number, percent, date, clock, date_and_clock };

/// Of a format that a workbook names only by its number (ECMA-376, part 1, 18.8.30).
CellFormat built_in_format(std::size_t id);
/// Of a format's code, such as "dd/mm/yyyy hh:mm" or "0.0".
CellFormat format_of_code(std::string_view code);

/// A number as text that leaves no doubt: a date in ISO 8601, and a fraction never with exactly three decimals, which
/// could pass for thousands. `from_1904` says that the workbook counts its days from that year.
std::string cell_text(double value, CellFormat format = CellFormat::number, bool from_1904 = false);

}  // namespace loftwire::formats::workbook
