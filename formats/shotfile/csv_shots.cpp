#include "formats/shotfile/csv_shots.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/shotfile/club_labels.hpp"
#include "formats/shotfile/garmin_layout.hpp"
#include "formats/shotfile/header_search.hpp"
#include "formats/shotfile/languages.hpp"
#include "formats/shotfile/row_equipment.hpp"
#include "formats/shotfile/row_values.hpp"
#include "formats/shotfile/unit_check.hpp"

namespace loftwire::formats::shotfile {
namespace {

std::vector<std::string_view> filled_cells(const CsvRecord& record) {
  std::vector<std::string_view> cells(record.cells.begin(), record.cells.end());
  std::erase(cells, std::string_view());
  return cells;
}

std::size_t count_filled_cells(const CsvRecord& record) {
  return record.cells.size() -
         std::ranges::count_if(record.cells, [](const std::string& cell) { return cell.empty(); });
}

/// The next record, which has no cells if it is broken or there is none.
CsvRecord take_any(TableRows& records) {
  try {
    return records.take().value_or(CsvRecord{});
  } catch (const LineError&) {
    return {};
  }
}

/// The word that marks a row as a figure over other rows, or nothing. In a row with a date of its own it
/// must come early, since a later cell may be the golfer's remark.
std::string_view summary_word(const Layout& layout, const CsvRecord& record) {
  constexpr std::size_t label_cells = 3;
  constexpr std::string_view words =
      "avg average averages mean median deviation dev stddev stdev standarddeviation consistency total totals sum "
      "durchschnitt mittelwert gemiddelde promedio moyenne";
  constexpr std::string_view other_scripts = "평균 합계 편차 표준편차 平均 平均値 平均值 合計 偏差 標準偏差";
  if (layout.cell(record, Quantity::record).starts_with('{')) return {};  // Our own shot, whatever its bay is called.
  std::size_t seen = 0;
  for (const std::string& cell : record.cells) {
    if (cell.empty()) continue;
    const bool sums_up = !has_digit(cell) && (is_among(name_key(cell), words) || is_among(cell, other_scripts));
    if (sums_up && cell != layout.cell(record, Quantity::player)) return cell;
    if (++seen == label_cells && layout.has_figure(record, Quantity::date)) break;
  }
  return {};
}

}  // namespace

CsvShots::CsvShots(TableRows records, const ReadOptions& options, TableStart start)
    : records_(std::move(records)),
      speed_unit_(options.speed_unit),
      choices_(options.columns),
      times_(options),
      table_club_(std::move(start.club)),
      club_notes_(options.mapped_clubs),
      rows_(start.rows_before) {
  for (std::size_t row = 0; row < start.header; ++row) take_title(take_any(records_));
  CsvRecord header = take_any(records_);
  records_.keep_delimiter(header.delimiter);
  first_headings_ = folded_headings(header);
  start_table(std::move(header));
}

std::optional<ShotRow> CsvShots::next() {
  while (const std::optional<CsvRecord> record = records_.take()) {
    if (starts_table(*record)) {  // Files that were joined have a header each.
      start_table(*record);
      layout_.check();
    } else if (!take_title(*record) && !take_club_row(*record)) {
      return read_row(*record);
    }
  }
  return std::nullopt;
}

std::vector<std::string> CsvShots::notes() const {
  std::vector<std::string> notes = unit_notes_;
  for (std::string& note : times_.notes()) notes.push_back(std::move(note));
  for (std::string& note : club_notes_.notes()) notes.push_back(std::move(note));
  if (read_by_place_) notes.emplace_back("the headings are not known, so the columns are read in Garmin's order");
  return notes;
}

std::vector<CsvRecord> CsvShots::survey() {
  std::vector<CsvRecord> top;
  for (std::size_t row = 0; row < max_title_rows && records_.peek(0) != nullptr; ++row) {
    const CsvRecord record = take_any(records_);
    if (starts_table(record)) break;
    const bool has_speed = layout_.has_figure(record, Quantity::speed);
    if ((!has_speed && !is_row_of_figures(record)) || !summary_word(layout_, record).empty()) continue;
    layout_.learn(record);
    top.push_back(record);
    try {
      if (!settled_ && has_speed) settle(record);
    } catch (const FileError&) {
      continue;  // The unit stays open, and next() would say why.
    }
  }
  return top;
}

void CsvShots::start_table(CsvRecord header) {
  const bool named = is_header(header);
  const bool chosen = !choices_.empty() && folded_headings(header) == first_headings_;
  const CsvRecord* below = records_.peek(0);
  const bool garmin = below != nullptr && has_garmin_shape(header, *below);
  // Headings that are not understood may have units under them that are not understood either.
  const bool units_below =
      below != nullptr && (is_unit_row(*below) || (!named && is_row_of_words(*below) && !is_row_of_figures(*below)));
  CsvRecord units = garmin || (units_below && !is_header(*below)) ? take_any(records_) : CsvRecord{};
  const bool renamed = garmin && name_garmin_columns(header, units);
  layout_ = Layout(header, units, chosen ? std::span(choices_) : std::span<ColumnChoice>());
  if (renamed || layout_.translated()) times_.expect_day_first();
  read_by_place_ = read_by_place_ || (garmin && !named);
  settled_ = false;
  club_.clear();
}

bool CsvShots::starts_table(const CsvRecord& record) const {
  if (layout_.has_figure(record, Quantity::speed)) return false;
  return is_header(record) || (is_row_of_words(record) && folded_headings(record) == first_headings_);
}

/// Titles are spelled "PLAYER: Ann" or "Dates,05-11-2025".
bool CsvShots::take_title(const CsvRecord& record) {
  constexpr std::size_t max_title_cells = 4;
  if (const std::size_t filled = count_filled_cells(record); filled == 0 || filled > max_title_cells) return false;
  const std::vector<std::string_view> cells = filled_cells(record);
  const std::size_t colon = cells[0].find(':');
  const std::string label(english_heading(name_key(cells[0].substr(0, colon))));
  std::string_view value = colon == std::string_view::npos ? "" : trimmed(cells[0].substr(colon + 1));
  if (value.empty() && cells.size() > 1) value = cells[1];
  if (is_among(label, "date dates practice")) return times_.take_title(value);
  if (label != "player" || (colon == std::string_view::npos && cells.size() > 2)) return false;
  player_ = printable(value);
  return true;
}

/// In a table with no column of clubs, a club's name alone stands over its shots.
bool CsvShots::take_club_row(const CsvRecord& record) {
  if (layout_.has(Quantity::club) || layout_.has(Quantity::club_type)) return false;
  if (count_filled_cells(record) != 1) return false;
  const std::string_view title = filled_cells(record)[0];
  club_ = is_club_title(title) ? printable(title) : "";
  return !club_.empty();
}

void CsvShots::settle(const CsvRecord& first) {
  settled_ = true;
  const bool units_open = lacks_units(layout_, first);
  bool order_open = times_.preview(layout_, first);
  std::vector<CsvRecord> sample{first};
  // A session may start with many shots whose club was not seen, so the sample goes on until it has one that was.
  const auto shows_club_speed = [this](const CsvRecord& record) {
    return layout_.cell(record, Quantity::club_speed).find_first_of("123456789") != std::string_view::npos;
  };
  bool club_speed_wanted = layout_.has(Quantity::club_speed) && layout_.unit(first, Quantity::club_speed) == nullptr &&
                           !shows_club_speed(first);
  for (std::size_t offset = 0; order_open || club_speed_wanted || (units_open && sample.size() < unit_check_rows);
       ++offset) {
    const CsvRecord* record = records_.peek(offset);
    if (record == nullptr || starts_table(*record)) break;
    if (!layout_.has_figure(*record, Quantity::speed) || !summary_word(layout_, *record).empty()) continue;
    layout_.learn(*record);
    if (order_open) order_open = times_.preview(layout_, *record);
    const bool first_club_speed = club_speed_wanted && shows_club_speed(*record);
    if (first_club_speed) club_speed_wanted = false;
    if (first_club_speed || sample.size() < unit_check_rows) sample.push_back(*record);
  }
  if (!units_open) return;
  for (std::string& note : settle_units(layout_, sample, speed_unit_)) {
    if (unit_notes_.size() < max_unit_notes) unit_notes_.push_back(std::move(note));
  }
}

ShotRow CsvShots::read_row(const CsvRecord& record) {
  if (const std::string_view word = summary_word(layout_, record); !word.empty()) {
    throw SummaryRow(record.line, fmt::format(R"("{}" sums up other rows, and is not a shot)", printable(word)));
  }
  ++rows_;
  layout_.learn(record);
  if (!settled_ && layout_.has_figure(record, Quantity::speed)) settle(record);

  ShotRow row = on_line(record.line, [&] { return read_row_values(layout_, record); });
  if (row.id.empty()) row.id = std::to_string(rows_);
  read_equipment(layout_, record, club_.empty() ? table_club_ : club_, row);
  club_notes_.add_club(row);
  club_notes_.add_cells(layout_, record);
  if (row.player.empty()) row.player = player_;
  times_.read(layout_, record, row);
  return row;
}

}  // namespace loftwire::formats::shotfile
