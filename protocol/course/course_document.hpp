#pragma once

#include <string>

#include "play/course/course.hpp"
#include "protocol/json/writer.hpp"

namespace loftwire::protocol {

/// All that a display needs to draw a course.
std::string course_document(const play::Course& course);

/// The members of its entry in a list of courses.
void add_course_summary(JsonWriter& out, const play::Course& course);

}  // namespace loftwire::protocol
