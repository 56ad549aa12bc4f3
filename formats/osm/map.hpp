#pragma once

#include <optional>
#include <vector>

#include "formats/osm/feature.hpp"
#include "formats/osm/notes.hpp"

namespace loftwire::formats::osm {

/// What matters to golf in a map file. Longitudes run on past ±180°, so that there is no seam in them.
struct Map {
  std::vector<Feature> features;
  Bounds extent;  ///< Of all that is in the file, golf or not.
};

/// Collects the shapes of a map, whatever its file's format. Each call may throw InputError at a limit.
class MapBuilder {
 public:
  explicit MapBuilder(Notes& notes) : notes_(notes) {}

  /// The shapes that follow are the parts of one feature.
  void start_feature(Tags tags);
  /// Checks a place from the file, and returns it as the map has it. Every place of a shape must come from here.
  Point place(Point degrees);

  void add_point(Point place) { keep(Figure::point, {{place}}); }
  void add_line(Line line);
  /// Its rings do not repeat their first points.
  void add_polygon(Polygon polygon);
  /// Notes that the feature has no shape.
  void leave_out();

  Map take() { return {std::move(features_), extent_.value_or(Bounds{})}; }

 private:
  void keep(Figure figure, Polygon shape);

  Notes& notes_;
  Tags tags_;
  std::size_t source_ = 0;
  std::vector<Feature> features_;
  std::size_t surroundings_ = 0;  ///< How many of those are trees, buildings and roads.
  std::optional<Bounds> extent_;
  double first_longitude_ = 0;
};

}  // namespace loftwire::formats::osm
