#include "formats/shotfile/shot_reader.hpp"

#include <utility>

#include "base/number.hpp"
#include "base/text.hpp"
#include "formats/shotfile/csv_shots.hpp"
#include "formats/shotfile/json_shots.hpp"

namespace loftwire::formats::shotfile {
namespace {

bool opens_json(std::string_view line) {
  if (!line.starts_with('[')) return line.starts_with('{');
  const std::string_view rest = trimmed(line.substr(1));
  return rest.empty() || rest.starts_with('{');
}

}  // namespace

std::unique_ptr<ShotReader> open_shots(std::istream& input, const ReadOptions& options) {
  LineReader lines(input);
  while (std::optional<Line> line = lines.next()) {
    const std::string_view text = trimmed(line->text);
    if (text.empty() || text.starts_with("//")) continue;
    const bool is_json = opens_json(text);
    lines.put_back(std::move(*line));
    if (is_json) return std::make_unique<JsonShots>(std::move(lines));
    return std::make_unique<CsvShots>(std::move(lines), options);
  }
  throw InputError("it is empty");
}

}  // namespace loftwire::formats::shotfile
