#pragma once

#include <vector>

#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {

/// The sea within a box of places, in metres. It lies to the right of the map's coastlines, unless that would drown
/// most of the greens and tees.
std::vector<Polygon> seas_within(const std::vector<Feature>& features, const Bounds& places,
                                 const Projection& projection, Notes& notes);

}  // namespace loftwire::formats::osm
