#include "formats/monitor/json_framer.hpp"

#include <algorithm>

namespace loftwire::formats {

void JsonFramer::feed(std::string_view bytes) {
  if (stopped_) return;
  buffer_.erase(0, start_);
  scanned_ -= start_;
  start_ = 0;
  buffer_.append(bytes);
  if (opening_ == Opening::undecided) opening_ = classify_opening(buffer_);
}

std::optional<JsonFrame> JsonFramer::next() {
  if (drained()) return std::nullopt;
  if (opening_ == Opening::http_request) return stop(JsonFrame::Kind::http_request);

  if (!mid_object()) start_ = scanned_ = std::min(buffer_.find('{', scanned_), buffer_.size());
  while (scanned_ < buffer_.size()) {
    if (scanned_ - start_ == max_message_bytes) return stop(JsonFrame::Kind::too_large);
    step(buffer_[scanned_++]);
    if (!mid_object()) return JsonFrame{JsonFrame::Kind::object, take()};
  }
  return std::nullopt;
}

std::string_view JsonFramer::abandon() {
  depth_ = 0;
  within_ = Within::structure;
  return take();
}

void JsonFramer::step(char byte) {
  switch (within_) {
    case Within::structure: within_ = step_structure(byte); break;
    case Within::string:
      if (byte == '\\') within_ = Within::escape;
      if (byte == '"') within_ = Within::structure;
      break;
    case Within::escape: within_ = Within::string; break;
    case Within::slash:
      if (byte == '/') {
        within_ = Within::line_comment;
      } else {
        within_ = byte == '*' ? Within::block_comment : step_structure(byte);
      }
      break;
    case Within::line_comment:
      if (byte == '\n' || byte == '\r') within_ = Within::structure;
      break;
    case Within::block_comment:
      if (byte == '*') within_ = Within::block_comment_star;
      break;
    case Within::block_comment_star:
      if (byte != '*') within_ = byte == '/' ? Within::structure : Within::block_comment;
      break;
  }
}

JsonFramer::Within JsonFramer::step_structure(char byte) {
  if (byte == '"') return Within::string;
  if (byte == '/') return Within::slash;
  if (byte == '{') ++depth_;
  if (byte == '}') --depth_;
  return Within::structure;
}

JsonFrame JsonFramer::stop(JsonFrame::Kind kind) {
  const JsonFrame frame{kind, take()};
  stopped_ = true;
  depth_ = 0;
  scanned_ = buffer_.size();
  return frame;
}

std::string_view JsonFramer::take() {
  const std::string_view bytes = std::string_view(buffer_).substr(start_, scanned_ - start_);
  start_ = scanned_;
  return bytes;
}

}  // namespace loftwire::formats
