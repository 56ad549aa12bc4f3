#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/course/course_file.hpp"

namespace loftwire::formats {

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
  golf::CoursePlan plan;
  std::vector<std::string> warnings;  ///< Each guess, and all that is missing.
  std::vector<std::string> other_courses;
};

}  // namespace loftwire::formats
