#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "golf/round/recorded_round.hpp"

namespace loftwire::protocol {

inline constexpr std::size_t max_recorded_round_bytes = std::size_t{16} * 1024 * 1024;

/// The file. `course_file` is the course's own.
std::string recorded_round_text(golf::RecordedRound recorded, Json course_file);

/// Reads the file, and builds its course. Throws InputError.
golf::RecordedRound read_recorded_round(std::string_view text);

/// Flies it again. Throws InputError if it is no finished round.
golf::RoundCheck check_file_of_round(const golf::RecordedRound& recorded);

/// `course` is the id that its course has here.
std::string round_check_document(const golf::RecordedRound& recorded, const golf::RoundCheck& check,
                                 const std::string& course);

}  // namespace loftwire::protocol
