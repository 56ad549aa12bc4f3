#include "formats/json/landscape.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"

namespace loftwire::formats {
namespace {

using physics::limits::max_place_m;

constexpr std::size_t max_cups = 256;
constexpr std::size_t max_file_name_bytes = 4096;

std::string point_takes() { return fmt::format("[x, z] in metres, each within {:g} of 0", max_place_m); }

bool read_point(const Json& json, physics::Point& point) {
  const auto fits = [](const Json& item) { return item.is_number() && std::abs(item.get<double>()) <= max_place_m; };
  if (!json.is_array() || json.size() != 2 || !fits(json[0]) || !fits(json[1])) return false;
  point = {json[0].get<double>(), json[1].get<double>()};
  return true;
}

template <typename Item, typename Read>
bool read_each(const Json& json, std::size_t least, std::size_t most, std::vector<Item>& items, Read read) {
  items.clear();
  return json.is_array() && json.size() >= least && json.size() <= most &&
         std::all_of(json.begin(), json.end(), [&](const Json& item) { return read(item, items.emplace_back()); });
}

template <typename Item, typename Write>
Json write_each(const std::vector<Item>& items, Write write) {
  Json list = Json::array();
  for (const Item& item : items) list.push_back(write(item));
  return list;
}

bool read_ring(const Json& json, physics::Ring& ring) { return read_each(json, 3, max_ring_points, ring, read_point); }
Json point_json(physics::Point point) { return Json::array({point.x, point.z}); }
Json ring_json(const physics::Ring& ring) { return write_each(ring, point_json); }

void add_keys(JsonBinder& binder, physics::Circle& circle) {
  add_point(binder, "centre", circle.centre).required();
  binder.number("radius_m", circle.radius_m, min_radius_m, max_place_m).required();
}

void add_keys(JsonBinder& binder, physics::Rectangle& rectangle) {
  add_point(binder, "from", rectangle.from).required();
  add_point(binder, "to", rectangle.to).required();
}

void add_keys(JsonBinder& binder, physics::Polygon& polygon) {
  add_points(binder, "outline", polygon.outline, 3, max_ring_points);
  add_rings(binder, "holes", polygon.holes);
}

JsonBinder area_binder(physics::Area& area) {
  JsonBinder binder;
  binder.choice("surface", area.surface, physics::surface_names).required();
  add_shape(binder, area.shape);
  return binder;
}

void add_areas(JsonBinder& binder, const std::string& key, std::vector<physics::Area>& areas) {
  const auto read = [key, &areas](const Json& list) {
    return read_each(list, 0, max_areas, areas, [&](const Json& json, physics::Area& area) {
      within(fmt::format("{}[{}]", key, areas.size() - 1), [&] {
        const std::optional<physics::Shape> shape = shape_named_by(json);
        if (!shape) throw InputError("an area needs centre and radius_m, or from and to, or an outline");
        area.shape = *shape;
        area_binder(area).read(json);
      });
      return true;
    });
  };
  binder.custom(key, fmt::format("a list of up to {} objects", max_areas), read,
                [&areas] { return areas_json(areas); });
}

JsonBinder cup_binder(physics::Cup& cup) {
  JsonBinder binder;
  add_point(binder, "centre", cup.centre).required();
  binder.number("diameter_m", cup.diameter_m, 0.06, 1);
  return binder;
}

void add_heightmap(JsonBinder& binder, const std::string& prefix, physics::Heightmap& map) {
  binder.text(prefix + "file", map.file, max_file_name_bytes);
  binder.number(prefix + "pixel_m", map.pixel_m, physics::limits::min_pixel_m, max_pixel_m);
  binder.number(prefix + "height_m", map.height_m, 0, max_heightmap_m);
  const auto read_corner = [&map](const Json& json) {
    map.corner.reset();
    return json.is_null() || read_point(json, map.corner.emplace());
  };
  binder.custom(prefix + "corner", point_takes() + ", or null", read_corner,
                [&map] { return map.corner ? point_json(*map.corner) : Json(); });
}

}  // namespace

JsonBinder& add_point(JsonBinder& binder, std::string key, physics::Point& point) {
  return binder.custom(
      std::move(key), point_takes(), [&point](const Json& json) { return read_point(json, point); },
      [&point] { return point_json(point); });
}

JsonBinder& add_points(JsonBinder& binder, std::string key, std::vector<physics::Point>& points, std::size_t least,
                       std::size_t most) {
  return binder.custom(
      std::move(key), fmt::format("a list of {} to {} points {}", least, most, point_takes()),
      [=, &points](const Json& json) { return read_each(json, least, most, points, read_point); },
      [&points] { return ring_json(points); });
}

JsonBinder& add_rings(JsonBinder& binder, std::string key, std::vector<physics::Ring>& rings) {
  return binder.custom(
      std::move(key), fmt::format("a list of up to {} outlines", max_rings),
      [&rings](const Json& json) { return read_each(json, 0, max_rings, rings, read_ring); },
      [&rings] { return write_each(rings, ring_json); });
}

std::optional<physics::Shape> shape_named_by(const Json& object) {
  if (object.contains("outline")) return physics::Polygon{};
  if (object.contains("from") || object.contains("to")) return physics::Rectangle{};
  if (object.contains("centre") || object.contains("radius_m")) return physics::Circle{};
  return std::nullopt;
}

void add_shape(JsonBinder& binder, physics::Shape& shape) {
  std::visit([&](auto& kind) { add_keys(binder, kind); }, shape);
}

Json areas_json(const std::vector<physics::Area>& areas) {
  return write_each(areas, [](physics::Area area) { return area_binder(area).values(); });
}

void add_terrain(JsonBinder& binder, const std::string& prefix, physics::TerrainPlan& terrain) {
  binder.choice(prefix + "kind", terrain.kind, physics::terrain_kind_names);
  binder.number(prefix + "plane.rise_x_pct", terrain.plane.rise_x_pct, -50, 50);
  binder.number(prefix + "plane.rise_z_pct", terrain.plane.rise_z_pct, -50, 50);
  add_point(binder, prefix + "bowl.centre", terrain.bowl.centre);
  binder.number(prefix + "bowl.radius_m", terrain.bowl.radius_m, 1, 2000);
  binder.number(prefix + "bowl.depth_m", terrain.bowl.depth_m, 0, 200);
  binder.number(prefix + "waves.length_m", terrain.waves.length_m, 1, 2000);
  binder.number(prefix + "waves.height_m", terrain.waves.height_m, 0, 200);
  add_heightmap(binder, prefix + "heightmap.", terrain.heightmap);
}

void add_landscape_fields(JsonBinder& binder, const std::string& prefix, physics::LandscapePlan& plan) {
  add_terrain(binder, prefix + "terrain.", plan.terrain);
  add_areas(binder, prefix + "areas", plan.areas);
  binder.list(prefix + "cups", plan.cups, max_cups, cup_binder);
}

}  // namespace loftwire::formats
