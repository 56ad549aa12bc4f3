#pragma once

#include <string_view>

#include "formats/read_course.hpp"

namespace loftwire::fuzz {

/// If `text` is accepted as a course, that course can be reported, drawn, played on, and saved and read back.
void require_sound_course(std::string_view text, const formats::CourseOptions& options = {});

}  // namespace loftwire::fuzz
