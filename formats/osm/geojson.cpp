#include "formats/osm/geojson.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/osm/globe.hpp"
#include "formats/osm/json_members.hpp"

namespace loftwire::formats::osm {
namespace {

class GeoJsonReader {
 public:
  explicit GeoJsonReader(Notes& notes) : map_(notes) {}

  void read_object(const Json& json) {
    const Json& type = member_of(json, "type");
    if (json.is_array()) {
      read_features(json);
    } else if (type == "FeatureCollection" || (type.is_null() && json.contains("features"))) {
      read_features(as_list(member_of(json, "features"), "features"));
    } else if (type == "Feature" || json.contains("geometry")) {
      map_.start_feature(read_tags(member_of(json, "properties")));
      read_geometry(member_of(json, "geometry"));
    } else if (json.contains("coordinates") || json.contains("geometries")) {
      map_.start_feature({});
      read_geometry(json);
    } else if (!json.is_null()) {
      throw InputError(quote(json) + " is not a GeoJSON feature");
    }
  }

  Map take() { return map_.take(); }

 private:
  void read_features(const Json& list) {
    for (std::size_t i = 0; i < list.size(); ++i) {
      try {
        read_object(list[i]);
      } catch (const InputError& error) {
        throw InputError(fmt::format("features[{}]: {}", i, error.what()));
      }
    }
  }

  void read_geometry(const Json& geometry) {
    const Json& type = member_of(geometry, "type");
    const Json& coordinates = member_of(geometry, "coordinates");
    if (type == "GeometryCollection") {
      for (const Json& part : as_list(member_of(geometry, "geometries"), "geometries")) read_geometry(part);
    } else if (geometry.is_null() || (coordinates.is_array() && coordinates.empty())) {
      map_.leave_out();
    } else if (type == "Point") {
      map_.add_point(position(coordinates));
    } else if (type == "MultiPoint") {
      for (const Point point : positions(coordinates)) map_.add_point(point);
    } else if (type == "LineString") {
      map_.add_line(positions(coordinates));
    } else if (type == "MultiLineString") {
      read_lines(coordinates);
    } else if (type == "Polygon") {
      read_polygon(coordinates);
    } else if (type == "MultiPolygon") {
      for (const Json& polygon : as_list(coordinates, "coordinates")) read_polygon(polygon);
    } else {
      throw InputError(fmt::format("{} is not a GeoJSON geometry", quote(type.is_null() ? geometry : type)));
    }
  }

  Point position(const Json& json) {
    if (!json.is_array() || json.size() < 2 || !json[0].is_number() || !json[1].is_number()) {
      throw InputError("a position must be [longitude, latitude], not " + quote(json));
    }
    return map_.place({json[0].get<double>(), json[1].get<double>()});
  }

  Line positions(const Json& list) {
    Line line;
    for (const Json& item : as_list(list, "coordinates")) {
      if (const Point place = position(item); line.empty() || place != line.back()) line.push_back(place);
    }
    return line;
  }

  /// Pieces that follow on are one line, as where it was cut at the antimeridian.
  void read_lines(const Json& list) {
    Line line;
    for (const Json& item : as_list(list, "coordinates")) {
      const Line piece = positions(item);
      if (piece.empty()) continue;
      if (!line.empty() && metres_apart(line.back(), piece.front()) > 0.5) map_.add_line(std::exchange(line, {}));
      line.insert(line.end(), piece.begin(), piece.end());
    }
    map_.add_line(std::move(line));
  }

  void read_polygon(const Json& rings) {
    Polygon polygon;
    for (const Json& item : as_list(rings, "coordinates")) {
      Ring ring = positions(item);
      if (!ring.empty() && ring.front() == ring.back()) ring.pop_back();
      if (ring.size() < 3) {
        if (polygon.outline.empty()) break;
      } else if (polygon.outline.empty()) {
        polygon.outline = std::move(ring);
      } else {
        polygon.holes.push_back(std::move(ring));
      }
    }
    map_.add_polygon(std::move(polygon));
  }

  MapBuilder map_;
};

}  // namespace

bool is_geojson(const Json& json) {
  if (json.is_array()) return !json.empty() && json[0].contains("geometry");
  return json.contains("features") || json.contains("geometry") || json.contains("coordinates") ||
         json.contains("geometries") || member_of(json, "type") == "FeatureCollection";
}

Map read_geojson(const Json& geojson, Notes& notes) {
  GeoJsonReader reader(notes);
  reader.read_object(geojson);
  return reader.take();
}

}  // namespace loftwire::formats::osm
