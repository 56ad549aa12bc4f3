#include "formats/shotfile/workbook_shots.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/shotfile/club_labels.hpp"
#include "formats/shotfile/sheet_tables.hpp"

namespace loftwire::formats::shotfile {
namespace {

constexpr std::size_t max_workbook_notes = 40;

std::size_t hash_of_shot(const ShotRow& row) {
  const physics::Launch& launch = row.strike.launch;
  return std::hash<std::string>()(fmt::format("{} {} {} {} {} {} {}", launch.speed_mps, launch.vla_deg, launch.hla_deg,
                                              launch.spin_rpm, row.time ? row.time->time_since_epoch().count() : 0,
                                              row.club, row.player));
}

/// It opens a workbook of its own, since all that is opened counts towards the limit on what one unpacks.
std::optional<std::string> headings_chosen_in(const std::string& bytes, const ReadOptions& options) {
  if (!options.header_line && options.columns.empty()) return std::nullopt;
  workbook::Workbook book(bytes);
  std::optional<TableRows> rows = first_table(book);
  if (!rows) return std::nullopt;
  const std::size_t header = find_header(*rows, options);
  return folded_headings(*rows->peek(header));
}

}  // namespace

WorkbookShots::WorkbookShots(std::string bytes, ReadOptions options)
    : chosen_headings_(headings_chosen_in(bytes, options)), book_(std::move(bytes)), options_(std::move(options)) {
  const auto& sheets = book_.sheets();
  if (std::ranges::all_of(sheets, &workbook::Sheet::hidden)) throw FileError("the workbook shows no sheet");
  open_next_table();
  if (table_) return;
  // A sheet that is named as a summary is read only if no other has a table.
  reads_summaries_ = true;
  next_sheet_ = 0;
  notes_.clear();
  open_next_table();
  if (!table_ && no_header_) throw NoHeader(*no_header_);
}

std::optional<ShotRow> WorkbookShots::next() {
  while (table_) {
    std::optional<ShotRow> row = next_of_table();
    if (!row) {
      open_next_table();
      continue;
    }
    if (book_.sheets().size() == 1) return row;
    const std::size_t hash = hash_of_shot(*row);
    if (sheet_of_shot_.size() < max_remembered_shots) sheet_of_shot_.emplace(hash, next_sheet_);
    const auto first = sheet_of_shot_.find(hash);
    if (first == sheet_of_shot_.end() || first->second == next_sheet_) return row;
    throw SummaryRow(row->line, on_sheet("an earlier sheet has the same shot"));
  }
  return std::nullopt;
}

void WorkbookShots::open_next_table() {
  const std::size_t rows = table_ ? table_->rows() : 0;
  for (const std::string& each : table_ ? table_->notes() : std::vector<std::string>()) note(each);
  table_.reset();
  while (!table_ && next_sheet_ < book_.sheets().size()) {
    const workbook::Sheet& sheet = book_.sheets()[next_sheet_++];
    sheet_name_ = sheet.name;
    if (sheet.hidden || (!reads_summaries_ && names_summary(sheet.name))) {
      note(sheet.hidden ? "it is hidden, so it is not read" : "it is named as a summary, so it is not read");
      continue;
    }
    try {
      open_table(sheet, rows);
    } catch (const NoHeader& error) {
      note_no_header(error);
    } catch (const InputError& error) {
      throw FileError(on_sheet(error.what()));
    }
  }
}

void WorkbookShots::open_table(const workbook::Sheet& sheet, std::size_t rows_before) {
  TableRows rows = rows_of_sheet(book_, sheet);
  const std::optional<std::size_t> chosen = chosen_headings_ ? header_with(rows, *chosen_headings_) : std::nullopt;
  ReadOptions options = options_;
  options.header_line.reset();
  if (!chosen) options.columns.clear();
  TableStart start{chosen ? *chosen : find_header(rows, options), rows_before};
  if (is_club_title(sheet.name)) start.club = sheet.name;
  table_ = std::make_unique<CsvShots>(std::move(rows), options, std::move(start));
  table_->layout().check();
  unknown_columns_ = table_->unknown_columns();
}

void WorkbookShots::note(std::string_view text) {
  if (notes_.size() < max_workbook_notes) notes_.push_back(on_sheet(text));
}

/// If no sheet has a table, the workbook is refused for the first that came near to having one.
void WorkbookShots::note_no_header(const NoHeader& error) {
  note(error.names_one() ? error.what() : "it has no table of shots");
  if (no_header_ && (no_header_->names_one() || !error.names_one())) return;
  no_header_.emplace(error.names_one() ? on_sheet(error.what()) : error.what(), error.names_one());
}

std::optional<ShotRow> WorkbookShots::next_of_table() {
  try {
    return table_->next();
  } catch (const SummaryRow& error) {
    throw SummaryRow(error.line(), on_sheet(error.cause()));
  } catch (const LineError& error) {
    throw LineError(error.line(), on_sheet(error.cause()));
  } catch (const FileError& error) {
    throw FileError(on_sheet(error.what()));
  }
}

std::string WorkbookShots::on_sheet(std::string_view text) const {
  return book_.sheets().size() == 1 ? std::string(text) : fmt::format(R"(sheet "{}": {})", sheet_name_, text);
}

}  // namespace loftwire::formats::shotfile
