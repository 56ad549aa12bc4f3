#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/osm/feature.hpp"
#include "formats/osm/notes.hpp"

namespace loftwire::formats::osm {

/// The ground of one club: an outline, or holes that lie together with none.
struct Site {
  std::string name;  ///< May be empty.
  Features outlines;
  Features lines;  ///< Of holes.
  Features greens;
};

/// Sorts the hole lines and greens of a map, in degrees, by where they lie. Throws InputError past a limit.
std::vector<Site> find_sites(const std::vector<Feature>& features, Notes& notes);

}  // namespace loftwire::formats::osm
