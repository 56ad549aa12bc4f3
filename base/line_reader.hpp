#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace loftwire {

inline constexpr std::size_t max_line_bytes = std::size_t{1024} * 1024;

struct Line {
  std::size_t number = 0;  ///< From 1.
  std::string text;        ///< Without its line end.
};

/// A fault on one line of a file. Its message is "line N: cause".
class LineError : public InputError {
 public:
  LineError(std::size_t line, std::string_view cause);

  std::size_t line() const { return line_; }
  const std::string& cause() const { return cause_; }

 private:
  std::size_t line_;
  std::string cause_;
};

/// Runs `read`, and makes an InputError that it throws a LineError.
template <typename Read>
auto on_line(std::size_t line, Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw LineError(line, error.what());
  }
}

/// Reads a text file a line at a time, as any system saves it: LF, CRLF or CR; UTF-8, or UTF-16 with its byte order
/// mark. A line that is not UTF-8 is taken as Windows-1252. It never reads past the line that it returns, so it can
/// follow a pipe.
class LineReader {
 public:
  /// `input` must outlive this.
  explicit LineReader(std::istream& input);

  /// Throws LineError for a line over max_line_bytes, after which it carries on with the next.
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

}  // namespace loftwire
