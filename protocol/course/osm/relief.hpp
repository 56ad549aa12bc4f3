#pragma once

#include "protocol/course/osm/draft.hpp"
#include "protocol/course/osm/globe.hpp"
#include "protocol/course/osm/osm_course.hpp"

namespace loftwire::protocol::osm {

/// The ground of a course that covers `extent`, from a picture whose outer edges are the box `places`.
/// Greens that a ball could not stop on are eased. Throws InputError.
physics::TerrainPlan relief_from(const HeightPicture& picture, const Bounds& places, const Projection& projection,
                                 const Bounds& extent, std::vector<Draft>& drafts, Notes& notes);

}  // namespace loftwire::protocol::osm
