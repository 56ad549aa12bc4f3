#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace loftwire::formats {

/// One line of a recording of monitors' traffic, which is a file of JSON lines.
struct RecordedTraffic {
  enum class Event { open, sent, reply, close };

  double t = 0;  ///< Seconds since the first line.
  int connection = 0;
  Event event = Event::open;
  std::string bytes;     ///< One read or write. For `open`, where it came from; for `close`, why.
  int port = 0;          ///< Ours, for `open`.
  std::string protocol;  ///< For `open`. Empty for Open Connect.
};

inline constexpr std::string_view recording_header = R"({"loftwire_recording":1})";
inline constexpr std::size_t max_recording_bytes = std::size_t{256} * 1024 * 1024;

/// Without its newline. Bytes that are not UTF-8 are written in base 64.
std::string recording_line(const RecordedTraffic& recorded);
/// Every event of a whole file, which an editor may have saved again. Blank lines and // comments are passed over.
/// Throws InputError.
std::vector<RecordedTraffic> read_recording(std::string text);

}  // namespace loftwire::formats
