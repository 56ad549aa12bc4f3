#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/shotfile/club_notes.hpp"
#include "formats/shotfile/layout.hpp"
#include "formats/shotfile/row_times.hpp"
#include "formats/shotfile/shot_reader.hpp"
#include "formats/shotfile/table_rows.hpp"

namespace loftwire::formats::shotfile {

/// Units that a table leaves out are checked on this many of its first rows.
inline constexpr std::size_t unit_check_rows = 60;
inline constexpr std::size_t max_unit_notes = 20;

/// Where a table stands in its file.
struct TableStart {
  std::size_t header = 0;       ///< The header's offset among the records that are ahead.
  std::size_t rows_before = 0;  ///< A row with no id is numbered on from here.
  std::string club;             ///< For rows that name none.
};

/// A table of shots. It reads ahead only where units or the order of dates are in doubt, and so can otherwise follow a
/// pipe.
class CsvShots final : public ShotReader {
 public:
  /// Reads the titles and the header. Call layout().check() before next().
  CsvShots(TableRows records, const ReadOptions& options, TableStart start);
  CsvShots(const CsvShots&) = delete;
  CsvShots& operator=(const CsvShots&) = delete;

  std::optional<ShotRow> next() override;
  std::vector<std::string> unknown_columns() const override { return layout_.unknown_columns(); }
  std::vector<std::string> notes() const override;
  /// The number of the last row that was read.
  std::size_t rows() const { return rows_; }
  const Layout& layout() const { return layout_; }

  /// Gives the first rows of figures, and settles the layout's units as next() would, as far as they can be settled.
  /// It is called in place of next(), and works with a layout that fails its check.
  std::vector<CsvRecord> survey();

 private:
  void start_table(CsvRecord header);
  bool take_title(const CsvRecord& record);
  bool take_club_row(const CsvRecord& record);
  bool starts_table(const CsvRecord& record) const;
  void settle(const CsvRecord& first);
  ShotRow read_row(const CsvRecord& record);

  TableRows records_;
  std::optional<SpeedUnit> speed_unit_;
  std::vector<ColumnChoice> choices_;
  std::string first_headings_;  ///< Folded. The choices hold under these.
  RowTimes times_;
  std::string player_;      ///< From a title.
  std::string club_;        ///< From a row that holds nothing else.
  std::string table_club_;  ///< For rows that have no other.
  bool settled_ = false;
  std::vector<std::string> unit_notes_;
  ClubNotes club_notes_;
  bool read_by_place_ = false;  ///< The headings were not understood, but the table has Garmin's shape.
  std::size_t rows_ = 0;
  Layout layout_;
};

}  // namespace loftwire::formats::shotfile
