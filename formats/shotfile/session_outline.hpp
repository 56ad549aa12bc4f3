#pragma once

#include <cstddef>
#include <string>

namespace loftwire::formats::shotfile {

/// Finds, a byte at a time, where the sessions of a JSON text and their shots begin and end, so that each can be parsed
/// alone. A session is an outermost object, and its shots are the objects in its list "Shots". Nothing is validated.
class SessionOutline {
 public:
  enum class Mark { none, session_start, session_end, list_start, list_end, shot_start, shot_end };

  /// What this byte opens or closes.
  Mark feed(char byte);
  bool in_session() const { return depth_ > 0; }
  bool in_comment() const { return in_comment_; }

 private:
  void feed_string(char byte);
  Mark open(char bracket);
  Mark close();

  std::size_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
  bool after_slash_ = false;
  bool in_comment_ = false;
  bool in_list_ = false;
  std::string last_string_;  ///< Only its start is kept.
};

}  // namespace loftwire::formats::shotfile
