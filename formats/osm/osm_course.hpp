#pragma once

#include "formats/course/course_reading.hpp"
#include "formats/osm/map.hpp"

namespace loftwire::formats::osm {

/// Makes a course of OpenStreetMap's features, on the heights of `options` if it has any. Throws InputError.
CourseReading read_osm_course(const Map& map, const CourseOptions& options, Notes& notes);

}  // namespace loftwire::formats::osm
