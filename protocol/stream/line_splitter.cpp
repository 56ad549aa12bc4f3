#include "protocol/stream/line_splitter.hpp"

#include <utility>

namespace loftwire::protocol::stream {

std::optional<LineSplitter::Line> LineSplitter::next(std::string_view& input) {
  while (!input.empty()) {
    const std::string_view piece = input.substr(0, input.find('\n'));
    const bool ended = piece.size() < input.size();
    input.remove_prefix(piece.size() + (ended ? 1 : 0));
    if (skipping_) {
      skipping_ = !ended;
      continue;
    }
    line_ += piece;
    if (line_.size() > max_bytes_) {
      skipping_ = !ended;
      return Line{std::exchange(line_, {}), true};
    }
    if (ended) {
      if (line_.ends_with('\r')) line_.pop_back();
      return Line{std::exchange(line_, {})};
    }
  }
  return std::nullopt;
}

}  // namespace loftwire::protocol::stream
