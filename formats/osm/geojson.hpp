#pragma once

#include "formats/osm/map.hpp"

namespace loftwire::formats::osm {

/// Whether it says that it is GeoJSON, or is a bare list of features.
bool is_geojson(const Json& json);

/// Throws InputError if it is broken, is past a limit, or is not in degrees.
Map read_geojson(const Json& geojson, Notes& notes);

}  // namespace loftwire::formats::osm
