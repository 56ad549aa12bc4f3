#pragma once

#include <string>
#include <string_view>

#include "base/json.hpp"
#include "formats/course/course_reading.hpp"

namespace loftwire::formats {

inline constexpr std::size_t max_course_bytes = std::size_t{16} * 1024 * 1024;

/// Parses JSON that holds a course, within the limits of one. Throws InputError.
Json parse_course_text(std::string_view text);

/// Reads whatever users bring: a course file, or a map as .osm, Overpass JSON or GeoJSON, alone or in a bundle with
/// heights. Throws InputError.
CourseReading read_course(std::string_view text, const CourseOptions& options = {});

/// What `course check` and an upload answer with. An empty id is left out.
std::string course_report(std::string_view id, const CourseReading& reading);

}  // namespace loftwire::formats
