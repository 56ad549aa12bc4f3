#include "formats/shotfile/fsx_records.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/json.hpp"
#include "base/text.hpp"
#include "base/timestamp.hpp"
#include "formats/shotfile/columns.hpp"
#include "formats/shotfile/written_time.hpp"
#include "formats/workbook/cell_format.hpp"

namespace loftwire::formats::shotfile {
namespace {

using Mark = SessionOutline::Mark;

constexpr auto fsx_columns = std::to_array<std::pair<Quantity, std::string_view>>({
    {Quantity::id, "ID"},
    {Quantity::date, "Date"},
    {Quantity::time, "Time"},
    {Quantity::player, "Player"},
    {Quantity::hand, "Hand"},
    {Quantity::club, "ClubName"},
    {Quantity::club_type, "ClubType"},
    {Quantity::club_brand, "ClubBrand"},
    {Quantity::club_model, "ClubModel"},
    {Quantity::ball, "BallType"},
    {Quantity::tags, "Tags"},
    {Quantity::note, "Note"},
    {Quantity::included, "UseInStat"},
    {Quantity::speed, "BallSpeed"},
    {Quantity::vla, "LaunchAngle"},
    {Quantity::hla, "Azimuth"},
    {Quantity::spin, "TotalSpin"},
    {Quantity::axis, "SpinAxis"},
    {Quantity::back_spin, "BackSpin"},
    {Quantity::side_spin, "SideSpin"},
    {Quantity::club_speed, "ClubSpeed"},
    {Quantity::impact_speed, "ClubSpeedAtImpactLocation"},
    {Quantity::attack, "AngleOfAttack"},
    {Quantity::face, "FaceToTarget"},
    {Quantity::path, "ClubPath"},
    {Quantity::lie, "Lie"},
    {Quantity::loft, "Loft"},
    {Quantity::closure_rate, "ClosureRate"},
    {Quantity::carry, "CarryDistance"},
    {Quantity::total, "TotalDistance"},
    {Quantity::apex, "PeakHeight"},
    {Quantity::offline, "OfflineDistance"},
    {Quantity::hang, "HangTime"},
    {Quantity::land_angle, "DescentAngle"},
});

/// A shot's cells, by quantity.
class FsxCells {
 public:
  std::string& operator[](Quantity quantity) { return cells_.at(static_cast<std::size_t>(quantity)); }

  /// Takes those members of `object` that name a quantity from `first` to `last`. Of two alike, the first is kept.
  void take(const Json& object, Quantity first, Quantity last, const std::string& prefix = {});

 private:
  std::array<std::string, quantity_count> cells_;
};

std::string text_of_value(const Json& value) {
  if (value.is_number()) return workbook::cell_text(value.get<double>());
  if (value.is_boolean()) return value.get<bool>() ? "true" : "false";
  if (value.is_string()) return std::string(trimmed(value.get_ref<const std::string&>()));
  std::string list;
  for (const Json& item : value) {
    if (value.is_array() && item.is_string()) list += item.get<std::string>() + ';';
  }
  return list;
}

std::string text_of_member(const Json& object, std::string_view names) {
  for (const auto& member : object.items()) {
    if (is_among(name_key(member.key()), names)) return text_of_value(member.value());
  }
  return {};
}

void FsxCells::take(const Json& object, Quantity first, Quantity last, const std::string& prefix) {
  for (const auto& member : object.items()) {
    const std::optional<Column> column = find_column(prefix + member.key());
    if (!column || column->kind->quantity < first || column->kind->quantity > last) continue;
    std::string& cell = (*this)[column->kind->quantity];
    if (!cell.empty()) continue;
    cell = text_of_value(member.value());
    const bool has_figure = cell.find_first_of("0123456789") != std::string::npos;
    if (has_figure && column->unit != nullptr) cell += fmt::format(" {}", column->unit->name);
  }
}

FsxCells cells_of_shot(const Json& shot) {
  FsxCells cells;
  for (const auto& member : shot.items()) {
    if (!member.value().is_object()) continue;
    const std::string group = name_key(member.key());
    if (group == "balldata") cells.take(member.value(), Quantity::speed, Quantity::side_spin);
    if (group == "flightdata" || group == "balldata") cells.take(member.value(), Quantity::carry, Quantity::land_angle);
    if (group != "clubdata") continue;
    for (const char* prefix : {"", "Club"})
      cells.take(member.value(), Quantity::club_speed, Quantity::closure_rate, prefix);
  }
  cells.take(shot, Quantity::id, Quantity::land_angle);
  cells[Quantity::included] = text_of_member(shot, "enabled");
  return cells;
}

/// A shot has only a time of day, so one that is long before its session's start was hit after midnight.
std::string date_of_shot(const FsxRecords::Session& session, std::string_view time) {
  constexpr std::chrono::hours half_day(12);
  const auto start = read_written_time(session.time).clock;
  const auto clock = read_written_time(time).clock;
  const WrittenTime date = read_written_time(session.date);
  const auto day = date.order_open ? std::nullopt : date.resolve(DateOrder::mdy);
  if (!start || !clock || !day || *start - *clock < half_day) return session.date;
  return iso_timestamp(*day + 2 * half_day).substr(0, std::string_view("2026-03-14").size());
}

std::string as_utf8(std::string bytes) {
  if (is_utf8(bytes) && bytes.find('\0') == std::string::npos) return bytes;
  std::istringstream input(bytes);
  LineReader lines(input);
  std::string text;
  while (const std::optional<Line> line = lines.next()) text += line->text + '\n';
  return text;
}

}  // namespace

bool is_fsx_session(FileHead& file) {
  constexpr std::string_view before_object = " \t\r\n[/\xef\xbb\xbf\xff\xfe";
  SessionOutline outline;
  char last = ' ';
  for (std::size_t offset = 0; offset < max_fsx_object_bytes; ++offset) {
    const std::optional<char> byte = file.peek(offset);
    if (!byte) break;
    if (*byte == '\0') continue;  // It is the other half of a character in UTF-16.
    const bool outside = !outline.in_session() && !outline.in_comment();
    if (outside && *byte != '{' && before_object.find(*byte) == std::string_view::npos) break;
    // A brace in the first column starts another row of JSON lines, whose first row was cut short.
    if (outline.in_session() && *byte == '{' && last == '\n') break;
    const Mark mark = outline.feed(*byte);
    if (mark == Mark::list_start) return true;
    if (mark == Mark::session_end) break;
    last = *byte;
  }
  return false;
}

FsxRecords::FsxRecords(std::string bytes) : text_(as_utf8(std::move(bytes))) {}

std::optional<CsvRecord> FsxRecords::next() {
  if (!std::exchange(header_given_, true)) {
    CsvRecord header{.line = 1};
    for (const auto& [quantity, heading] : fsx_columns) header.cells.emplace_back(heading);
    return header;
  }
  std::size_t start = 0;
  std::size_t start_line = 0;
  while (at_ < text_.size()) {
    if (text_[at_] == '\n') ++line_;
    const Mark mark = outline_.feed(text_[at_++]);
    if (mark == Mark::session_start) read_session();
    if (mark == Mark::shot_start) {
      start = at_ - 1;
      start_line = line_;
    }
    if (mark == Mark::shot_end) return read_shot(std::string_view(text_).substr(start, at_ - start), start_line);
  }
  return std::nullopt;
}

/// The player and the date may come after the shots, so this looks ahead to the session's end.
void FsxRecords::read_session() {
  SessionOutline ahead = outline_;
  std::string rest = "{";
  bool in_list = false;
  for (std::size_t at = at_; at < text_.size() && ahead.in_session() && rest.size() <= max_fsx_object_bytes; ++at) {
    const Mark mark = ahead.feed(text_[at]);
    if (mark == Mark::list_end) in_list = false;
    if (!in_list) rest += text_[at];
    if (mark == Mark::list_start) in_list = true;
  }
  if (ahead.in_session()) {
    throw FileError(
        fmt::format("the session on line {} is cut short, or has over {} MiB beside its shots; export it again", line_,
                    max_fsx_object_bytes / 1024 / 1024));
  }
  try {
    const Json session = parse_json(rest);
    const auto text = [&session](std::string_view names) { return printable(text_of_member(session, names)); };
    session_ = {text("playername player"), text("playerhandedness handedness"), text("sessionstartdate date"),
                text("sessionstarttime")};
  } catch (const InputError& error) {
    throw FileError(fmt::format("the session on line {}, without its shots, is {}", line_, error.what()));
  }
}

CsvRecord FsxRecords::read_shot(std::string_view object, std::size_t line) const {
  if (object.size() > max_fsx_object_bytes) {
    throw LineError(line, fmt::format("the shot is over {} MiB", max_fsx_object_bytes / 1024 / 1024));
  }
  const Json shot = on_line(line, [object] { return parse_json(object); });
  if (!shot.is_object()) throw LineError(line, "the shot is not a JSON object");
  FsxCells cells = cells_of_shot(shot);
  if (read_written_time(cells[Quantity::date]).year == 0) {
    if (cells[Quantity::time].empty()) cells[Quantity::time] = cells[Quantity::date];
    if (cells[Quantity::time].empty()) cells[Quantity::time] = session_.time;
    cells[Quantity::date] = date_of_shot(session_, cells[Quantity::time]);
  }
  if (cells[Quantity::player].empty()) cells[Quantity::player] = session_.player;
  if (cells[Quantity::hand].empty()) cells[Quantity::hand] = session_.hand;
  CsvRecord record{.line = line, .text = to_text(shot)};
  for (const auto& [quantity, heading] : fsx_columns) record.cells.push_back(std::move(cells[quantity]));
  return record;
}

}  // namespace loftwire::formats::shotfile
