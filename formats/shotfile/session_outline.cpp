#include "formats/shotfile/session_outline.hpp"

#include <utility>

#include "base/text.hpp"

namespace loftwire::formats::shotfile {

SessionOutline::Mark SessionOutline::feed(char byte) {
  const bool after_slash = std::exchange(after_slash_, byte == '/');
  if (in_string_) {
    feed_string(byte);
  } else if (in_comment_ || (byte == '/' && after_slash)) {
    in_comment_ = byte != '\n';
  } else if (byte == '{' || (byte == '[' && in_session())) {
    return open(byte);
  } else if ((byte == '}' || byte == ']') && in_session()) {
    return close();
  } else if (byte == '"' && in_session()) {
    in_string_ = true;
    last_string_.clear();
  }
  return Mark::none;
}

void SessionOutline::feed_string(char byte) {
  constexpr std::size_t kept_bytes = 8;
  in_string_ = escaped_ || byte != '"';
  escaped_ = !escaped_ && byte == '\\';
  if (in_string_ && last_string_.size() < kept_bytes) last_string_ += byte;
}

SessionOutline::Mark SessionOutline::open(char bracket) {
  if (++depth_ == 1) return Mark::session_start;
  if (depth_ == 2 && bracket == '[' && lower_case(last_string_) == "shots") {
    in_list_ = true;
    return Mark::list_start;
  }
  return in_list_ && depth_ == 3 ? Mark::shot_start : Mark::none;
}

SessionOutline::Mark SessionOutline::close() {
  if (--depth_ == 0) return Mark::session_end;
  if (in_list_ && depth_ == 1) {
    in_list_ = false;
    return Mark::list_end;
  }
  return in_list_ && depth_ == 2 ? Mark::shot_end : Mark::none;
}

}  // namespace loftwire::formats::shotfile
