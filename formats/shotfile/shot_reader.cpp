#include "formats/shotfile/shot_reader.hpp"

#include <istream>
#include <utility>

#include "formats/shotfile/csv_shots.hpp"
#include "formats/shotfile/file_head.hpp"
#include "formats/shotfile/fsx_records.hpp"
#include "formats/shotfile/header_search.hpp"
#include "formats/shotfile/json_shots.hpp"
#include "formats/shotfile/workbook_shots.hpp"

namespace loftwire::formats::shotfile {
namespace {

std::unique_ptr<ShotReader> open_table(std::unique_ptr<RecordSource> source, const ReadOptions& options) {
  TableRows rows(std::move(source));
  const TableStart start{find_header(rows, options)};
  auto table = std::make_unique<CsvShots>(std::move(rows), options, start);
  table->layout().check();
  return table;
}

std::unique_ptr<ShotReader> open_by_content(FileHead& file, const ReadOptions& options) {
  if (is_zip_archive(file)) return std::make_unique<WorkbookShots>(file.read_all(), options);
  refuse_other_formats(file);
  if (is_fsx_session(file)) {
    // Its table is one that we make, so the owner has no columns to choose.
    return open_table(std::make_unique<FsxRecords>(file.read_all()), {.speed_unit = options.speed_unit,
                                                                      .date_order = options.date_order,
                                                                      .file_name = options.file_name,
                                                                      .mapped_clubs = options.mapped_clubs});
  }
  std::istream text(&file);  // The line reader keeps only its buffer.
  LineReader lines(text);
  if (opens_json(lines)) return std::make_unique<JsonShots>(std::move(lines));
  return open_table(std::make_unique<CsvReader>(std::move(lines)), options);
}

/// The reader that suits a file, with the buffer that it reads from.
class DetectedShots final : public ShotReader {
 public:
  DetectedShots(std::istream& input, const ReadOptions& options)
      : file_(*input.rdbuf()), reader_(open_by_content(file_, options)) {}

  std::optional<ShotRow> next() override { return reader_->next(); }
  std::vector<std::string> unknown_columns() const override { return reader_->unknown_columns(); }
  std::vector<std::string> notes() const override { return reader_->notes(); }

 private:
  FileHead file_;
  std::unique_ptr<ShotReader> reader_;
};

}  // namespace

std::unique_ptr<ShotReader> open_shots(std::istream& input, const ReadOptions& options) {
  return std::make_unique<DetectedShots>(input, options);
}

}  // namespace loftwire::formats::shotfile
