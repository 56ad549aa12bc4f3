#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/shotfile/shot_reader.hpp"
#include "formats/shotfile/table_rows.hpp"

namespace loftwire::formats::shotfile {

/// A header that is not chosen must be among this many records at the top.
inline constexpr std::size_t max_title_rows = 100;

/// No row near the top of a table names both a ball speed and a launch angle.
class NoHeader : public FileError {
 public:
  NoHeader(const std::string& message, bool names_one) : FileError(message), names_one_(names_one) {}
  /// Whether a row names one of the two, so that the message can say what is missing.
  bool names_one() const { return names_one_; }

 private:
  bool names_one_;
};

/// Whether two or more cells of the record start as a number does.
bool is_row_of_figures(const CsvRecord& record);
/// Whether two or more cells hold words, and hardly any a number, as in a row of headings or of units.
bool is_row_of_words(const CsvRecord& record);

/// A header's cells without their case and spacing, and without the empty ones at its end. Digests of this are
/// stored, so the rule must never change.
std::string folded_headings(const CsvRecord& header);

// Each of these takes no record, and gives the header's offset among those that are ahead.

/// The first record that names a ball speed and a launch angle, or has Garmin's shape.
std::optional<std::size_t> known_header(TableRows& rows);
/// That, or else the likeliest row of words above rows of figures.
std::optional<std::size_t> likely_header(TableRows& rows);
/// The first record that has these folded_headings().
std::optional<std::size_t> header_with(TableRows& rows, std::string_view headings);
std::optional<std::size_t> header_on_line(TableRows& rows, int line);
/// The header that `options` lead to. It is guessed only if they choose columns. Throws InputError, which is a NoHeader
/// if the records are sound.
std::size_t find_header(TableRows& rows, const ReadOptions& options);

}  // namespace loftwire::formats::shotfile
