#pragma once

#include <vector>

#include "formats/osm/feature.hpp"
#include "formats/osm/notes.hpp"

namespace loftwire::formats::osm {

/// What matters to golf in a GeoJSON file. Longitudes run on past ±180°, so that there is no seam in them.
struct Map {
  std::vector<Feature> features;
  Bounds extent;  ///< Of all that is in the file, golf or not.
};

/// Whether it says that it is GeoJSON, or is a bare list of features.
bool is_geojson(const Json& json);

/// Throws InputError if it is broken, is past a limit, or is not in degrees.
Map read_map(const Json& geojson, Notes& notes);

}  // namespace loftwire::formats::osm
