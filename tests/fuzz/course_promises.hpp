#pragma once

#include <string_view>

#include "protocol/course/read_course.hpp"

namespace loftwire::fuzz {

/// If `text` is accepted as a course, that course can be reported, drawn, played on, and saved and read back.
void require_sound_course(std::string_view text, const protocol::CourseOptions& options = {});

}  // namespace loftwire::fuzz
