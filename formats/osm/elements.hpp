#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/osm/map.hpp"

namespace loftwire::formats::osm {

using ElementId = std::int64_t;

/// A way names its nodes, or has their places, or both.
struct Way {
  ElementId id = 0;
  std::vector<ElementId> nodes;
  Line places;
};

struct RelationMember {
  Way way;  ///< It may be only an id.
  bool inner = false;
};

/// OpenStreetMap's own nodes, ways and relations. Places are in degrees, and are not yet checked.
struct Elements {
  struct Node {
    Point place;
    Tags tags;
  };
  struct TaggedWay {
    Way way;
    Tags tags;
  };
  struct Relation {
    std::vector<RelationMember> members;  ///< Its ways.
    Tags tags;
  };

  std::unordered_map<ElementId, Point> places;  ///< Of every node.
  std::vector<Node> nodes;                      ///< Those that matter to golf.
  std::vector<TaggedWay> ways;
  std::vector<Relation> relations;  ///< The multipolygons that matter to golf.
  std::string remark;               ///< What Overpass says when it gives up.

  void add_node(ElementId id, Point place, const Json& tags);
  void add_way(Way way, const Json& tags);
  void add_relation(std::vector<RelationMember> members, const Json& tags);
};

/// Each throws InputError.
Elements read_osm_xml(std::string_view text);
Elements read_overpass(const Json& json);
Map map_of(const Elements& elements, Notes& notes);

}  // namespace loftwire::formats::osm
