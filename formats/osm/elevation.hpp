#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/course/course_reading.hpp"
#include "formats/osm/draft.hpp"
#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {

/// A course that is to be given heights. Its pins may be moved.
struct ReliefSite {
  const Projection& projection;
  Bounds extent;
  std::vector<Draft>& drafts;
  const std::vector<Feature>& ground;
  Notes& notes;
};

/// From a picture whose outer edges are the box `places`. Throws InputError.
physics::TerrainPlan relief_from(const HeightPicture& picture, const Bounds& places, const ReliefSite& site);

struct FetchedRelief {
  physics::TerrainPlan terrain;
  std::optional<double> altitude_m;
  std::string credit;  ///< Empty if no heights were used.
};

/// From lidar where there is some, and terrain tiles elsewhere. Throws InputError.
FetchedRelief relief_from(const FetchedHeights& heights, const ReliefSite& site);

}  // namespace loftwire::formats::osm
