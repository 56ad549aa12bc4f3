#include "golf/course/course_edit.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "base/error.hpp"
#include "golf/course/landform.hpp"
#include "golf/course/outline.hpp"
#include "golf/course/pins.hpp"

namespace loftwire::golf {
namespace {

using physics::Point;
using physics::Surface;

// The band of this width along a line, from `from_m` to its end.
physics::Ring band_along(const std::vector<Point>& line, double from_m, double length_m, double width_m) {
  const int steps = std::clamp(static_cast<int>((length_m - from_m) / 60), 1, 40);
  std::vector<StripPoint> strip;
  for (int step = 0; step <= steps; ++step) {
    strip.push_back({place_along(line, std::lerp(from_m, length_m, 1.0 * step / steps)), width_m});
  }
  return strip_outline(strip);
}

// Gives the places that an edit has moved or added the ground that they need.
class Groundskeeper {
 public:
  explicit Groundskeeper(CoursePlan& plan)
      : plan_(plan), before_({.terrain = plan.landscape.terrain, .areas = plan.landscape.areas}) {
    for (const Hole& hole : plan.holes) {
      old_places_.push_back(hole.pin);
      for (const Tee& tee : hole.tees) old_places_.push_back(tee.place);
    }
  }

  void prepare(const Hole& hole) {
    if (hole.tees.empty()) return;
    for (const Tee& tee : hole.tees) {
      if (is_new(tee.place)) prepare_tee(hole, tee);
    }
    if (is_new(hole.pin)) prepare_green(hole);
    if (is_new(hole.pin) && is_new(hole.tees.front().place)) prepare_fairway(hole);
    prepare_bounds(hole);
  }

  std::vector<std::string> finish() {
    physics::TerrainPlan& terrain = plan_.landscape.terrain;
    if (terrain.kind == physics::TerrainKind::heightmap && !pads_.empty()) {
      terrain.heightmap = reworked(terrain.heightmap, std::move(pads_));
    }
    return std::move(warnings_);
  }

 private:
  // A display is told places to a tenth of a millimetre, and sends back those that it has not moved.
  bool is_new(Point place) const {
    return std::ranges::none_of(old_places_, [place](Point old) { return distance(old, place) < 0.01; });
  }
  // Nothing is laid on water, so that the check which follows refuses it.
  bool needs(Surface surface, Point place) const {
    return before_.surface_at(place) != surface && before_.surface_at(place) != Surface::water;
  }
  void warn(const Hole& hole, const std::string& text) {
    warnings_.push_back("Hole " + std::to_string(hole.number) + ": " + text);
  }

  void lay(Surface surface, const physics::Shape& shape) {
    std::vector<physics::Area>& areas = plan_.landscape.areas;
    const auto is_above_fairway = [](const physics::Area& area) {
      return area.surface != Surface::rough && area.surface != Surface::deep_rough && area.surface != Surface::fairway;
    };
    // A map's sea comes first, under its grass.
    const auto grass = std::ranges::find_if_not(areas, is_above_fairway);
    const auto over_grass = std::find_if(grass == areas.end() ? areas.begin() : grass, areas.end(), is_above_fairway);
    areas.insert(surface == Surface::fairway ? over_grass : areas.end(), {surface, shape});
    std::erase_if(plan_.landscape.trees, [&](const physics::Tree& tree) { return contains(shape, tree.at); });
  }

  void prepare_tee(const Hole& hole, const Tee& tee) {
    if (!needs(Surface::tee, tee.place) || before_.surface_at(tee.place) == Surface::green) return;
    lay(Surface::tee, physics::Circle{tee.place, 4});
    pads_.emplace_back(Pad{.shape = physics::Circle{tee.place, 3}, .blend_m = 4});
    warn(hole, "a tee was laid where there was none");
  }

  void prepare_green(const Hole& hole) {
    constexpr double steepest_for_a_pin = 0.04;
    if (needs(Surface::green, hole.pin)) {
      lay(Surface::green, physics::Circle{hole.pin, 12});
      pads_.emplace_back(Pad{.shape = physics::Circle{hole.pin, 12}, .tilt = {1, 0.5}, .blend_m = 12});
      warn(hole, "the pin is not on a green, so a round one was laid there");
    } else if (slope_around(before_.terrain(), hole.pin, 1) > steepest_for_a_pin) {
      warn(hole, "the pin is on a slope of over 4%, where a putt may not stop");
    }
  }

  void prepare_fairway(const Hole& hole) {
    const std::vector<Point> line = line_of(hole, hole.tees.front());
    const double length_m = length_of(hole, hole.tees.front());
    if (hole.par < 4 || length_m < 150) return;
    for (int tenth = 4; tenth < 9; ++tenth) {
      if (before_.surface_at(place_along(line, tenth * length_m / 10)) == Surface::fairway) return;
    }
    lay(Surface::fairway, physics::Polygon{band_along(line, 0.35 * length_m, length_m - 10, 34)});
    warn(hole, "it has no fairway, so one was laid along the line");
  }

  void prepare_bounds(const Hole& hole) {
    for (const Tee& tee : hole.tees) {
      if ((in_bounds(plan_, tee.place) && in_bounds(plan_, hole.pin)) || length_of(hole, tee) < 1) continue;
      plan_.bounds.push_back(band_along(line_of(hole, tee), 0, length_of(hole, tee), 70));
      warn(hole, "it leaves the course's bounds, so they were widened around it");
    }
  }

  CoursePlan& plan_;
  physics::Landscape before_;
  std::vector<Point> old_places_;
  std::vector<Landform> pads_;
  std::vector<std::string> warnings_;
};

void remove_trees(std::vector<physics::Tree>& trees, const std::vector<int>& places) {
  const std::set<int> removed(places.begin(), places.end());
  if (!removed.empty() && (*removed.begin() < 0 || *removed.rbegin() >= std::ssize(trees))) {
    throw InputError("remove_trees names a tree that is not there; the course has " + std::to_string(trees.size()));
  }
  std::vector<physics::Tree> kept;
  for (int place = 0; place < std::ssize(trees); ++place) {
    if (!removed.contains(place)) kept.push_back(trees[place]);
  }
  trees = std::move(kept);
}

std::vector<Hole> in_order(std::vector<Hole> holes) {
  std::stable_sort(holes.begin(), holes.end(), [](const Hole& a, const Hole& b) { return a.number < b.number; });
  if (const auto twin = std::ranges::adjacent_find(holes, {}, &Hole::number); twin != holes.end()) {
    throw InputError("two holes have the number " + std::to_string(twin->number));
  }
  std::ranges::for_each(holes, sort_tees);
  return holes;
}

}  // namespace

std::vector<std::string> apply_edit(CoursePlan& plan, const CourseEdit& edit) {
  plan.version = newest_course_version;
  if (!edit.name.empty()) plan.name = edit.name;
  std::vector<physics::Tree>& trees = plan.landscape.trees;
  remove_trees(trees, edit.remove_trees);
  std::vector<std::string> warnings;
  if (edit.holes) {
    Groundskeeper groundskeeper(plan);
    plan.holes = in_order(*edit.holes);
    for (const Hole& hole : plan.holes) groundskeeper.prepare(hole);
    warnings = groundskeeper.finish();
  }
  trees.insert(trees.end(), edit.add_trees.begin(), edit.add_trees.end());
  std::set<int> indexes;
  for (const Hole& hole : plan.holes) {
    if (!hole.stroke_index || indexes.insert(*hole.stroke_index).second) continue;
    warnings.push_back("Hole " + std::to_string(hole.number) + ": an earlier hole has the same stroke index");
  }
  return warnings;
}

}  // namespace loftwire::golf
