#include "formats/json/ball_profile.hpp"

#include <numbers>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/json_binder.hpp"
#include "golf/bay.hpp"

namespace loftwire::formats {
namespace {

constexpr std::size_t max_description_bytes = 1000;

void add_control_net(JsonBinder& binder, const std::string& key, physics::ControlNet& net, double min, double max) {
  const auto read = [=, &net](const Json& rows) {
    if (!rows.is_array() || rows.size() != net.size()) return false;
    for (std::size_t i = 0; i < net.size(); ++i) {
      const std::string row = fmt::format("{}[{}]", key, i);
      JsonBinder().numbers(row, net[i], min, max).read({{row, rows[i]}});
    }
    return true;
  };
  binder.custom(key, fmt::format("{} rows of {} numbers", net.size(), net[0].size()), read,
                [&net] { return Json(net); });
}

JsonBinder ball_binder(int& version, physics::BallProfile& ball) {
  constexpr double least_factor = 0.01;
  constexpr double most_factor = 100;
  JsonBinder binder;
  binder.integer("version", version, 1, ball_profile_version).required();
  binder.text("name", ball.name, golf::max_name_bytes).required();
  binder.text("description", ball.description, max_description_bytes);
  binder.number("mass_kg", ball.mass_kg, 0.002, 2).required();
  binder.number("radius_m", ball.radius_m, 0.01, 0.2).required();
  binder.number("aerodynamics.reynolds_scale", ball.aerodynamics.reynolds_scale, 1e3, 1e7).required();
  binder.number("aerodynamics.spin_ratio_scale", ball.aerodynamics.spin_ratio_scale, 0.01, 10).required();
  binder.number("aerodynamics.lift_onset", ball.aerodynamics.lift_onset, 1e-4, 1).required();
  add_control_net(binder, "aerodynamics.drag", ball.aerodynamics.drag, 0.05, 2);
  binder.required();
  add_control_net(binder, "aerodynamics.lift", ball.aerodynamics.lift, 0, 1);
  binder.required();
  binder.number("spin_decay", ball.spin_decay, 0, 1e-3).required();
  binder.number("turf.restitution", ball.turf.restitution, least_factor, most_factor);
  binder.number("turf.crater", ball.turf.crater, 0, most_factor);
  binder.number("turf.friction", ball.turf.friction, least_factor, most_factor);
  binder.number("turf.rolling_resistance", ball.turf.rolling_resistance, least_factor, most_factor);
  binder.number("turf.drag", ball.turf.drag, 0, most_factor);
  binder.number("turf.grass_depth", ball.turf.grass_depth, 0, most_factor);
  binder.number("turf.crushing_speed", ball.turf.crushing_speed, least_factor, most_factor);
  binder.number("turf.max_restitution", ball.turf.max_restitution, least_factor, 0.9);
  binder.number("cup_m", ball.cup_m, physics::golf_cup_m, 1);
  binder.flag("inflated", ball.inflated);
  return binder;
}

/// Like Json::dump, but a list of numbers stays on one line.
std::string laid_out(const Json& value, const std::string& indent) {
  if (value.is_number_float()) return fmt::format("{:g}", value.get<double>());
  if (!value.is_structured()) return to_text(value);
  std::vector<std::string> parts;
  for (const auto& item : value.items()) {
    parts.push_back((value.is_object() ? '"' + item.key() + "\": " : "") + laid_out(item.value(), indent + "  "));
  }
  if (value.is_array() && value[0].is_number()) return fmt::format("[{}]", fmt::join(parts, ", "));
  const std::string_view brackets = value.is_object() ? "{}" : "[]";
  return fmt::format("{}\n{}  {}\n{}{}", brackets[0], indent, fmt::join(parts, ",\n  " + indent), indent, brackets[1]);
}

int version_of(const physics::BallProfile& ball) {
  return ball.surfaces == surfaces_of_profile(1) ? 1 : ball_profile_version;
}

}  // namespace

physics::BallProfile read_ball_profile(std::string_view text) {
  const Json file = parse_json(text);
  if (file.contains("version") && file["version"].is_number() && file["version"] > ball_profile_version) {
    throw InputError(fmt::format("it is a ball profile of version {}; this Loftwire reads {}, so upgrade it",
                                 quote(file["version"]), ball_profile_version));
  }
  int version = 0;
  physics::BallProfile ball;
  ball_binder(version, ball).read(file);
  ball.surfaces = surfaces_of_profile(version);
  constexpr double least_kg_per_m2 = 3;  // Anything lighter drifts like a balloon, and takes ever more steps to land.
  if (ball.mass_kg < least_kg_per_m2 * std::numbers::pi * ball.radius_m * ball.radius_m) {
    throw InputError("mass_kg is too little for a ball of this radius_m");
  }
  // A shell that is light or small for its stiffness rings so fast that it needs ever more steps.
  if (ball.inflated && (ball.mass_kg < 0.2 || ball.radius_m < 0.05)) {
    throw InputError("an inflated ball needs a mass_kg of at least 0.2 and a radius_m of at least 0.05");
  }
  return ball;
}

std::string ball_profile_text(physics::BallProfile ball) {
  int version = version_of(ball);
  return laid_out(ball_binder(version, ball).values(), "") + '\n';
}

std::string exact_ball_profile(physics::BallProfile ball) {
  int version = version_of(ball);
  return to_text(ball_binder(version, ball).values());
}

}  // namespace loftwire::formats
