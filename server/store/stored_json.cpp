#include "server/store/stored_json.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/course/course_scenery.hpp"
#include "formats/encoding/crypto.hpp"
#include "formats/json/ball_profile.hpp"
#include "formats/json/conditions.hpp"
#include "formats/json/landscape.hpp"
#include "server/store/damage.hpp"

namespace loftwire::server {
namespace {

/// Parses `text` for `read`, and reports broken JSON, a missing key or a wrong type as damage.
template <typename Read>
auto from_stored_json(std::string_view text, Read read) {
  try {
    return read(parse_json(text));
  } catch (const InputError& error) {
    throw DamagedRow(error.what());
  } catch (const Json::exception& error) {
    const std::string_view what = error.what();  // It starts with a code, such as "[json.exception.type_error.302] ".
    throw DamagedRow(printable(what.substr(what.find("] ") + 2)));
  }
}

double stored_number(const Json& object, const char* key, StoredRange range) {
  return range.checked(key, object.at(key).get<double>());
}

template <typename Enum>
Enum stored_choice(const Json& object, const char* key, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, object.at(key).get_ref<const std::string&>());
  if (found == names.end()) throw DamagedRow(fmt::format("{} is {}", key, quote(object.at(key))));
  return static_cast<Enum>(found - names.begin());
}

physics::Surface stored_surface(const Json& object) {
  return stored_choice<physics::Surface>(object, "surface", physics::surface_names);
}

template <typename Item>
std::vector<Item> stored_list(const Json& list, Item (*read)(const Json&)) {
  std::vector<Item> items;
  items.reserve(list.size());
  for (const Json& item : list.get_ref<const Json::array_t&>()) items.push_back(read(item));
  return items;
}

physics::Point stored_point(const Json& pair) {
  return {stored_range::place_m.checked("a point's x", pair.at(0).get<double>()),
          stored_range::place_m.checked("a point's z", pair.at(1).get<double>())};
}

physics::Circle stored_circle(const Json& object) {
  return {stored_point(object.at("centre")), stored_number(object, "radius_m", {0, stored_range::place_m.high})};
}

physics::Net stored_net(const Json& json) {
  const physics::Net net{.shape = stored_choice<physics::NetShape>(json, "shape", physics::net_shape_names),
                         .from = stored_point(json.at("from")),
                         .to = stored_point(json.at("to")),
                         .height_m = stored_number(json, "height_m", stored_range::net_side_m),
                         .depth_m = stored_number(json, "depth_m", stored_range::net_side_m)};
  stored_range::net_length_m.checked("a net's length", distance(net.from, net.to));
  return net;
}

physics::Air stored_air(const Json& json) {
  physics::Air air{.temperature_c = stored_number(json, "temperature_c", stored_range::temperature_c),
                   .altitude_m = stored_number(json, "altitude_m", stored_range::altitude_m),
                   .humidity_pct = stored_number(json, "humidity_pct", stored_range::percent)};
  if (!json.at("pressure_hpa").is_null()) {
    air.pressure_hpa = stored_number(json, "pressure_hpa", stored_range::pressure_hpa);
  }
  return air;
}

physics::Wind stored_wind(const Json& json) {
  return {.speed_mps = stored_number(json, "speed_mps", stored_range::wind_mps),
          .from_deg = stored_number(json, "from_deg", stored_range::bearing_deg),
          .shear = stored_number(json, "shear", stored_range::shear),
          .gust_pct = stored_number(json, "gust_pct", stored_range::gust_pct)};
}

physics::Ring stored_ring(const Json& list) { return stored_list(list, stored_point); }

physics::Area stored_area(const Json& json) {
  physics::Area area{.surface = stored_surface(json)};
  if (json.contains("outline")) {
    area.shape = physics::Polygon{stored_ring(json.at("outline")), stored_list(json.at("holes"), stored_ring)};
  } else if (json.contains("from")) {
    area.shape = physics::Rectangle{stored_point(json.at("from")), stored_point(json.at("to"))};
  } else {
    area.shape = stored_circle(json);
  }
  return area;
}

physics::Cup stored_cup(const Json& json) {
  return {stored_point(json.at("centre")), json.at("diameter_m"), json.value("pin_sets", physics::every_pin_set)};
}

/// A tree is the list [x, z, kind, height, crown], since there are thousands.
physics::Tree stored_tree(const Json& list) {
  const auto kind = list.at(2).get<std::size_t>();
  if (kind >= physics::tree_kind_names.size()) throw DamagedRow("a tree is of no known kind");
  return {stored_point(list), static_cast<physics::TreeKind>(kind), list.at(3), list.at(4)};
}

physics::Building stored_building(const Json& json) { return {stored_ring(json.at("outline")), json.at("height_m")}; }

/// Adds only what a landscape has, so that one without any of it is stored as it always was.
void add_solids(Json& values, const physics::LandscapePlan& plan) {
  if (plan.flagsticks) values["flagsticks"] = true;
  for (std::size_t i = 0; i < plan.cups.size(); ++i) {
    if (plan.cups[i].pin_sets != physics::every_pin_set) values["cups"][i]["pin_sets"] = plan.cups[i].pin_sets;
  }
  for (const physics::Tree& tree : plan.trees) {
    values["trees"].push_back(
        Json::array({tree.at.x, tree.at.z, static_cast<int>(tree.kind), tree.height_m, tree.crown_m}));
  }
  if (plan.buildings.empty()) return;
  std::vector<physics::Building> buildings = plan.buildings;
  JsonBinder binder;
  values.update(formats::add_buildings(binder, buildings).values());
}

/// The bytes are 16-bit numbers, low byte first: the count of columns, and then the levels.
std::string packed_heights(const physics::HeightGrid& grid) {
  std::string bytes;
  bytes.reserve(2 * (grid.levels.size() + 1));
  const auto add = [&](unsigned number) {
    bytes.push_back(static_cast<char>(number));
    bytes.push_back(static_cast<char>(number >> 8U));
  };
  add(grid.columns);
  for (const std::uint16_t level : grid.levels) add(level);
  return bytes;
}

physics::HeightGrid unpacked_heights(std::string_view bytes) {
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  const auto number = [&](std::size_t at) { return static_cast<std::uint16_t>(byte(at) + 256 * byte(at + 1)); };
  physics::HeightGrid grid{.columns = bytes.size() < 4 ? 0 : number(0)};
  grid.levels.reserve(bytes.size() / 2);
  for (std::size_t at = 2; at + 1 < bytes.size(); at += 2) grid.levels.push_back(number(at));
  if (grid.columns == 0 || grid.levels.size() % grid.columns != 0) throw DamagedRow("its heightmap is not a grid");
  grid.rows = static_cast<int>(grid.levels.size() / grid.columns);
  return grid;
}

physics::TerrainPlan stored_terrain(const Json& json, std::string_view heights) {
  const Json& plane = json.at("plane");
  const Json& bowl = json.at("bowl");
  const Json& waves = json.at("waves");
  const Json& map = json.at("heightmap");
  physics::TerrainPlan terrain{.kind = stored_choice<physics::TerrainKind>(json, "kind", physics::terrain_kind_names),
                               .plane = {plane.at("rise_x_pct"), plane.at("rise_z_pct")},
                               .bowl = {stored_point(bowl.at("centre")), bowl.at("radius_m"), bowl.at("depth_m")},
                               .waves = {waves.at("length_m"), waves.at("height_m")}};
  terrain.heightmap.pixel_m = map.at("pixel_m");
  terrain.heightmap.height_m = map.at("height_m");
  if (!map.at("corner").is_null()) terrain.heightmap.corner = stored_point(map.at("corner"));
  if (terrain.kind == physics::TerrainKind::heightmap) {
    terrain.heightmap.grid = std::make_shared<physics::HeightGrid>(unpacked_heights(heights));
  }
  return terrain;
}

std::string stored_words(const Json& text) { return text.is_null() ? "" : text.get<std::string>(); }

}  // namespace

std::string StoredPart::digest() const { return formats::sha1(json + heights); }

std::string stored_text(physics::Conditions conditions) {
  JsonBinder binder;
  formats::add_condition_fields(binder, conditions);
  Json values = binder.values();
  if (conditions.pin_set != 0) values["pin_set"] = conditions.pin_set;
  if (!conditions.nets.empty()) values["solid_posts"] = conditions.solid_posts;
  return to_text(values);
}

physics::Conditions read_stored_conditions(std::string_view text) {
  return from_stored_json(text, [](const Json& json) {
    const Json& ground = json.at("ground");
    const Json& ball = json.at("ball");
    physics::Conditions conditions{.air = stored_air(json.at("air")), .wind = stored_wind(json.at("wind"))};
    conditions.surface = stored_surface(ground);
    conditions.stimp_ft = stored_number(ground, "stimp_ft", stored_range::stimp_ft);
    conditions.zone = {stored_surface(ground.at("zone")), stored_circle(ground.at("zone"))};
    conditions.nets = stored_list(ground.at("nets"), stored_net);
    conditions.solid_posts = json.value("solid_posts", conditions.nets.empty());
    if (json.contains("pin_set")) {
      conditions.pin_set = static_cast<int>(stored_number(json, "pin_set", {0, physics::pin_set_count - 1}));
    }
    conditions.drag_scale = stored_number(ball, "drag_scale", stored_range::force_scale);
    conditions.lift_scale = stored_number(ball, "lift_scale", stored_range::force_scale);
    conditions.soft_shell = ball.at("soft_shell");
    conditions.pressure_bar = stored_number(ball, "pressure_bar", stored_range::pressure_bar);
    if (ground.contains("firmness"))
      conditions.firmness = stored_choice<physics::Firmness>(ground, "firmness", physics::firmness_names);
    if (json.contains("putting")) {  // Version 1 has none.
      conditions.putt_launch =
          stored_choice<physics::PuttLaunch>(json.at("putting"), "launch", physics::putt_launch_names);
    }
    return conditions;
  });
}

StoredPart stored_part(const physics::BallProfile& ball) { return {.json = formats::exact_ball_profile(ball)}; }

physics::BallProfile read_stored_ball(const StoredPart& part) {
  return from_stored_json(part.json, [](const Json& json) {
    const Json& air = json.at("aerodynamics");
    const Json& turf = json.at("turf");
    physics::BallProfile ball;
    ball.name = stored_words(json.at("name"));
    ball.description = stored_words(json.at("description"));
    ball.mass_kg = json.at("mass_kg");
    ball.radius_m = json.at("radius_m");
    ball.aerodynamics = {air.at("reynolds_scale"), air.at("spin_ratio_scale"), air.at("lift_onset"),
                         air.at("drag").get<physics::ControlNet>(), air.at("lift").get<physics::ControlNet>()};
    ball.spin_decay = json.at("spin_decay");
    ball.turf = {.restitution = turf.at("restitution"),
                 .crater = turf.at("crater"),
                 .friction = turf.at("friction"),
                 .rolling_resistance = turf.at("rolling_resistance"),
                 .drag = turf.at("drag"),
                 .grass_depth = turf.at("grass_depth"),
                 .crushing_speed = turf.at("crushing_speed"),
                 .max_restitution = turf.at("max_restitution")};
    ball.cup_m = json.at("cup_m");
    ball.inflated = json.at("inflated");
    ball.surfaces = formats::surfaces_of_profile(json.at("version"));
    return ball;
  });
}

StoredPart stored_part(const physics::Landscape& landscape) {
  physics::LandscapePlan plan = landscape.plan();
  plan.terrain.heightmap.file.clear();
  JsonBinder binder;
  formats::add_landscape_fields(binder, "", plan);
  const auto& grid = plan.terrain.heightmap.grid;
  Json values = binder.values();
  if (plan.bunker_depth_m > 0) values["bunker_depth_m"] = plan.bunker_depth_m;
  add_solids(values, plan);
  return {to_text(values), grid ? packed_heights(*grid) : ""};
}

physics::LandscapePlan read_stored_landscape(const StoredPart& part) {
  return from_stored_json(part.json, [&](const Json& json) {
    physics::LandscapePlan plan;
    plan.terrain = stored_terrain(json.at("terrain"), part.heights);
    plan.areas = stored_list(json.at("areas"), stored_area);
    plan.cups = stored_list(json.at("cups"), stored_cup);
    plan.bunker_depth_m = json.value("bunker_depth_m", 0.0);
    plan.flagsticks = json.value("flagsticks", false);
    if (json.contains("trees")) plan.trees = stored_list(json["trees"], stored_tree);
    if (json.contains("buildings")) plan.buildings = stored_list(json["buildings"], stored_building);
    return plan;
  });
}

}  // namespace loftwire::server
