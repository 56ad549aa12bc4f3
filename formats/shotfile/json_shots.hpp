#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "base/line_reader.hpp"
#include "formats/monitor/json_framer.hpp"
#include "formats/shotfile/shot_reader.hpp"

namespace loftwire::formats::shotfile {

/// Whether the text is JSON. It takes only the blank lines and comments at the top. Throws InputError if that is all.
bool opens_json(LineReader& lines);

/// JSON objects, one to a line, indented over several, or in a list. Each is a `launch` object, an object that holds
/// one under that name, or an Open Connect message. A message that holds no shot, such as a heartbeat, is passed over.
class JsonShots final : public ShotReader {
 public:
  explicit JsonShots(LineReader lines) : lines_(std::move(lines)) {}

  std::optional<ShotRow> next() override;

 private:
  bool feed_line();
  std::optional<ShotRow> read_frame(const JsonFrame& frame);
  std::optional<ShotRow> read_object(std::string_view object, std::size_t line);
  [[noreturn]] void refuse(std::size_t line, std::string_view cause);

  LineReader lines_;
  JsonFramer framer_;
  std::size_t current_line_ = 0;
  std::size_t object_line_ = 0;  ///< Where the object being read began.
  bool value_due_ = false;       ///< The last line ended with a colon or a bracket.
  std::string exported_;         ///< A line of our own export, which may be more than the framer takes.
  std::size_t rows_ = 0;
};

}  // namespace loftwire::formats::shotfile
