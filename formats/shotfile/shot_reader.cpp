#include "formats/shotfile/shot_reader.hpp"

#include <istream>
#include <utility>

#include "base/text.hpp"
#include "formats/shotfile/csv_shots.hpp"
#include "formats/shotfile/file_head.hpp"
#include "formats/shotfile/fsx_records.hpp"
#include "formats/shotfile/json_shots.hpp"
#include "formats/shotfile/workbook_shots.hpp"

namespace loftwire::formats::shotfile {
namespace {

bool opens_json(std::string_view line) {
  if (!line.starts_with('[')) return line.starts_with('{');
  const std::string_view rest = trimmed(line.substr(1));
  return rest.empty() || rest.starts_with('{');
}

std::unique_ptr<ShotReader> open_text(LineReader lines, const ReadOptions& options) {
  while (std::optional<Line> line = lines.next()) {
    const std::string_view text = trimmed(line->text);
    if (text.empty() || text.starts_with("//")) continue;
    const bool is_json = opens_json(text);
    lines.put_back(std::move(*line));
    if (is_json) return std::make_unique<JsonShots>(std::move(lines));
    return std::make_unique<CsvShots>(std::make_unique<CsvReader>(std::move(lines)), options);
  }
  throw InputError("it is empty");
}

std::unique_ptr<ShotReader> open_by_content(FileHead& file, const ReadOptions& options) {
  const std::string signature = file.signature();
  if (signature.starts_with("PK\x03\x04") || signature.starts_with("PK\x05\x06")) {
    return std::make_unique<WorkbookShots>(file.read_all(), options);
  }
  refuse_other_formats(file);
  if (is_fsx_session(file)) return std::make_unique<CsvShots>(std::make_unique<FsxRecords>(file.read_all()), options);
  std::istream text(&file);  // The line reader keeps only its buffer.
  return open_text(LineReader(text), options);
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
