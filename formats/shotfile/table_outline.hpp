#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {

/// Something that a column can hold.
struct ColumnMeaning {
  std::string_view meaning;
  std::string_view title;  ///< For a person.
  std::vector<std::string_view> units;
};

/// All that a ColumnChoice may name, with "ignore" first.
const std::vector<ColumnMeaning>& column_meanings();

struct OutlinedColumn {
  std::string heading;               ///< Printable, and cut short.
  std::vector<std::string> samples;  ///< Its cells in the first three rows of figures, printable and cut short.
  std::string meaning;               ///< As it is read. It is "ignore" if it is not.
  std::string unit;                  ///< As it is read. It is empty if there is none, or none could be settled.
};

/// The top of a table, for its owner to check and to choose columns by.
struct TableOutline {
  std::size_t header_line = 0;
  std::vector<OutlinedColumn> columns;
  std::string layout;  ///< A digest in hex of the headings that are found without options. It is stable, for storing.
};

/// Outlines the first table of a file, even if its header is not understood or the reader would refuse it. A header
/// line that holds no row is passed over. It gives nothing for JSON or what is no table, and throws no InputError.
std::optional<TableOutline> outline_table(std::istream& input, const ReadOptions& options);

}  // namespace loftwire::formats::shotfile
