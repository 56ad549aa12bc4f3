#pragma once

#include <string>
#include <vector>

namespace loftwire::formats {

/// Rows of text, to be printed in columns or as CSV.
struct Table {
  struct Column {
    std::string title;
    std::string key;       ///< Its name in CSV.
    bool is_text = false;  ///< It may hold what users typed, which must stay text in a spreadsheet.
  };

  std::string headline;
  std::vector<Column> columns;
  std::vector<std::vector<std::string>> rows;

  /// Each ends its last line.
  std::string text() const;
  std::string csv() const;
};

}  // namespace loftwire::formats
