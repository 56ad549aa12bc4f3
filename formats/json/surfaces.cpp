#include "formats/json/surfaces.hpp"

#include <vector>

#include <fmt/format.h>

namespace loftwire::formats {
namespace {

std::string turf_text(const physics::Turf& turf, std::string_view indent) {
  if (turf.sinks) return R"({ "sinks": true })";
  const std::string rolling = turf.follows_stimp
                                  ? R"("follows_stimp": true)"
                                  : fmt::format(R"("rolling_resistance": {:.4g})", turf.rolling_resistance);
  const std::vector<std::string> lines{
      fmt::format(
          R"("slow_restitution": {:.4g}, "fast_restitution": {:.4g}, "settling_mps": {:.4g}, "friction": {:.4g})",
          turf.slow_restitution, turf.fast_restitution, turf.settling_mps, turf.friction),
      fmt::format(
          R"("crater_s_per_m": {:.4g}, "plough_s_per_m": {:.4g}, "shallow_digging": {:.4g}, "yielding_mps": {:.4g})",
          turf.crater_s_per_m, turf.plough_s_per_m, turf.shallow_digging, turf.yielding_mps),
      fmt::format(R"({}, "drag_per_m": {:.4g}, "grass_depth_m": {:.4g})", rolling, turf.drag_per_m,
                  turf.grass_depth_m)};
  return fmt::format("{{\n{0}  {1}\n{0}}}", indent, fmt::join(lines, fmt::format(",\n{}  ", indent)));
}

}  // namespace

std::string surface_catalogue_text(const physics::SurfaceCatalogue& catalogue) {
  std::vector<std::string> surfaces;
  surfaces.reserve(catalogue.surfaces.size());
  for (std::size_t i = 0; i < catalogue.surfaces.size(); ++i) {
    surfaces.push_back(
        fmt::format(R"(    "{}": {})", physics::surface_names.at(i), turf_text(catalogue.surfaces.at(i), "    ")));
  }
  return fmt::format(R"({{
  "version": 2,
  "description": "How each surface treats a ball. docs/physics.md explains the keys, and docs/accuracy.md says which surfaces scripts/fit-balls fits.",
  "surfaces": {{
{}
  }},
  "soft_green": {},
  "firm_green": {}
}}
)",
                     fmt::join(surfaces, ",\n"), turf_text(catalogue.soft_green, "  "),
                     turf_text(catalogue.firm_green, "  "));
}

}  // namespace loftwire::formats
