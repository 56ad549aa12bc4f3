#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loftwire::protocol::stream {

/// Cuts a byte stream into lines. A line past the limit is reported once, and the rest of it is skipped.
class LineSplitter {
 public:
  struct Line {
    std::string text;  ///< Without its line end. Of a line that is too long, only the start.
    bool too_long = false;
  };

  explicit LineSplitter(std::size_t max_bytes) : max_bytes_(max_bytes) {}

  /// Takes bytes from the front of `input` up to the end of the next line, or all of them if it ends none.
  std::optional<Line> next(std::string_view& input);

 private:
  std::size_t max_bytes_;
  std::string line_;
  bool skipping_ = false;
};

}  // namespace loftwire::protocol::stream
