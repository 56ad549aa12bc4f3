#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json_binder.hpp"
#include "physics/terrain/landscape.hpp"

namespace loftwire::formats {

inline constexpr std::size_t max_areas = 10'000;
inline constexpr std::size_t max_ring_points = 10'000;
inline constexpr std::size_t max_rings = 1000;  ///< In one list.
inline constexpr double min_radius_m = 0.01;
inline constexpr double max_pixel_m = 100;
inline constexpr double max_heightmap_m = 10'000;  ///< From black to white.

/// Adds a place on the map, spelled [x, z].
JsonBinder& add_point(JsonBinder& binder, std::string key, physics::Point& point);
JsonBinder& add_points(JsonBinder& binder, std::string key, std::vector<physics::Point>& points, std::size_t least,
                       std::size_t most);
JsonBinder& add_rings(JsonBinder& binder, std::string key, std::vector<physics::Ring>& rings);

/// An empty shape of the kind that an object's keys tell, if they tell one.
std::optional<physics::Shape> shape_named_by(const Json& object);
/// Adds the keys of the kind that `shape` is now.
void add_shape(JsonBinder& binder, physics::Shape& shape);
Json areas_json(const std::vector<physics::Area>& areas);

/// Adds the keys of every kind of terrain, each after `prefix`.
void add_terrain(JsonBinder& binder, const std::string& prefix, physics::TerrainPlan& terrain);

/// Adds `terrain`, `areas` and `cups`, each after `prefix`. A heightmap's file is named but not opened.
void add_landscape_fields(JsonBinder& binder, const std::string& prefix, physics::LandscapePlan& plan);

}  // namespace loftwire::formats
