#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/input_error.hpp"

namespace loftwire::protocol::shotfile {

inline constexpr std::size_t max_line_bytes = std::size_t{1024} * 1024;

struct Line {
  std::size_t number = 0;  ///< From 1.
  std::string text;        ///< Without its line end.
};

/// An error that starts "line N: ".
InputError line_error(std::size_t line, std::string_view cause);

bool is_utf8(std::string_view text);

/// Reads a text file a line at a time, as any system saves it: LF, CRLF or CR; UTF-8, or UTF-16 with its byte order
/// mark. A line that is not UTF-8 is taken as Windows-1252. It never reads past the line that it returns, so it can
/// follow a pipe.
class LineReader {
 public:
  /// `input` must outlive this.
  explicit LineReader(std::istream& input);

  /// Throws InputError for a line over max_line_bytes, after which it carries on with the next.
  std::optional<Line> next();

  /// Makes `line` the next to be returned.
  void put_back(Line line) { held_.push_back(std::move(line)); }

 private:
  enum class Encoding { bytes, utf16_little, utf16_big };

  std::optional<char32_t> next_unit();
  void append(std::string& text, char32_t unit);

  std::streambuf* input_;
  Encoding encoding_ = Encoding::bytes;
  std::size_t number_ = 0;
  bool after_cr_ = false;
  char32_t high_surrogate_ = 0;
  std::vector<Line> held_;  ///< The next is last.
};

}  // namespace loftwire::protocol::shotfile
