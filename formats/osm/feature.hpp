#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "formats/osm/geometry.hpp"
#include "physics/terrain/obstacles.hpp"

namespace loftwire::formats::osm {

/// The surfaces come last, from the lowest layer to the top.
enum class Kind : std::uint8_t {
  other,
  outline,
  clubhouse,
  hole,
  pin,
  tree,
  tree_row,
  wood,
  building,
  coastline,
  sea,
  rough,
  dunes,  ///< Sand that is too wide to be a bunker.
  driving_range,
  fairway,
  path,
  water,
  bridge,
  tee,
  bunker,
  green,
};

inline constexpr int max_hole_number = 99;

/// What a feature's tags come to. A number that is absent, or makes no sense, is 0.
struct Tags {
  Kind kind = Kind::other;
  std::string name;    ///< Of a tee, its colour if it has one.
  int number = 0;      ///< Of the hole.
  std::string loop;    ///< The course or nine that a hole says it belongs to: "Red", for the ref "Red 1".
  bool named = false;  ///< Whether `loop` is a course's own name, rather than part of a ref.
  int par = 0;
  double width_m = 0;   ///< Of a path or stream, when it is drawn as a line.
  bool linear = false;  ///< A closed line is a circuit, not an area.
  int stroke_index = 0;
  bool has_gap = false;       ///< Part of its outline is not in the file.
  bool surroundings = false;  ///< A tree, a building or a road, which a course can do without.
  bool is_building = false;   ///< A clubhouse may be one too.
  double height_m = 0;        ///< Of a tree, a wood or a building.
  double crown_m = 0;
  std::vector<physics::TreeKind> tree_kinds;
};

/// Reads a feature's `properties`, in the layout of any common exporter.
Tags read_tags(const Json& properties);

enum class Figure : std::uint8_t { point, line, area };

/// One part of a feature. Its points are first longitude and latitude, as x and z, and then metres.
struct Feature {
  Tags tags;
  std::size_t source = 0;  ///< The parts of one feature share it.
  Figure figure = Figure::point;
  Polygon shape;  ///< The points of any figure are in `outline`.
  Bounds box;

  const Line& points() const { return shape.outline; }
  bool is(Kind kind) const { return tags.kind == kind; }
  Point middle() const { return middle_of(box); }
};

using Features = std::vector<const Feature*>;

}  // namespace loftwire::formats::osm
