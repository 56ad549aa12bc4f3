#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace loftwire {

/// The length of the well-formed UTF-8 character that `text` starts with, or 0 if it starts with none.
std::size_t utf8_length(std::string_view text);

bool is_utf8(std::string_view text);

/// Outside text made safe for a log line or a terminal: control characters and broken UTF-8 become U+FFFD,
/// and what lies past `max_bytes` becomes an ellipsis.
std::string printable(std::string_view text, std::size_t max_bytes = 200);

/// Without the white space at either end.
std::string_view trimmed(std::string_view text);

/// The pieces between separators. Empty ones are left out.
std::vector<std::string_view> split(std::string_view text, char separator);

/// ASCII letters in lower case; other bytes as they are.
std::string lower_case(std::string_view text);

/// "1 shot", "2 shots".
std::string count_text(std::size_t count, std::string_view noun);

/// The candidate that takes the fewest edits to reach from `word`. There must be at least one.
std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates);

}  // namespace loftwire
