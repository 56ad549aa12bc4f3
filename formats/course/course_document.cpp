#include "formats/course/course_document.hpp"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "formats/json/landscape.hpp"
#include "formats/json/range.hpp"
#include "golf/course/outline.hpp"
#include "physics/terrain/bunker_floors.hpp"

namespace loftwire::formats {
namespace {

// The finest grid over the course that keeps the document to about a megabyte.
GridLayout course_grid(const golf::CoursePlan& plan) {
  constexpr double margin_m = 50;
  constexpr double max_heights = 140'000;
  const auto [low, high] = physics::grown(extent_of(plan), margin_m);
  const double step_m = std::max(2.0, std::ceil(2 * std::sqrt((high.x - low.x) * (high.z - low.z) / max_heights)) / 2);
  const physics::Point origin = step_m * physics::Point{std::floor(low.x / step_m), std::floor(low.z / step_m)};
  const auto count = [&](double length_m) { return static_cast<int>(std::ceil(length_m / step_m)) + 1; };
  return {.origin = origin, .step_m = step_m, .columns = count(high.x - origin.x), .rows = count(high.z - origin.z)};
}

GridLayout green_grid(physics::Point pin) {
  const physics::Point origin{std::round(pin.x) - 30, std::round(pin.z) - 30};
  return {.origin = origin, .step_m = 1, .columns = 61, .rows = 61, .decimals = 3};
}

std::vector<physics::Area> areas_to_centimetres(std::vector<physics::Area> areas) {
  const auto round = [](physics::Ring& ring) { std::ranges::transform(ring, ring.begin(), golf::to_centimetres); };
  for (physics::Area& area : areas) {
    if (auto* polygon = std::get_if<physics::Polygon>(&area.shape)) {
      round(polygon->outline);
      std::ranges::for_each(polygon->holes, round);
    }
  }
  return areas;
}

// Their points lie on whole half metres, as those of the course's other grids do.
void write_bunkers(JsonWriter& out, const physics::BunkerFloors* bunkers) {
  constexpr double step_m = 0.5;
  out.begin_array();
  for (const physics::Bounds& reach : bunkers == nullptr ? std::span<const physics::Bounds>() : bunkers->reaches()) {
    const physics::Point origin =
        step_m * physics::Point{std::floor(reach.low.x / step_m), std::floor(reach.low.z / step_m)};
    const auto count = [](double length_m) { return static_cast<int>(std::ceil(length_m / step_m)) + 1; };
    write_height_grid(out, {origin, step_m, count(reach.high.x - origin.x), count(reach.high.z - origin.z)},
                      [bunkers](physics::Point place) { return bunkers->at(place).y; });
  }
  out.end_array();
}

void write_map_points(JsonWriter& out, const std::vector<physics::Point>& points) {
  out.begin_array();
  for (const physics::Point point : points) write_point(out, point);
  out.end_array();
}

void write_course_hole(JsonWriter& out, const golf::Course& course, const golf::Hole& hole) {
  out.begin_object().key("number").integer(hole.number).key("name").string(hole.name).key("par").integer(hole.par);
  out.key("length_m").number(length_of(hole, hole.tees.front()), 1).key("tees").begin_array();
  for (const golf::Tee& tee : hole.tees) {
    out.begin_object().key("name").string(tee.name).key("pos").vector(course.on_ground(tee.place));
    out.key("length_m").number(length_of(hole, tee), 1).end_object();
  }
  write_map_points(out.end_array().key("line"), line_of(hole, hole.tees.front()));
  out.key("pin").vector(course.on_ground(hole.pin)).key("cup_m").number(physics::Cup{}.diameter_m);
  out.key("pins").begin_array();
  for (const physics::Point pin : course.pins_of(hole)) out.vector(course.on_ground(pin));
  out.end_array().key("stroke_index").number(std::optional<double>(hole.stroke_index));
  write_height_grid(out.key("green"), course.landscape()->terrain(), green_grid(hole.pin));
  out.end_object();
}

void write_scenery(JsonWriter& out, const golf::Course& course) {
  out.key("trees").begin_array();
  for (const physics::Tree& tree : course.plan().landscape.trees) {
    const physics::Vec3 foot = course.on_ground(tree.at);
    out.begin_object().key("kind").string(physics::tree_kind_names.at(static_cast<std::size_t>(tree.kind)));
    out.key("pos").begin_array().number(foot.x).number(foot.y, 2).number(foot.z).end_array();
    out.key("height_m").number(tree.height_m, 2).key("crown_m").number(tree.crown_m, 2);
    out.key("crown_base_m").number(tree.crown_base_m(), 2).key("trunk_m").number(tree.trunk_m(), 2).end_object();
  }
  out.end_array().key("buildings").begin_array();
  for (const physics::Building& building : course.plan().landscape.buildings) {
    write_map_points(out.begin_object().key("outline"), building.outline);
    out.key("roof_y").number(roof_y(building, course.landscape()->terrain()), 2).end_object();
  }
  out.end_array();
}

void add_course_heading(JsonWriter& out, std::string_view id, const golf::CoursePlan& plan) {
  out.key("id").string(id).key("name").string(plan.name).key("description").string(plan.description);
  out.key("credit").string(plan.credit).key("par").integer(par_of(plan));
}

}  // namespace

std::string course_document(const golf::Course& course, int revision) {
  const golf::CoursePlan& plan = course.plan();
  JsonWriter out;
  add_course_heading(out.begin_object(), course.id(), plan);
  out.key("revision").integer(revision).key("altitude_m").number(plan.altitude_m, 1);
  out.key("surface").string(name(plan.surface));
  out.key("areas").raw(to_text(areas_json(areas_to_centimetres(course.landscape()->plan().areas))));
  out.key("bounds").begin_array();
  for (const physics::Ring& ring : plan.bounds) write_map_points(out, ring);
  write_height_grid(out.end_array().key("terrain"), course.landscape()->terrain(), course_grid(plan));
  write_bunkers(out.key("bunkers"), course.landscape()->terrain().bunkers());
  write_scenery(out, course);
  out.key("holes").begin_array();
  for (const golf::Hole& hole : plan.holes) write_course_hole(out, course, hole);
  return out.end_array().end_object().take();
}

void add_course_summary(JsonWriter& out, std::string_view id, const golf::CoursePlan& plan) {
  double length_m = 0;
  for (const golf::Hole& hole : plan.holes) length_m += length_of(hole, hole.tees.front());
  add_course_heading(out, id, plan);
  out.key("holes").integer(std::ssize(plan.holes)).key("length_m").number(length_m, 1);
}

}  // namespace loftwire::formats
