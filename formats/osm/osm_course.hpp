#pragma once

#include "formats/course/course_reading.hpp"

namespace loftwire::formats::osm {

/// Makes a course of OpenStreetMap's features, on the heightmap of `options` if it has one. Throws InputError.
CourseReading read_osm_course(const Json& geojson, const CourseOptions& options);

}  // namespace loftwire::formats::osm
