#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "protocol/course/course_file.hpp"

namespace loftwire::protocol {

inline constexpr std::size_t max_course_bytes = std::size_t{16} * 1024 * 1024;

/// The ground under a map, as a grey picture with north at the top.
struct HeightPicture {
  std::string png;
  double height_m = 0;  ///< From black to white.
  /// Its west, south, east and north edges, in degrees. Unset, those of the map.
  std::optional<std::array<double, 4>> bbox;
};

struct CourseOptions {
  std::string pick;  ///< Which of several courses in the file. Empty for the fullest.
  std::string name;  ///< For a course that has none.
  FileOpener open;
  std::optional<HeightPicture> heightmap;  ///< For GeoJSON, in place of any that comes with it.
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
