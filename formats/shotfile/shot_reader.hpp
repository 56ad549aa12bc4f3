#pragma once

#include <array>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/line_reader.hpp"
#include "formats/shotfile/shot_row.hpp"
#include "golf/corrections.hpp"

namespace loftwire::formats::shotfile {

using golf::speed_unit_names;
using golf::SpeedUnit;

enum class DateOrder { dmy, mdy };
inline constexpr std::array<std::string_view, 2> date_order_names{"dmy", "mdy"};

/// What the owner says that a column holds. It wins over the column's heading.
struct ColumnChoice {
  int column = 1;       ///< From 1.
  std::string meaning;  ///< One of column_meanings().
  std::string unit;     ///< One of that meaning's units. If empty, the file or the check of units settles it.

  bool operator==(const ColumnChoice&) const = default;
};

/// What the owner knows of a file. A speed unit or a date order that the file itself shows wins over those given here.
struct ReadOptions {
  std::optional<SpeedUnit> speed_unit;
  std::optional<DateOrder> date_order;
  std::string file_name;              ///< A date in it can show whether the rows put the day or the month first.
  std::optional<int> header_line;     ///< Of a table's headings. In a workbook, it is a row of the first table's sheet.
  std::vector<ColumnChoice> columns;  ///< They hold for every table of the file that has the first one's headings.
  std::vector<std::string> mapped_clubs;  ///< The owner has said what these names stand for, so they need no note.
};

/// A fault that leaves no row of the file to be trusted. Read no further.
class FileError : public InputError {
 public:
  using InputError::InputError;
};

/// A row that is passed over though nothing is wrong with it, such as an average.
class SummaryRow : public LineError {
 public:
  using LineError::LineError;
};

/// Reads the shots of a file one at a time, in bounded memory.
class ShotReader {
 public:
  virtual ~ShotReader() = default;

  /// Throws LineError for a bad row, and may then be called again for the rows after it.
  /// Throws FileError if it may not.
  virtual std::optional<ShotRow> next() = 0;

  /// Printable names of columns that were not understood, and so are not read.
  virtual std::vector<std::string> unknown_columns() const { return {}; }

  /// What was assumed, and how it was checked. Complete at the end of the file.
  virtual std::vector<std::string> notes() const { return {}; }
};

/// Tells CSV, JSON and .xlsx apart by content. Throws InputError, which names the format if it can, for anything else.
/// `input` must outlive the reader.
std::unique_ptr<ShotReader> open_shots(std::istream& input, const ReadOptions& options = {});

}  // namespace loftwire::formats::shotfile
