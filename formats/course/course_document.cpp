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
  const auto [low, high] = golf::grown(extent_of(plan), margin_m);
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
  write_height_grid(out.key("green"), course.landscape()->terrain(), green_grid(hole.pin));
  out.end_object();
}

void add_course_heading(JsonWriter& out, const golf::Course& course) {
  const golf::CoursePlan& plan = course.plan();
  out.key("id").string(course.id()).key("name").string(plan.name).key("description").string(plan.description);
  out.key("credit").string(plan.credit).key("par").integer(course.par());
}

}  // namespace

std::string course_document(const golf::Course& course) {
  const golf::CoursePlan& plan = course.plan();
  JsonWriter out;
  add_course_heading(out.begin_object(), course);
  out.key("surface").string(name(plan.surface));
  out.key("areas").raw(to_text(areas_json(areas_to_centimetres(course.landscape()->plan().areas))));
  out.key("bounds").begin_array();
  for (const physics::Ring& ring : plan.bounds) write_map_points(out, ring);
  write_height_grid(out.end_array().key("terrain"), course.landscape()->terrain(), course_grid(plan));
  write_bunkers(out.key("bunkers"), course.landscape()->terrain().bunkers());
  out.key("holes").begin_array();
  for (const golf::Hole& hole : plan.holes) write_course_hole(out, course, hole);
  return out.end_array().end_object().take();
}

void add_course_summary(JsonWriter& out, const golf::Course& course) {
  double length_m = 0;
  for (const golf::Hole& hole : course.plan().holes) length_m += length_of(hole, hole.tees.front());
  add_course_heading(out, course);
  out.key("holes").integer(std::ssize(course.plan().holes)).key("length_m").number(length_m, 1);
}

}  // namespace loftwire::formats
