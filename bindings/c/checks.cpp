#include "bindings/c/checks.hpp"

#include <array>
#include <cstdarg>
#include <cstdio>
#include <initializer_list>
#include <limits>

namespace loftwire::c_api {
namespace {

namespace limits = physics::limits;

thread_local std::array<char, 200> error_text{};

struct Range {
  const char* name;
  double value;
  double min;
  double max;
};

lw_result check_ranges(std::initializer_list<Range> ranges) {
  for (const auto& [name, value, min, max] : ranges) {
    const bool fits = value >= min && value <= max;  // What is not a number fails both.
    if (!fits) return fail(LW_INVALID, "%s takes %g to %g, not %g", name, min, max, value);
  }
  return LW_OK;
}

template <typename Struct>
lw_result read_whole(const char* name, const Struct* given, Struct& value) {
  const lw_result result = check_struct(name, given);
  return result != LW_OK ? result : read_struct(name, given, given->size, value);
}

physics::Vec3 vector_of(const lw_vec3& given) { return {given.x, given.y, given.z}; }

}  // namespace

lw_result fail(lw_result result, const char* format, ...) {
  std::va_list values;
  va_start(values, format);
  std::array<char, error_text.size()> text{};  // A value may be the last error itself.
  std::vsnprintf(text.data(), text.size(), format, values);
  va_end(values);
  error_text = text;
  return result;
}

const char* last_error() { return error_text.data(); }

lw_result check_size(const char* name, std::size_t size, std::size_t least) {
  constexpr std::size_t largest_struct = 4096;
  if (size >= least && size <= largest_struct) return LW_OK;
  return fail(LW_INVALID, "the size of %s is wrong; start from its lw_default_ function", name);
}

lw_conditions default_conditions() {
  const physics::Conditions usual;
  return {.surface = static_cast<int>(usual.surface),
          .firmness = static_cast<int>(usual.firmness),
          .temperature_c = usual.air.temperature_c,
          .humidity_pct = usual.air.humidity_pct,
          .stimp_ft = usual.stimp_ft,
          .drag_scale = usual.drag_scale,
          .lift_scale = usual.lift_scale};
}

lw_result read_launch(const void* given, std::size_t size, physics::Launch& launch) {
  lw_launch read{};
  if (const lw_result result = read_struct("the launch", given, size, read); result != LW_OK) return result;
  launch = {read.speed_mps, read.vla_deg, read.hla_deg, read.spin_rpm, read.axis_deg};
  return check_ranges({{"speed_mps", read.speed_mps, 0, limits::max_speed_mps},
                       {"vla_deg", read.vla_deg, limits::min_vla_deg, limits::max_vla_deg},
                       {"hla_deg", read.hla_deg, -limits::max_hla_deg, limits::max_hla_deg},
                       {"spin_rpm", read.spin_rpm, 0, limits::max_spin_rpm},
                       {"axis_deg", read.axis_deg, -limits::max_axis_deg, limits::max_axis_deg}});
}

lw_result read_conditions(const lw_conditions* given, physics::Conditions& conditions, physics::Stance& stance) {
  if (given == nullptr) return LW_OK;
  lw_conditions read = default_conditions();
  if (const lw_result result = read_whole("the conditions", given, read); result != LW_OK) return result;
  const std::optional<double> pressure_hpa = read.pressure_hpa == 0 ? std::nullopt : std::optional(read.pressure_hpa);
  conditions.air = {read.temperature_c, read.altitude_m, read.humidity_pct, pressure_hpa};
  conditions.wind = {read.wind_mps, read.wind_from_deg, read.wind_shear, read.gust_pct, read.gust_seed};
  conditions.surface = static_cast<physics::Surface>(read.surface);
  conditions.firmness = static_cast<physics::Firmness>(read.firmness);
  conditions.stimp_ft = read.stimp_ft;
  conditions.drag_scale = read.drag_scale;
  conditions.lift_scale = read.lift_scale;
  stance = {read.start_x_m, read.start_z_m, read.aim_deg};
  return check_ranges(
      {{"surface", 1.0 * read.surface, 0, physics::surface_names.size() - 1},
       {"firmness", 1.0 * read.firmness, 0, physics::firmness_names.size() - 1},
       {"gust_seed", 1.0 * read.gust_seed, 0, std::numeric_limits<std::int32_t>::max()},
       {"temperature_c", read.temperature_c, limits::min_temperature_c, limits::max_temperature_c},
       {"altitude_m", read.altitude_m, limits::min_altitude_m, limits::max_altitude_m},
       {"humidity_pct", read.humidity_pct, 0, 100},
       {"pressure_hpa", pressure_hpa.value_or(1000), limits::min_pressure_hpa, limits::max_pressure_hpa},
       {"wind_mps", read.wind_mps, 0, limits::max_wind_mps},
       {"wind_from_deg", read.wind_from_deg, -360, 360},
       {"wind_shear", read.wind_shear, 0, limits::max_shear},
       {"gust_pct", read.gust_pct, 0, limits::max_gust_pct},
       {"stimp_ft", read.stimp_ft, limits::min_stimp_ft, limits::max_stimp_ft},
       {"drag_scale", read.drag_scale, 0, limits::max_force_scale},
       {"lift_scale", read.lift_scale, 0, limits::max_force_scale},
       {"start_x_m", read.start_x_m, -limits::max_place_m, limits::max_place_m},
       {"start_z_m", read.start_z_m, -limits::max_place_m, limits::max_place_m},
       {"aim_deg", read.aim_deg, -360, 360}});
}

// A ball in play can be faster, and spin faster, than any that is struck.
lw_result read_ball(const lw_ball* given, physics::Sample& ball) {
  lw_ball read{};
  if (const lw_result result = read_whole("the ball", given, read); result != LW_OK) return result;
  ball = {.t = read.time_s,
          .pos = vector_of(read.position),
          .vel = vector_of(read.velocity),
          .spin_rpm = length(vector_of(read.spin_rpm)),
          .spin_axis = vector_of(read.spin_rpm)};
  return check_ranges({{"the ball's distance from the origin", length(ball.pos), 0, limits::max_place_m},
                       {"time_s", read.time_s, 0, 1000},
                       {"the ball's speed", length(ball.vel), 0, 150},
                       {"the ball's spin", ball.spin_rpm, 0, 50'000}});
}

lw_result read_world_def(const lw_world_def* given, lw_world_def& def) {
  lw_result result = read_whole("the world's definition", given, def);
  if (result == LW_OK)
    result = check_ranges(
        {{"detail_m", def.detail_m, limits::min_pixel_m, 10}, {"cup_count", 1.0 * def.cup_count, 0, 1000}});
  if (result == LW_OK && def.cup_count > 0 && def.cups == nullptr) return refuse_null("cups");
  for (std::size_t place = 0; result == LW_OK && place < std::size_t{2} * def.cup_count; ++place)
    result = check_ranges({{"a cup's place", def.cups[place], -limits::max_place_m, limits::max_place_m}});
  return result;
}

}  // namespace loftwire::c_api
