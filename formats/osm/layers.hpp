#pragma once

#include <vector>

#include "formats/osm/draft.hpp"

namespace loftwire::formats::osm {

/// Every surface, lowest first: green over bunker over tee over bridge over water over path over fairway over dunes
/// over rough over sea. But a mapped area that lies inside another is on top of it.
std::vector<physics::Area> layered_areas(const std::vector<Draft>& drafts, const std::vector<Feature>& ground);

}  // namespace loftwire::formats::osm
