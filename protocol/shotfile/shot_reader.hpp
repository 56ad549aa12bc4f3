#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/shotfile/shot_row.hpp"

namespace loftwire::protocol::shotfile {

/// Reads the shots of a file one at a time, in constant memory.
class ShotReader {
 public:
  virtual ~ShotReader() = default;

  /// Throws InputError for a bad row, naming its line, and may then be called again for the rows after it.
  virtual std::optional<ShotRow> next() = 0;

  /// Printable names of columns that were not understood, and so are not read.
  virtual std::vector<std::string> unknown_columns() const { return {}; }
};

/// Tells CSV from JSON by content. Throws InputError if the input is neither. `input` must outlive the reader.
std::unique_ptr<ShotReader> open_shots(std::istream& input);

}  // namespace loftwire::protocol::shotfile
