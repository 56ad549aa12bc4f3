#include "protocol/json/conditions.hpp"

#include <limits>

#include "protocol/json/landscape.hpp"
#include "protocol/json/nets.hpp"

namespace loftwire::protocol {
namespace {

void write_zone(JsonWriter& out, const physics::Zone& zone) {
  out.begin_object().key("surface").string(name(zone.surface));
  out.key("centre").begin_array().number(zone.circle.centre.x).number(zone.circle.centre.z).end_array();
  out.key("radius_m").number(zone.circle.radius_m).end_object();
}

}  // namespace

void add_condition_fields(Form& form, physics::Conditions& conditions) {
  namespace limits = physics::limits;
  form.number("air.temperature_c", conditions.air.temperature_c, limits::min_temperature_c, limits::max_temperature_c);
  form.number("air.altitude_m", conditions.air.altitude_m, limits::min_altitude_m, limits::max_altitude_m);
  form.number("air.humidity_pct", conditions.air.humidity_pct, 0, 100);
  form.number("air.pressure_hpa", conditions.air.pressure_hpa, limits::min_pressure_hpa, limits::max_pressure_hpa);
  form.number("wind.speed_mps", conditions.wind.speed_mps, 0, limits::max_wind_mps);
  form.number("wind.from_deg", conditions.wind.from_deg, -360, 360);
  form.number("wind.shear", conditions.wind.shear, 0, limits::max_shear);
  form.number("wind.gust_pct", conditions.wind.gust_pct, 0, limits::max_gust_pct);
  form.integer("wind.seed", conditions.wind.seed, 0, std::numeric_limits<int>::max());
  form.choice("ground.surface", conditions.surface, physics::surface_names);
  form.number("ground.stimp_ft", conditions.stimp_ft, limits::min_stimp_ft, limits::max_stimp_ft);
  form.choice("ground.zone.surface", conditions.zone.surface, physics::surface_names);
  add_point(form, "ground.zone.centre", conditions.zone.circle.centre);
  form.number("ground.zone.radius_m", conditions.zone.circle.radius_m, 0, limits::max_place_m);
  add_nets(form, "ground.nets", conditions.nets);
  form.number("ball.drag_scale", conditions.drag_scale, 0, limits::max_force_scale);
  form.number("ball.lift_scale", conditions.lift_scale, 0, limits::max_force_scale);
  form.flag("ball.soft_shell", conditions.soft_shell);
  form.number("ball.pressure_bar", conditions.pressure_bar, limits::min_pressure_bar, limits::max_pressure_bar);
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
  if (conditions.zone.circle.radius_m > 0) write_zone(out.key("zone"), conditions.zone);
  if (!conditions.nets.empty()) write_nets(out.key("nets"), conditions.nets);
  out.end_object();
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

}  // namespace loftwire::protocol
