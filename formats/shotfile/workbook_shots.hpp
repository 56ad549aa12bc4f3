#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

#include "formats/shotfile/csv_shots.hpp"
#include "formats/shotfile/header_search.hpp"
#include "formats/workbook/workbook.hpp"

namespace loftwire::formats::shotfile {

/// This many shots are remembered, to tell when a later sheet repeats them.
inline constexpr std::size_t max_remembered_shots = 200'000;

/// The shots of every sheet of a workbook that has a table of them. A row's line is its number in its sheet.
class WorkbookShots final : public ShotReader {
 public:
  /// `bytes` is a zip archive. Throws InputError if it is no workbook, or if no sheet has a header.
  WorkbookShots(std::string bytes, ReadOptions options);

  std::optional<ShotRow> next() override;
  std::vector<std::string> unknown_columns() const override { return unknown_columns_; }
  std::vector<std::string> notes() const override { return notes_; }

 private:
  void open_next_table();
  void open_table(const workbook::Sheet& sheet, std::size_t rows_before);
  void note(std::string_view text);
  void note_no_header(const NoHeader& error);
  std::optional<ShotRow> next_of_table();
  std::string on_sheet(std::string_view text) const;

  std::optional<std::string> chosen_headings_;  ///< Folded. The choices hold in the sheets that have these.
  workbook::Workbook book_;
  ReadOptions options_;
  std::size_t next_sheet_ = 0;
  std::string sheet_name_;
  bool reads_summaries_ = false;
  std::unique_ptr<CsvShots> table_;  ///< Null after the last.
  std::optional<NoHeader> no_header_;
  std::vector<std::string> notes_;
  std::vector<std::string> unknown_columns_;                    ///< Of the last table that was opened.
  std::unordered_map<std::size_t, std::size_t> sheet_of_shot_;  ///< By a hash of the shot.
};

}  // namespace loftwire::formats::shotfile
