#pragma once

#include <string>

#include "server/store/course_library.hpp"

namespace loftwire::server {

/// A finished round as one file, with its course and its launches. Throws an Error.
std::string round_file_text(Store& store, CourseLibrary& courses, int id);

}  // namespace loftwire::server
