#include "formats/shotfile/csv_shots.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "base/text.hpp"
#include "formats/shotfile/club_labels.hpp"
#include "formats/shotfile/garmin_layout.hpp"
#include "formats/shotfile/row_values.hpp"
#include "formats/shotfile/unit_check.hpp"

namespace loftwire::formats::shotfile {
namespace {

std::vector<std::string_view> filled_cells(const CsvRecord& record) {
  std::vector<std::string_view> cells(record.cells.begin(), record.cells.end());
  std::erase(cells, std::string_view());
  return cells;
}

/// The word that marks a row as a figure over other rows, or nothing. In a row with a date of its own it
/// must come early, since a later cell may be the golfer's remark.
std::string_view summary_word(const Layout& layout, const CsvRecord& record) {
  constexpr std::size_t label_cells = 3;
  constexpr std::string_view words =
      "avg average averages mean median deviation dev stddev stdev standarddeviation consistency total totals sum "
      "durchschnitt mittelwert gemiddelde promedio moyenne";
  if (layout.cell(record, Quantity::record).starts_with('{')) return {};  // Our own shot, whatever its bay is called.
  std::size_t seen = 0;
  for (const std::string& cell : record.cells) {
    if (cell.empty()) continue;
    if (is_among(name_key(cell), words) && cell != layout.cell(record, Quantity::player)) return cell;
    if (++seen == label_cells && layout.has_figure(record, Quantity::date)) break;
  }
  return {};
}

/// What a row that is nearly a header lacks, or nothing.
std::string lack_of_header(const CsvRecord& record) {
  const bool has_speed = names_column(record, Quantity::speed);
  if (!has_speed && !names_column(record, Quantity::vla)) return {};
  return fmt::format(
      "line {} names a {} but no {}, and a shot cannot be flown without it; add that column in the monitor's app and "
      "export again, or if it is there, head it {}",
      record.line, has_speed ? "ball speed" : "launch angle", has_speed ? "launch angle" : "ball speed",
      has_speed ? "Launch Angle" : "Ball Speed (mph), (km/h) or (m/s)");
}

}  // namespace

CsvShots::CsvShots(std::unique_ptr<RecordSource> source, const ReadOptions& options, std::size_t rows_before)
    : source_(std::move(source)),
      speed_unit_(options.speed_unit),
      times_(options),
      rows_(rows_before),
      layout_(find_header()) {}

std::optional<ShotRow> CsvShots::next() {
  while (const std::optional<CsvRecord> record = take()) {
    if (starts_table(*record)) {  // Files that were joined have a header each.
      layout_ = layout_under(*record);
      settled_ = false;
      club_.clear();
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

bool CsvShots::read_ahead() {
  try {
    std::optional<CsvRecord> record = source_->next();
    if (!record) return false;
    ahead_bytes_ += record->text.size();
    ahead_.push_back({std::move(*record)});
  } catch (const LineError& error) {
    ahead_.push_back({.fault = error});
  }
  return true;
}

std::optional<CsvRecord> CsvShots::take() {
  if (ahead_.empty() && !read_ahead()) return std::nullopt;
  Held held = std::move(ahead_.front());
  ahead_.pop_front();
  ahead_bytes_ -= held.record.text.size();
  if (held.fault) throw LineError(*held.fault);
  return std::move(held.record);
}

const CsvRecord* CsvShots::peek(std::size_t offset) {
  while (ahead_.size() <= offset) {
    if (ahead_.size() >= max_look_ahead_rows || ahead_bytes_ >= max_look_ahead_bytes || !read_ahead()) return nullptr;
  }
  return &ahead_[offset].record;
}

Layout CsvShots::find_header() {
  std::string lack;
  for (std::size_t row = 0; row < max_title_rows; ++row) {
    const std::optional<CsvRecord> record = take();
    if (!record) break;
    const bool named = is_header(*record);
    const CsvRecord* below = named ? nullptr : peek(0);
    if (named || (below != nullptr && has_garmin_shape(*record, *below))) {
      source_->keep_delimiter();
      read_by_place_ = !named;
      return layout_under(*record);
    }
    if (lack.empty()) lack = lack_of_header(*record);
    take_title(*record);
  }
  if (!lack.empty()) throw NoHeader(lack, true);
  throw NoHeader(
      "no header row names a ball speed and a launch angle, as the columns speed_mph and vla_deg do; a table of shots "
      "starts with a row such as id,speed_mph,vla_deg,hla_deg,spin_rpm,axis_deg",
      false);
}

Layout CsvShots::layout_under(CsvRecord header) {
  const CsvRecord* below = peek(0);
  const bool garmin = below != nullptr && has_garmin_shape(header, *below);
  const bool has_units = garmin || (below != nullptr && is_unit_row(*below) && !is_header(*below));
  CsvRecord units = has_units ? take().value_or(CsvRecord{}) : CsvRecord{};
  const bool renamed = garmin && name_garmin_columns(header, units);
  Layout layout(header, units, source_->delimiter());
  if (renamed || layout.translated()) times_.expect_day_first();
  return layout;
}

bool CsvShots::starts_table(const CsvRecord& record) const {
  return !layout_.has_figure(record, Quantity::speed) && is_header(record);
}

/// Titles are spelled "PLAYER: Ann" or "Dates,05-11-2025".
bool CsvShots::take_title(const CsvRecord& record) {
  constexpr std::size_t max_title_cells = 4;
  const std::vector<std::string_view> cells = filled_cells(record);
  if (cells.empty() || cells.size() > max_title_cells) return false;
  const std::size_t colon = cells[0].find(':');
  const std::string label = name_key(cells[0].substr(0, colon));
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
  const std::vector<std::string_view> cells = filled_cells(record);
  if (cells.size() != 1) return false;
  club_ = is_club_title(cells[0]) ? printable(cells[0]) : "";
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
    const CsvRecord* record = peek(offset);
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
  if (row.club.empty()) row.club = club_;
  club_notes_.add_label(row.club);
  club_notes_.add_cells(layout_, record);
  if (row.player.empty()) row.player = player_;
  row.time = times_.read(layout_, record);
  return row;
}

}  // namespace loftwire::formats::shotfile
