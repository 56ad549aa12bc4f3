#include "protocol/json/range.hpp"

#include <nlohmann/json.hpp>

#include "protocol/json/landscape.hpp"
#include "protocol/json/writer.hpp"

namespace loftwire::protocol {
namespace {

/// From just behind the tee to beyond the longest drive.
void write_height_grid(JsonWriter& out, const physics::Terrain& terrain) {
  constexpr physics::Point origin{-40, -160};
  constexpr double step_m = 2;
  constexpr int columns = 241;
  constexpr int rows = 161;
  out.begin_object().key("origin").begin_array().number(origin.x).number(origin.z).end_array();
  out.key("step_m").number(step_m).key("columns").integer(columns).key("rows").integer(rows);
  out.key("heights").begin_array();
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      out.number(terrain.at({origin.x + column * step_m, 0, origin.z + row * step_m}).point.y, 2);
    }
  }
  out.end_array().end_object();
}

}  // namespace

std::string range_document(const physics::Landscape& landscape, std::span<const physics::Circle> targets) {
  physics::LandscapePlan plan{.areas = landscape.plan().areas, .cups = landscape.plan().cups};
  Form form;
  add_landscape_fields(form, "", plan);
  const Json mapped = form.values();

  JsonWriter out;
  out.begin_object().key("terrain");
  if (landscape.terrain().level()) {
    out.null();
  } else {
    write_height_grid(out, landscape.terrain());
  }
  out.key("areas").raw(to_text(mapped["areas"])).key("cups").raw(to_text(mapped["cups"]));
  out.key("targets").begin_array();
  for (const physics::Circle& target : targets) {
    out.begin_object().key("centre").begin_array().number(target.centre.x).number(target.centre.z).end_array();
    out.key("radius_m").number(target.radius_m).end_object();
  }
  return out.end_array().end_object().take();
}

}  // namespace loftwire::protocol
