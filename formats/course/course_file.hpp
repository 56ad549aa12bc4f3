#pragma once

#include <functional>
#include <string>

#include "base/json.hpp"
#include "golf/course/course.hpp"
#include "golf/course/course_edit.hpp"

namespace loftwire::formats {

/// The bytes of a file that a course file names. Unset, a course file may name none.
using FileOpener = std::function<std::string(const std::string& name)>;

/// Reads a course file, and checks it. Throws InputError.
golf::CoursePlan read_course_file(const Json& file, const FileOpener& open = {});

/// Only its name, description, credit and holes, which takes far less time.
golf::CoursePlan read_course_card(const Json& file);

/// Throws InputError.
golf::CourseEdit read_course_edit(const Json& body);

/// Throws InputError if a plan from any source could not be played, or passes a limit.
void check_course(const golf::CoursePlan& plan);
/// The part of that which is about its trees and buildings.
void check_solids(const golf::CoursePlan& plan);

/// A course file that names no other file, and reads back as the same plan.
Json course_file_json(const golf::CoursePlan& plan);
std::string course_file_text(const golf::CoursePlan& plan);

}  // namespace loftwire::formats
