#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "protocol/course/course_file.hpp"

namespace loftwire::protocol {

inline constexpr std::size_t max_course_bytes = std::size_t{16} * 1024 * 1024;

struct CourseOptions {
  std::string pick;  ///< Which of several courses in the file. Empty for the fullest.
  std::string name;  ///< For a course that has none.
  FileOpener open;
};

struct CourseReading {
  play::CoursePlan plan;
  std::vector<std::string> warnings;  ///< Each guess, and all that is missing.
  std::vector<std::string> other_courses;
};

/// Reads whatever users bring: a course file, OpenStreetMap GeoJSON, or GeoJSON with a heightmap. Throws InputError.
CourseReading read_course(std::string_view text, const CourseOptions& options = {});

/// What `course check` and an upload answer with. An empty id is left out.
std::string course_report(std::string_view id, const CourseReading& reading);

}  // namespace loftwire::protocol
