#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "formats/shotfile/record_row.hpp"
#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {

/// All that comes of importing a text. A FileError is let through.
struct Imported {
  explicit Imported(const std::string& text, const ReadOptions& options = {}, const RecordDefaults& defaults = {}) {
    std::istringstream input(text);
    const auto reader = open_shots(input, options);
    while (true) {
      try {
        const std::optional<ShotRow> row = reader->next();
        if (!row) break;
        records.push_back(to_record(*row, defaults));
        rows.push_back(*row);
      } catch (const FileError&) {
        throw;
      } catch (const InputError& error) {
        skipped.emplace_back(error.what());
      }
    }
    notes = reader->notes();
  }

  std::vector<ShotRow> rows;
  std::vector<golf::Record> records;
  std::vector<std::string> skipped;
  std::vector<std::string> notes;
};

/// Why the whole of a file is refused, or nothing if it is not.
inline std::string refusal_of(const std::string& text, const ReadOptions& options = {}) {
  try {
    const Imported file(text, options);
    return {};
  } catch (const InputError& error) {
    return error.what();
  }
}

}  // namespace loftwire::formats::shotfile
