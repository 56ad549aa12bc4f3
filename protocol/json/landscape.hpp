#pragma once

#include <optional>
#include <string>
#include <vector>

#include "physics/terrain/landscape.hpp"
#include "protocol/json/form.hpp"

namespace loftwire::protocol {

inline constexpr std::size_t max_areas = 10'000;
inline constexpr std::size_t max_ring_points = 10'000;
inline constexpr std::size_t max_rings = 1000;  ///< In one list.
inline constexpr double min_radius_m = 0.01;
inline constexpr double max_pixel_m = 100;
inline constexpr double max_heightmap_m = 10'000;  ///< From black to white.

/// Adds a place on the map, spelled [x, z].
Form& add_point(Form& form, std::string key, physics::Point& point);
Form& add_points(Form& form, std::string key, std::vector<physics::Point>& points, std::size_t least, std::size_t most);
Form& add_rings(Form& form, std::string key, std::vector<physics::Ring>& rings);

/// An empty shape of the kind that an object's keys tell, if they tell one.
std::optional<physics::Shape> shape_named_by(const Json& object);
/// Adds the keys of the kind that `shape` is now.
void add_shape(Form& form, physics::Shape& shape);
Json areas_json(const std::vector<physics::Area>& areas);

/// Adds the keys of every kind of terrain, each after `prefix`.
void add_terrain(Form& form, const std::string& prefix, physics::TerrainPlan& terrain);

/// Adds `terrain`, `areas` and `cups`, each after `prefix`. A heightmap's file is named but not opened.
void add_landscape_fields(Form& form, const std::string& prefix, physics::LandscapePlan& plan);

}  // namespace loftwire::protocol
