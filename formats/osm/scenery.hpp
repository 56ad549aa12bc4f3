#pragma once

#include <vector>

#include "formats/osm/globe.hpp"
#include "golf/course/course.hpp"

namespace loftwire::formats::osm {

/// Adds the buildings and trees within a box of places to a plan that has its holes and areas, and plants its woods.
/// Where there are too many, those nearest the holes are kept.
void add_scenery(golf::CoursePlan& plan, const std::vector<Feature>& features, const Bounds& places,
                 const Projection& projection, Notes& notes);

}  // namespace loftwire::formats::osm
