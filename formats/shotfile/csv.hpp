#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/line_reader.hpp"

namespace loftwire::formats::shotfile {

/// A quoted cell may hold line ends, up to this many. A quote left open is then an error, not the rest of the file.
inline constexpr std::size_t max_record_lines = 20;
inline constexpr std::size_t max_cells = 1000;

/// The delimiter of a record whose cells have places of their own, and so cannot slip into another column.
inline constexpr char no_delimiter = '\0';

struct CsvRecord {
  std::size_t line = 0;            ///< Where it starts.
  std::vector<std::string> cells;  ///< Without their quotes, or the spaces around them.
  std::string text;                ///< As written.
  char delimiter = no_delimiter;
};

/// The record as another delimiter divides it. It stays as it is if that would break it.
CsvRecord divided_by(CsvRecord record, char delimiter);

/// The rows of a table, from whatever kind of file holds it.
class RecordSource {
 public:
  virtual ~RecordSource() = default;

  /// The next record that is not blank. Throws LineError for a broken one, and may then be called again.
  virtual std::optional<CsvRecord> next() = 0;

  /// Divides all further records by this.
  virtual void keep_delimiter(char /*delimiter*/) {}
};

/// Reads RFC 4180 records, divided by commas, semicolons, tabs or bars.
///
/// Titles often stand above a table, so at first each record is divided by whichever delimiter it holds most of.
/// The caller, who can tell the header when it comes, then calls keep_delimiter().
class CsvReader final : public RecordSource {
 public:
  explicit CsvReader(LineReader lines) : lines_(std::move(lines)) {}

  /// After a broken record, it carries on with that record's second line.
  std::optional<CsvRecord> next() override;
  void keep_delimiter(char delimiter) override {
    delimiter_ = delimiter;
    delimiter_kept_ = true;
  }

 private:
  CsvRecord read_record(Line first);

  LineReader lines_;
  char delimiter_ = ',';
  bool delimiter_kept_ = false;
};

/// Text with a leading apostrophe if a spreadsheet would run it as a formula.
std::string spreadsheet_text(std::string_view text);

/// The same, as one cell of a comma-separated file.
std::string csv_cell(std::string_view text);
void append_csv_cell(std::string& out, std::string_view text);

/// Appends a part of a cell that the caller puts in quotes.
void append_with_doubled_quotes(std::string& out, std::string_view text);

}  // namespace loftwire::formats::shotfile
