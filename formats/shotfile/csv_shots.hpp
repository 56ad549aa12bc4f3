#pragma once

#include <cstddef>
#include <deque>
#include <memory>

#include "formats/shotfile/club_notes.hpp"
#include "formats/shotfile/csv.hpp"
#include "formats/shotfile/layout.hpp"
#include "formats/shotfile/row_times.hpp"
#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {

/// The header must be among this many records at the top.
inline constexpr std::size_t max_title_rows = 100;
/// Units that a table leaves out are checked on this many of its first rows.
inline constexpr std::size_t unit_check_rows = 60;
/// No more than this is read ahead, for those rows or for a date that shows whether the day or the month comes first.
inline constexpr std::size_t max_look_ahead_rows = 5000;
inline constexpr std::size_t max_look_ahead_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t max_unit_notes = 20;

/// No row near the top of a table names both a ball speed and a launch angle.
class NoHeader : public FileError {
 public:
  NoHeader(const std::string& message, bool names_one) : FileError(message), names_one_(names_one) {}
  /// Whether a row names one of the two, so that the message can say what is missing.
  bool names_one() const { return names_one_; }

 private:
  bool names_one_;
};

/// A table of shots. Its header is the first record that names a ball speed and a launch angle.
/// It reads ahead only where units or the order of dates are in doubt, and so can otherwise follow a pipe.
class CsvShots final : public ShotReader {
 public:
  /// Reads the header. Throws NoHeader if there is none, and InputError if it is unsound. A row with no id is
  /// numbered on from `rows_before`.
  CsvShots(std::unique_ptr<RecordSource> source, const ReadOptions& options, std::size_t rows_before = 0);
  CsvShots(const CsvShots&) = delete;
  CsvShots& operator=(const CsvShots&) = delete;

  std::optional<ShotRow> next() override;
  std::vector<std::string> unknown_columns() const override { return layout_.unknown_columns(); }
  std::vector<std::string> notes() const override;
  /// The number of the last row that was read.
  std::size_t rows() const { return rows_; }

 private:
  bool read_ahead();
  std::optional<CsvRecord> take();
  /// Null at the end, and past the bounds. A broken record has no cells.
  const CsvRecord* peek(std::size_t offset);

  Layout find_header();
  Layout layout_under(CsvRecord header);
  bool take_title(const CsvRecord& record);
  bool take_club_row(const CsvRecord& record);
  bool starts_table(const CsvRecord& record) const;
  void settle(const CsvRecord& first);
  ShotRow read_row(const CsvRecord& record);

  struct Held {
    CsvRecord record;
    std::optional<LineError> fault;  ///< Why it is broken, if it is.
  };

  std::unique_ptr<RecordSource> source_;
  std::deque<Held> ahead_;
  std::size_t ahead_bytes_ = 0;
  std::optional<SpeedUnit> speed_unit_;
  RowTimes times_;
  std::string player_;  ///< From a title.
  std::string club_;    ///< From a row that holds nothing else.
  bool settled_ = false;
  std::vector<std::string> unit_notes_;
  ClubNotes club_notes_;
  bool read_by_place_ = false;  ///< The headings were not understood, but the table has Garmin's shape.
  std::size_t rows_ = 0;
  Layout layout_;  ///< Last, since finding it uses the others.
};

}  // namespace loftwire::formats::shotfile
