#pragma once

#include <map>
#include <utility>
#include <vector>

#include "formats/course/course_reading.hpp"
#include "formats/image/png.hpp"
#include "formats/osm/geometry.hpp"
#include "formats/osm/notes.hpp"

namespace loftwire::formats::osm {

/// Heights above the sea from terrain tiles. It gives NaN for a place, in degrees, that it has no height for.
class TileHeights {
 public:
  /// A tile that cannot be read is left out, with a note. Throws InputError if they are of several zooms.
  TileHeights(const std::vector<TerrainTile>& tiles, Notes& notes);

  double at(Point place) const;

 private:
  double pixel(double column, double row) const;

  std::map<std::pair<int, int>, ColourPicture> pictures_;  ///< By column and row.
  int zoom_ = 0;
  int side_ = 0;  ///< In pixels.
};

/// Likewise from a survey.
double height_in(const LidarGrid& lidar, Point place);

}  // namespace loftwire::formats::osm
