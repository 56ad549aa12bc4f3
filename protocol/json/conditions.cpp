#include "protocol/json/conditions.hpp"

namespace loftwire::protocol {

void add_condition_fields(Form& form, physics::Conditions& conditions) {
  namespace limits = physics::limits;
  form.number("air.temperature_c", conditions.air.temperature_c, limits::min_temperature_c, limits::max_temperature_c);
  form.number("air.altitude_m", conditions.air.altitude_m, limits::min_altitude_m, limits::max_altitude_m);
  form.number("air.humidity_pct", conditions.air.humidity_pct, 0, 100);
  form.number("air.pressure_hpa", conditions.air.pressure_hpa, limits::min_pressure_hpa, limits::max_pressure_hpa);
  form.number("wind.speed_mps", conditions.wind.speed_mps, 0, limits::max_wind_mps);
  form.number("wind.from_deg", conditions.wind.from_deg, -360, 360);
  form.choice("ground.surface", conditions.surface, physics::surface_names);
  form.number("ground.stimp_ft", conditions.stimp_ft, limits::min_stimp_ft, limits::max_stimp_ft);
  form.number("ball.drag_scale", conditions.drag_scale, 0, limits::max_force_scale);
  form.number("ball.lift_scale", conditions.lift_scale, 0, limits::max_force_scale);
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
  out.end_object();
  out.key("ground").begin_object();
  out.key("surface").string(name(conditions.surface));
  out.key("stimp_ft").number(conditions.stimp_ft);
  out.end_object();
  out.key("ball").begin_object();
  out.key("profile").string(conditions.ball->name);
  out.key("drag_scale").number(conditions.drag_scale);
  out.key("lift_scale").number(conditions.lift_scale);
  out.end_object();
  out.end_object();
}

}  // namespace loftwire::protocol
