#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/line_reader.hpp"

namespace loftwire::formats::shotfile {

/// A quoted cell may hold line ends, up to this many. A quote left open is then an error, not the rest of the file.
inline constexpr std::size_t max_record_lines = 20;
inline constexpr std::size_t max_cells = 1000;

struct CsvRecord {
  std::size_t line = 0;            ///< Where it starts.
  std::vector<std::string> cells;  ///< Without their quotes, or the spaces around them.
  std::string text;                ///< As written.
};

/// Reads RFC 4180 records, divided by commas, semicolons, tabs or bars.
///
/// Titles often stand above a table, so at first each record is divided by whichever delimiter it holds most of.
/// The caller, who can tell the header when it comes, then calls keep_delimiter().
class CsvReader {
 public:
  /// `lines` must outlive this.
  explicit CsvReader(LineReader& lines) : lines_(lines) {}

  /// The next record that is not blank. Throws LineError for a broken one, and carries on after its first line.
  std::optional<CsvRecord> next();

  /// Divides all further records as the last one was.
  void keep_delimiter() { delimiter_kept_ = true; }
  char delimiter() const { return delimiter_; }

 private:
  CsvRecord read_record(Line first);

  LineReader& lines_;
  char delimiter_ = ',';
  bool delimiter_kept_ = false;
};

/// Text with a leading apostrophe if a spreadsheet would run it as a formula.
std::string spreadsheet_text(std::string_view text);

/// The same, as one cell of a comma-separated file.
std::string csv_cell(std::string_view text);

}  // namespace loftwire::formats::shotfile
