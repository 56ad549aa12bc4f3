#pragma once

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "formats/shotfile/layout.hpp"
#include "formats/shotfile/written_time.hpp"

namespace loftwire::formats::shotfile {

/// Gives each row of a file its time, with day and month in one order throughout.
class RowTimes {
 public:
  explicit RowTimes(const ReadOptions& options)
      : given_(options.date_order), date_in_name_(date_in_file_name(options.file_name)) {}

  /// Says that the table is not in English, so that its day is likely to come first.
  void expect_day_first() { table_habit_ = DateOrder::dmy; }

  /// Takes a title's date for the rows that have none. False if `text` is no date.
  bool take_title(std::string_view text);
  /// Looks at a row ahead of its turn, and says whether the order is still in doubt.
  bool preview(const Layout& layout, const CsvRecord& row);
  /// Gives `shot` its time. Throws FileError if the row disproves the order that earlier rows were read in.
  void read(const Layout& layout, const CsvRecord& row, ShotRow& shot);

  std::vector<std::string> notes() const;

 private:
  WrittenTime written(const Layout& layout, const CsvRecord& row) const;
  void compare_with_name(const WrittenTime& time);

  std::optional<DateOrder> given_;
  std::optional<std::chrono::system_clock::time_point> date_in_name_;
  std::optional<DateOrder> named_;  ///< The order that puts a row near the date in the file's name.
  std::optional<DateOrder> table_habit_;
  std::optional<DateOrder> proved_;
  std::optional<DateOrder> used_;  ///< For a row that could be read either way.
  bool by_habit_ = false;
  WrittenTime title_;
  std::size_t unreadable_rows_ = 0;
  std::size_t first_unreadable_line_ = 0;
};

}  // namespace loftwire::formats::shotfile
