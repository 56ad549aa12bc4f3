// A file of shots, as CSV in any vendor's layout, as JSON or as a workbook: imported, exported, and imported again.

#include <algorithm>
#include <sstream>

#include "formats/shotfile/export.hpp"
#include "formats/shotfile/record_row.hpp"
#include "formats/shotfile/shot_reader.hpp"
#include "formats/shotfile/table_outline.hpp"
#include "tests/formats/shotfile/workbook_bytes.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

namespace shotfile = formats::shotfile;

struct ShotFile {
  std::vector<golf::Record> records;
  std::string refusals;
};

ShotFile read_shot_file(std::string_view text, const shotfile::ReadOptions& options = {}) {
  std::istringstream input{std::string(text)};
  ShotFile file;
  const auto reader = accepted([&] { return shotfile::open_shots(input, options); });
  if (!reader) return file;
  for (std::size_t calls = 0;; ++calls) {
    require(calls <= text.size(), "a reader moves on after a bad row");
    try {
      const std::optional<shotfile::ShotRow> row = (*reader)->next();
      if (!row) break;
      file.records.push_back(shotfile::to_record(*row, {}));
      require_in_range(file.records.back().shot.strike.launch);
    } catch (const InputError& error) {
      require_reason(error.what());
      file.refusals += error.what();
      if (dynamic_cast<const shotfile::FileError*>(&error) != nullptr) return file;
      require(dynamic_cast<const LineError*>(&error) != nullptr, "a bad row names its line", error.what());
    }
  }
  for (const std::string& note : (*reader)->notes()) require_reason(note);
  return file;
}

std::string export_of(const std::vector<golf::Record>& records, shotfile::ExportFormat format) {
  std::string text;
  shotfile::ExportWriter writer(format);
  writer.begin(text);
  for (const golf::Record& record : records) writer.add(record, text);
  writer.end(text);
  return text;
}

std::optional<shotfile::TableOutline> checked_outline(std::string_view text, const shotfile::ReadOptions& options) {
  std::istringstream input{std::string(text)};
  std::optional<shotfile::TableOutline> outline = shotfile::outline_table(input, options);
  if (!outline) return outline;
  const auto& meanings = shotfile::column_meanings();
  for (const shotfile::OutlinedColumn& column : outline->columns) {
    const auto listed = std::ranges::find(meanings, column.meaning, &shotfile::ColumnMeaning::meaning);
    require(listed != meanings.end(), "an outline's meaning is listed", column.meaning);
    require(column.unit.empty() || std::ranges::count(listed->units, column.unit) == 1, "an outline's unit is listed",
            column.unit);
    require(is_utf8(column.heading) && std::ranges::all_of(column.samples, is_utf8), "an outline is text");
  }
  return outline;
}

/// The input's size picks the choices, so that mutations move them. Some of them are unsound.
shotfile::ReadOptions column_choices(std::size_t seed, std::size_t width) {
  const auto column = [&](std::size_t step) { return static_cast<int>((seed + step) % (width + 1)) + 1; };
  const shotfile::ColumnMeaning& other = shotfile::column_meanings()[seed % shotfile::column_meanings().size()];
  shotfile::ReadOptions options{.columns = {{column(0), "ball_speed", seed % 5 == 0 ? "" : "mph"},
                                            {column(1), "launch_angle"},
                                            {column(2), std::string(other.meaning)}}};
  if (seed % 3 == 0) options.header_line = static_cast<int>(seed % 4);
  return options;
}

void check_round_trip(const ShotFile& file) {
  using shotfile::ExportFormat;
  if (file.records.empty()) return;
  const std::string whole = export_of(file.records, ExportFormat::json);
  require_json(whole);
  for (const ExportFormat format : {ExportFormat::csv, ExportFormat::json}) {
    const ShotFile back = read_shot_file(export_of(file.records, format));
    require(back.refusals.empty(), "our own export is accepted", back.refusals);
    require_same(whole, export_of(back.records, ExportFormat::json), "an export imports without loss");
  }
}

void check_shot_file(std::string_view input) {
  // Half of all inputs come with what an owner may say of a file.
  const shotfile::ReadOptions told{formats::shotfile::SpeedUnit::kmh, shotfile::DateOrder::dmy, "2026-03-04.csv"};
  check_round_trip(read_shot_file(input, input.size() % 2 == 0 ? shotfile::ReadOptions{} : told));
  const std::optional<shotfile::TableOutline> outline = checked_outline(input, {});
  if (!outline) return;
  const shotfile::ReadOptions chosen = column_choices(input.size(), outline->columns.size());
  // A fault far down a sheet may be met only with the choices, and then there is no outline.
  if (const std::optional<shotfile::TableOutline> again = checked_outline(input, chosen)) {
    require_same(outline->layout, again->layout, "a layout does not depend on the choices");
  }
  check_round_trip(read_shot_file(input, chosen));
}

const Registration shot_file_target("shot_file", check_shot_file);

// A changed archive fails its checksum, so here the input is the XML inside one. Form feeds divide the rows of a sheet,
// the shared strings, the styles, the workbook's properties, and the rows of a second sheet.
const Registration workbook_target("workbook", [](std::string_view input) {
  std::vector<std::string_view> pieces = split(input, '\f');
  pieces.resize(5);
  const shotfile::TestWorkbook book{
      {{R"(name="7 Iron")", std::string(pieces[0])}, {R"(name="More")", std::string(pieces[4])}},
      std::string(pieces[1]),
      std::string(pieces[2]),
      std::string(pieces[3])};
  check_shot_file(book.bytes());
});

// The input is what follows the start of a session, so that every input reaches that reader.
const Registration fsx_session_target("fsx_session", [](std::string_view input) {
  check_shot_file(R"({"Shots":[)" + std::string(input));
});

}  // namespace
}  // namespace loftwire::fuzz
