#pragma once

#include "protocol/course/read_course.hpp"

namespace loftwire::protocol::osm {

/// Makes a course of OpenStreetMap's features, on the heightmap of `options` if it has one. Throws InputError.
CourseReading read_osm_course(const Json& geojson, const CourseOptions& options);

}  // namespace loftwire::protocol::osm
