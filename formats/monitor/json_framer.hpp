#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/monitor/http_request_line.hpp"

namespace loftwire::formats {

inline constexpr std::size_t max_message_bytes = std::size_t{64} * 1024;

struct JsonFrame {
  enum class Kind {
    object,
    too_large,     ///< An object ran past max_message_bytes. Nothing follows.
    http_request,  ///< The stream opened with an HTTP request line. Nothing follows.
  };
  Kind kind = Kind::object;
  std::string_view bytes;  ///< Valid until the framer is next fed.
};

/// Cuts a byte stream into JSON objects. Open Connect has no delimiter, so it counts the braces that lie outside
/// strings and comments. Whatever stands between objects is skipped. Each byte is looked at once.
class JsonFramer {
 public:
  /// Call next() until it gives nothing before feeding more: the framer then never holds more than one object and
  /// one feed.
  void feed(std::string_view bytes);

  std::optional<JsonFrame> next();

  /// Whether an object has begun and not ended, among the bytes that next() has looked at.
  bool mid_object() const { return depth_ > 0; }

  /// Whether next() has looked at everything that was fed.
  bool drained() const { return scanned_ == buffer_.size() || opening_ == Opening::undecided; }

  /// How many of the last bytes fed are not yet done with: those of an unfinished object, and those not looked at.
  std::size_t held() const { return buffer_.size() - start_; }

  /// Gives up on the unfinished object, and returns what there was of it. Framing starts again at the next `{`.
  std::string_view abandon();

 private:
  enum class Within { structure, string, escape, slash, line_comment, block_comment, block_comment_star };

  void step(char byte);
  Within step_structure(char byte);
  JsonFrame stop(JsonFrame::Kind kind);
  std::string_view take();

  std::string buffer_;
  std::size_t start_ = 0;  ///< Bytes before this are done with.
  std::size_t scanned_ = 0;
  std::size_t depth_ = 0;
  Within within_ = Within::structure;
  Opening opening_ = Opening::undecided;
  bool stopped_ = false;
};

}  // namespace loftwire::formats
