#include "formats/json/conditions.hpp"

#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/landscape.hpp"
#include "formats/json/nets.hpp"

namespace loftwire::formats {
namespace {

void write_zone(JsonWriter& out, const physics::Zone& zone) {
  out.begin_object().key("surface").string(name(zone.surface));
  out.key("centre").begin_array().number(zone.circle.centre.x).number(zone.circle.centre.z).end_array();
  out.key("radius_m").number(zone.circle.radius_m).end_object();
}

void add_ball_choice(JsonBinder& binder, physics::Conditions& conditions, Balls balls) {
  std::vector<std::string_view> names;
  for (const auto& ball : balls) names.emplace_back(ball->name);
  const auto read = [&conditions, balls](const Json& json) {
    const auto found = std::find_if(balls.begin(), balls.end(), [&](const auto& ball) { return json == ball->name; });
    if (found != balls.end()) conditions.ball = *found;
    return found != balls.end();
  };
  binder.custom("ball.profile", fmt::format("one of {}", fmt::join(names, ", ")), read, nullptr);
}

}  // namespace

void add_condition_fields(JsonBinder& binder, physics::Conditions& conditions) {
  namespace limits = physics::limits;
  binder.number("air.temperature_c", conditions.air.temperature_c, limits::min_temperature_c,
                limits::max_temperature_c);
  binder.number("air.altitude_m", conditions.air.altitude_m, limits::min_altitude_m, limits::max_altitude_m);
  binder.number("air.humidity_pct", conditions.air.humidity_pct, 0, 100);
  binder.number("air.pressure_hpa", conditions.air.pressure_hpa, limits::min_pressure_hpa, limits::max_pressure_hpa);
  binder.number("wind.speed_mps", conditions.wind.speed_mps, 0, limits::max_wind_mps);
  binder.number("wind.from_deg", conditions.wind.from_deg, -360, 360);
  binder.number("wind.shear", conditions.wind.shear, 0, limits::max_shear);
  binder.number("wind.gust_pct", conditions.wind.gust_pct, 0, limits::max_gust_pct);
  binder.integer("wind.seed", conditions.wind.seed, 0, std::numeric_limits<int>::max());
  binder.choice("ground.surface", conditions.surface, physics::surface_names);
  binder.number("ground.stimp_ft", conditions.stimp_ft, limits::min_stimp_ft, limits::max_stimp_ft);
  binder.choice("ground.firmness", conditions.firmness, physics::firmness_names);
  binder.choice("ground.zone.surface", conditions.zone.surface, physics::surface_names);
  add_point(binder, "ground.zone.centre", conditions.zone.circle.centre);
  binder.number("ground.zone.radius_m", conditions.zone.circle.radius_m, 0, limits::max_place_m);
  add_nets(binder, "ground.nets", conditions.nets);
  binder.choice("putting.launch", conditions.putt_launch, physics::putt_launch_names);
  binder.number("ball.drag_scale", conditions.drag_scale, 0, limits::max_force_scale);
  binder.number("ball.lift_scale", conditions.lift_scale, 0, limits::max_force_scale);
  binder.flag("ball.soft_shell", conditions.soft_shell);
  binder.number("ball.pressure_bar", conditions.pressure_bar, limits::min_pressure_bar, limits::max_pressure_bar);
}

void write_conditions(JsonWriter& out, const physics::Conditions& conditions) {
  out.begin_object();
  out.key("air").begin_object();
  out.key("temperature_c").number(conditions.air.temperature_c);
  out.key("altitude_m").number(conditions.air.altitude_m);
  out.key("humidity_pct").number(conditions.air.humidity_pct);
  out.key("pressure_hpa").number(conditions.air.pressure_hpa);
  out.end_object();
  out.key("wind").begin_object();
  out.key("speed_mps").number(conditions.wind.speed_mps);
  out.key("from_deg").number(conditions.wind.from_deg);
  out.key("shear").number(conditions.wind.shear);
  out.key("gust_pct").number(conditions.wind.gust_pct);
  out.key("seed").integer(conditions.wind.seed);
  out.end_object();
  out.key("ground").begin_object();
  out.key("surface").string(name(conditions.surface));
  out.key("stimp_ft").number(conditions.stimp_ft);
  out.key("firmness").string(physics::firmness_names.at(static_cast<std::size_t>(conditions.firmness)));
  if (conditions.zone.circle.radius_m > 0) write_zone(out.key("zone"), conditions.zone);
  if (!conditions.nets.empty()) write_nets(out.key("nets"), conditions.nets);
  out.end_object();
  out.key("putting").begin_object();
  out.key("launch")
      .string(physics::putt_launch_names.at(static_cast<std::size_t>(conditions.putt_launch)))
      .end_object();
  out.key("ball").begin_object();
  out.key("profile").string(conditions.ball->name);
  out.key("drag_scale").number(conditions.drag_scale);
  out.key("lift_scale").number(conditions.lift_scale);
  if (conditions.ball->inflated) {
    out.key("soft_shell").boolean(conditions.soft_shell).key("pressure_bar").number(conditions.pressure_bar);
  }
  out.end_object();
  out.end_object();
}

void write_ball_size(JsonWriter& out, const physics::BallProfile& ball) {
  out.begin_object().key("radius_m").number(ball.radius_m, 6).key("cup_m").number(ball.cup_m);
  out.key("inflated").boolean(ball.inflated).end_object();
}

std::vector<std::string> read_with_conditions(JsonBinder binder, physics::Conditions& conditions, Balls balls,
                                              const Json& body) {
  const auto add_conditions = [&](JsonBinder& to) {
    add_condition_fields(to, conditions);
    add_ball_choice(to, conditions, balls);
  };
  std::vector<std::string> nested_keys;
  const auto read_nested = [&](const Json& json) {
    JsonBinder nested;
    add_conditions(nested);
    if (json.is_object()) nested_keys = nested.read(json);
    return json.is_object();
  };
  add_conditions(binder);
  binder.custom("conditions", "an object with any of air, wind, ground, putting and ball", read_nested, nullptr);
  std::vector<std::string> keys = binder.read(body);
  keys.insert(keys.end(), nested_keys.begin(), nested_keys.end());
  return keys;
}

}  // namespace loftwire::formats
