#pragma once

#include "formats/course/course_reading.hpp"

namespace loftwire::formats {

/// Whether it is an object that holds a map, with heights or a choice of course.
bool is_map_bundle(const Json& json);

/// Adds all but the map to `options`, and returns the map. Throws InputError.
const Json& read_map_bundle(const Json& bundle, CourseOptions& options);

}  // namespace loftwire::formats
