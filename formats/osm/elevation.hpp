#pragma once

#include "formats/osm/draft.hpp"
#include "formats/osm/globe.hpp"
#include "formats/osm/osm_course.hpp"

namespace loftwire::formats::osm {

/// The ground of a course that covers `extent`, from a picture whose outer edges are the box `places`.
/// Greens that a ball could not stop on are eased. Throws InputError.
physics::TerrainPlan relief_from(const HeightPicture& picture, const Bounds& places, const Projection& projection,
                                 const Bounds& extent, std::vector<Draft>& drafts, Notes& notes);

}  // namespace loftwire::formats::osm
