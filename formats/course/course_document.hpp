#pragma once

#include <string>

#include "base/json_writer.hpp"
#include "golf/course/course.hpp"

namespace loftwire::formats {

/// All that a display needs to draw a course.
std::string course_document(const golf::Course& course, int revision);

/// The members of its entry in a list of courses.
void add_course_summary(JsonWriter& out, std::string_view id, const golf::CoursePlan& plan);

}  // namespace loftwire::formats
