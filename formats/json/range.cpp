#include "formats/json/range.hpp"

#include <nlohmann/json.hpp>

#include "formats/json/landscape.hpp"

namespace loftwire::formats {

void write_height_grid(JsonWriter& out, const physics::Terrain& terrain, const GridLayout& grid) {
  if (terrain.level()) {
    out.null();
    return;
  }
  write_height_grid(out, grid, [&terrain](physics::Point place) { return terrain.at({place.x, 0, place.z}).point.y; });
}

void write_height_grid(JsonWriter& out, const GridLayout& grid,
                       const std::function<double(physics::Point)>& height_at) {
  write_point(out.begin_object().key("origin"), grid.origin);
  out.key("step_m").number(grid.step_m).key("columns").integer(grid.columns).key("rows").integer(grid.rows);
  out.key("heights").begin_array();
  for (int row = 0; row < grid.rows; ++row) {
    for (int column = 0; column < grid.columns; ++column) {
      out.number(height_at(grid.origin + physics::Point{column * grid.step_m, row * grid.step_m}), grid.decimals);
    }
  }
  out.end_array().end_object();
}

void write_point(JsonWriter& out, physics::Point point) {
  out.begin_array().number(point.x).number(point.z).end_array();
}

std::string range_document(const physics::Landscape& landscape, std::span<const physics::Circle> targets) {
  physics::LandscapePlan plan{.areas = landscape.plan().areas, .cups = landscape.plan().cups};
  JsonBinder binder;
  add_landscape_fields(binder, "", plan);
  const Json mapped = binder.values();

  JsonWriter out;
  out.begin_object().key("terrain");
  // From just behind the tee to beyond the longest drive.
  write_height_grid(out, landscape.terrain(), {.origin = {-40, -160}, .step_m = 2, .columns = 241, .rows = 161});
  out.key("areas").raw(to_text(mapped["areas"])).key("cups").raw(to_text(mapped["cups"]));
  out.key("targets").begin_array();
  for (const physics::Circle& target : targets) {
    write_point(out.begin_object().key("centre"), target.centre);
    out.key("radius_m").number(target.radius_m).end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::formats
