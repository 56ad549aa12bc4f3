#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "formats/course/course_file.hpp"

namespace loftwire::formats {

/// The ground under a map, as a grey picture with north at the top.
struct HeightPicture {
  std::string png;
  double height_m = 0;  ///< From black to white.
  /// Its west, south, east and north edges, in degrees. Unset, those of the map.
  std::optional<std::array<double, 4>> bbox;
};

/// One square of the Web Mercator map, whose colours are heights in the Terrarium encoding.
struct TerrainTile {
  int zoom = 0;
  int column = 0;
  int row = 0;
  std::string png;
};

/// Heights above the sea from a survey, with the northern row first. What is not a height on Earth is no data.
struct LidarGrid {
  std::array<double, 4> extent{};  ///< Its west, south, east and north edges, in Web Mercator metres.
  int columns = 0;
  int rows = 0;
  std::vector<float> heights_m;
};

/// What the page has fetched for a map.
struct FetchedHeights {
  std::vector<TerrainTile> tiles;
  std::optional<LidarGrid> lidar;

  bool empty() const { return tiles.empty() && !lidar; }
};

struct CourseOptions {
  std::string pick;  ///< Which of several courses in the file. Empty for the fullest.
  std::string name;  ///< For a course that has none.
  FileOpener open;
  std::optional<HeightPicture> heightmap;  ///< For a map, in place of any heights that come with it.
  std::string prefer;                      ///< With no `pick`, the club to take if the map has it.
  FetchedHeights fetched;
};

struct CourseReading {
  golf::CoursePlan plan;
  std::vector<std::string> warnings;  ///< Each guess, and all that is missing.
  std::vector<std::string> other_courses;
};

}  // namespace loftwire::formats
