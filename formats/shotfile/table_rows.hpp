#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <utility>

#include "formats/shotfile/csv.hpp"

namespace loftwire::formats::shotfile {

/// No more than this is read ahead of the record that is taken next.
inline constexpr std::size_t max_look_ahead_rows = 5000;
inline constexpr std::size_t max_look_ahead_bytes = std::size_t{4} * 1024 * 1024;

/// The records of a table, which can be looked at before they are taken.
class TableRows {
 public:
  explicit TableRows(std::unique_ptr<RecordSource> source) : source_(std::move(source)) {}

  /// Throws LineError for a broken record, and may then be called again.
  std::optional<CsvRecord> take();
  /// Null at the end, and past the bounds. A broken record has no cells. The pointer holds until the record is taken.
  const CsvRecord* peek(std::size_t offset);
  /// Throws the LineError of the first broken record that has been looked at, if there is one.
  void refuse_broken() const;
  /// Divides by this all records that have not been taken.
  void keep_delimiter(char delimiter);

 private:
  struct Held {
    CsvRecord record;
    std::optional<LineError> fault;  ///< Why it is broken, if it is.
  };

  bool read_ahead();

  std::unique_ptr<RecordSource> source_;
  std::deque<Held> ahead_;
  std::size_t ahead_bytes_ = 0;
};

}  // namespace loftwire::formats::shotfile
