#include <algorithm>
#include <cmath>
#include <functional>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/course/course_file.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/json/landscape.hpp"
#include "golf/course/outline.hpp"
#include "physics/terrain/solid_index.hpp"

namespace loftwire::formats {
namespace {

void check_count(std::string_view what, std::size_t count, std::size_t least, std::size_t most) {
  if (count < least || count > most) {
    throw InputError(fmt::format("it has {} {}, and may have from {} to {}", count, what, least, most));
  }
}

void check_between(std::string_view what, double value, double least, double most) {
  if (std::isnan(value) || value < least || value > most) {
    throw InputError(fmt::format("{} is {:g}, and must be from {:g} to {:g}", what, value, least, most));
  }
}

void check_words(std::string_view what, const std::string& text, std::size_t max_bytes) {
  if (printable(text, max_bytes) != text) {
    throw InputError(fmt::format("{} takes text of up to {} bytes, without control characters", what, max_bytes));
  }
}

void check_on_map(physics::Point point) {
  using physics::limits::max_place_m;
  check_between("an x in metres", point.x, -max_place_m, max_place_m);
  check_between("a z in metres", point.z, -max_place_m, max_place_m);
}

void check_outline(const physics::Ring& ring) {
  check_count("corners in an outline", ring.size(), 3, max_ring_points);
  std::ranges::for_each(ring, check_on_map);
}

// Returns how many corners they have.
std::size_t check_outlines(const std::vector<physics::Ring>& rings) {
  check_count("outlines", rings.size(), 0, max_rings);
  std::ranges::for_each(rings, check_outline);
  return golf::corners_in({.holes = rings});
}

std::size_t check_area_shape(const physics::Shape& shape) {
  if (const auto* polygon = std::get_if<physics::Polygon>(&shape)) {
    check_outline(polygon->outline);
    return polygon->outline.size() + check_outlines(polygon->holes);
  }
  if (const auto* circle = std::get_if<physics::Circle>(&shape)) {
    check_between("radius_m", circle->radius_m, min_radius_m, physics::limits::max_place_m);
  }
  const physics::Bounds box = bounds_of(shape);
  check_on_map(box.low);
  check_on_map(box.high);
  return 0;
}

void check_map(const golf::CoursePlan& plan) {
  const std::vector<physics::Area>& areas = plan.landscape.areas;
  check_count("areas", areas.size(), 0, max_areas);
  std::size_t corners = within("bounds", [&] { return check_outlines(plan.bounds); });
  for (std::size_t i = 0; i < areas.size(); ++i) {
    corners += within(fmt::format("areas[{}]", i), [&] { return check_area_shape(areas[i].shape); });
  }
  check_count("corners in all its outlines", corners, 0, course_limits::max_corners);
}

void check_relief(const physics::TerrainPlan& terrain) {
  if (terrain.kind == physics::TerrainKind::heightmap) {
    const physics::Heightmap& map = terrain.heightmap;
    if (!map.grid) throw InputError("a heightmap needs a file or png_base64");
    check_count("columns of pixels", map.grid->columns, 1, physics::limits::max_grid_pixels);
    check_count("rows of pixels", map.grid->rows, 1, physics::limits::max_grid_pixels);
    check_between("pixel_m", map.pixel_m, physics::limits::min_pixel_m, max_pixel_m);
    check_between("height_m", map.height_m, 0, max_heightmap_m);
    check_on_map(map.corner.value_or(physics::Point{}));
  }
  if (const double slope = physics::Terrain(terrain).max_slope(); slope > physics::limits::max_slope) {
    throw InputError(fmt::format("it has a slope of {:.0f}%, and the limit is {:.0f}%; make it wider or less high",
                                 100 * slope, 100 * physics::limits::max_slope));
  }
}

void check_layout(const golf::Hole& hole) {
  check_words("name", hole.name, course_limits::max_name_bytes);
  check_between("its number", hole.number, 1, course_limits::max_hole_number);
  check_between("par", hole.par, 1, course_limits::max_par);
  check_count("tees", hole.tees.size(), 1, course_limits::max_tees);
  check_count("bends", hole.bends.size(), 0, course_limits::max_bends);
  for (const golf::Tee& tee : hole.tees) {
    check_words("a tee's name", tee.name, course_limits::max_name_bytes);
    std::ranges::for_each(line_of(hole, tee), check_on_map);
    check_between("its length in metres", length_of(hole, tee), course_limits::min_hole_m, course_limits::max_hole_m);
  }
}

void check_playable(const golf::CoursePlan& plan, const physics::Landscape& map, const std::string& what,
                    physics::Point place) {
  const auto refuse = [&](std::string_view where) {
    throw InputError(fmt::format("{} at [{:g}, {:g}] is {}", what, place.x, place.z, where));
  };
  if (map.surface_at(place).value_or(plan.surface) == physics::Surface::water) refuse("in water");
  if (!in_bounds(plan, place)) refuse("out of bounds");
  if (map.solids() == nullptr) return;
  if (map.solids()->is_beside(physics::EventKind::building, {place.x, 0, place.z}, 0.1)) refuse("in a building");
  if (map.solids()->is_beside(physics::EventKind::trunk, {place.x, 0, place.z}, 0.1)) refuse("in a tree's trunk");
}

void check_solid_counts(const physics::LandscapePlan& landscape) {
  check_count("trees", landscape.trees.size(), 0, physics::limits::max_trees);
  for (const physics::Tree& tree : landscape.trees) within("a tree", [&] { check_on_map(tree.at); });
  std::size_t walls = 0;
  for (const physics::Building& building : landscape.buildings) walls += building.outline.size();
  check_count("corners in all its buildings", walls, 0, course_limits::max_wall_count);
}

void check_crowding(const physics::Landscape& map) {
  if (map.solids() == nullptr || map.solids()->most_in_a_cell() <= course_limits::max_crowded_solids) return;
  throw InputError(
      fmt::format("more than {} trunks, crowns and walls crowd in one place", course_limits::max_crowded_solids));
}

template <typename Check>
void check_each_hole(const golf::CoursePlan& plan, Check check) {
  for (const golf::Hole& hole : plan.holes) within(fmt::format("hole {}", hole.number), [&] { check(hole); });
}

}  // namespace

void check_solids(const golf::CoursePlan& plan) {
  check_solid_counts(plan.landscape);
  check_crowding(physics::Landscape({.trees = plan.landscape.trees, .buildings = plan.landscape.buildings}));
}

void check_course(const golf::CoursePlan& plan) {
  check_words("name", plan.name, course_limits::max_name_bytes);
  check_words("description", plan.description, course_limits::max_text_bytes);
  check_words("credit", plan.credit, course_limits::max_text_bytes);
  check_count("holes", plan.holes.size(), 1, course_limits::max_holes);
  check_each_hole(plan, check_layout);
  if (const auto hole = std::ranges::adjacent_find(plan.holes, std::greater_equal(), &golf::Hole::number);
      hole != plan.holes.end()) {
    throw InputError(fmt::format("hole {} follows hole {}; the numbers must rise", hole[1].number, hole->number));
  }
  check_map(plan);
  within("terrain", [&] { check_relief(plan.landscape.terrain); });

  check_solid_counts(plan.landscape);

  const physics::LandscapePlan& all = plan.landscape;
  const physics::Landscape map({.areas = all.areas, .trees = all.trees, .buildings = all.buildings});
  check_crowding(map);
  check_each_hole(plan, [&](const golf::Hole& hole) {
    check_playable(plan, map, "the pin", hole.pin);
    for (const golf::Tee& tee : hole.tees) check_playable(plan, map, "the tee", tee.place);
  });
}

}  // namespace loftwire::formats
