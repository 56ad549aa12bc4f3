#include "formats/osm/geojson.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "formats/osm/globe.hpp"

namespace loftwire::formats::osm {
namespace {

constexpr std::size_t max_map_features = 50'000;

const Json& member_of(const Json& object, const char* key) {
  static const Json absent;
  const auto found = object.find(key);
  return found == object.end() ? absent : *found;
}

const Json& as_list(const Json& json, std::string_view what) {
  if (!json.is_array()) throw InputError(fmt::format("{} must be a list, not {}", what, quote(json)));
  return json;
}

class MapReader {
 public:
  explicit MapReader(Notes& notes) : notes_(notes) {}

  void read_object(const Json& json) {
    const Json& type = member_of(json, "type");
    if (json.is_array()) {
      read_features(json);
    } else if (type == "FeatureCollection" || (type.is_null() && json.contains("features"))) {
      read_features(as_list(member_of(json, "features"), "features"));
    } else if (type == "Feature" || json.contains("geometry")) {
      tags_ = read_tags(member_of(json, "properties"));
      ++source_;
      read_geometry(member_of(json, "geometry"));
    } else if (json.contains("coordinates") || json.contains("geometries")) {
      tags_ = {};
      read_geometry(json);
    } else if (!json.is_null()) {
      throw InputError(quote(json) + " is not a GeoJSON feature");
    }
  }

  Map take() { return {std::move(features_), extent_.value_or(Bounds{})}; }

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
      leave_out();
    } else if (type == "Point") {
      keep(Figure::point, {{position(coordinates)}});
    } else if (type == "MultiPoint") {
      for (const Point point : positions(coordinates)) keep(Figure::point, {{point}});
    } else if (type == "LineString") {
      keep_line(positions(coordinates));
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
    Point place{json[0].get<double>(), json[1].get<double>()};
    check_degrees(place);
    if (!extent_) {
      first_longitude_ = place.x;
      extent_ = {place, place};
    }
    place.x = longitude_near(place.x, first_longitude_);
    extent_ = joined(*extent_, {place, place});
    return place;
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
      if (!line.empty() && metres_apart(line.back(), piece.front()) > 0.5) keep_line(std::exchange(line, {}));
      line.insert(line.end(), piece.begin(), piece.end());
    }
    keep_line(std::move(line));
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
    keep(Figure::area, std::move(polygon));
  }

  /// What can only be an area is one even if its line was left open.
  void keep_line(Line line) {
    const bool closed = line.size() > 3 && line.front() == line.back();
    if (!tags_.linear && (closed || tags_.width_m == 0) && line.size() >= 3) {
      if (closed) line.pop_back();
      keep(Figure::area, {std::move(line)});
    } else {
      if (line.size() < 2) line.clear();
      keep(Figure::line, {std::move(line)});
    }
  }

  void keep(Figure figure, Polygon shape) {
    if (tags_.kind == Kind::other) return;
    if (shape.outline.empty()) return leave_out();
    if (features_.size() == max_map_features) {
      throw InputError(fmt::format("the file has more than {} shapes of golf, sand and water; export a smaller area",
                                   max_map_features));
    }
    const Bounds box = box_of(shape.outline);
    Feature& feature = features_.emplace_back(Feature{tags_, source_, figure, std::move(shape), box});
    // Some mappers put golf=hole on the cup.
    if (feature.is(Kind::hole) && figure == Figure::point) feature.tags.kind = Kind::pin;
  }

  void leave_out() {
    if (tags_.kind != Kind::other) notes_.count("Features left out for having no shape");
  }

  Notes& notes_;
  Tags tags_;
  std::size_t source_ = 0;
  std::vector<Feature> features_;
  std::optional<Bounds> extent_;
  double first_longitude_ = 0;
};

}  // namespace

bool is_geojson(const Json& json) {
  if (json.is_array()) return !json.empty() && json[0].contains("geometry");
  return json.contains("features") || json.contains("geometry") || json.contains("coordinates") ||
         json.contains("geometries") || member_of(json, "type") == "FeatureCollection";
}

Map read_map(const Json& geojson, Notes& notes) {
  MapReader reader(notes);
  reader.read_object(geojson);
  return reader.take();
}

}  // namespace loftwire::formats::osm
