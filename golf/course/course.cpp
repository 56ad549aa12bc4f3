#include "golf/course/course.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "golf/course/collars.hpp"
#include "golf/course/pins.hpp"
#include "physics/terrain/solid_index.hpp"

namespace loftwire::golf {
namespace {

physics::LandscapePlan as_played(const CoursePlan& plan, const std::vector<std::vector<physics::Point>>& pins) {
  constexpr double bunker_depth_m = 0.3;
  physics::LandscapePlan landscape = plan.landscape;
  landscape.areas = with_collars(std::move(landscape.areas), plan.surface);
  landscape.bunker_depth_m = bunker_depth_m;
  landscape.flagsticks = plan.version > 1;
  for (const std::vector<physics::Point>& places : pins) {
    const std::size_t first = landscape.cups.size();
    for (const physics::Point place : places) landscape.cups.push_back({.centre = place, .pin_sets = 0});
    for (std::size_t set = 0; set < physics::pin_set_count; ++set) {
      landscape.cups[first + set % places.size()].pin_sets |= static_cast<std::uint8_t>(1U << set);
    }
  }
  return landscape;
}

}  // namespace

std::vector<physics::Point> line_of(const Hole& hole, const Tee& tee) {
  std::vector<physics::Point> line{tee.place};
  line.insert(line.end(), hole.bends.begin(), hole.bends.end());
  line.push_back(hole.pin);
  return line;
}

double length_of(const Hole& hole, const Tee& tee) {
  const std::vector<physics::Point> line = line_of(hole, tee);
  double length_m = 0;
  for (std::size_t i = 1; i < line.size(); ++i) length_m += distance(line[i - 1], line[i]);
  return length_m;
}

void sort_tees(Hole& hole) {
  std::ranges::stable_sort(hole.tees, std::greater(), [&](const Tee& tee) { return length_of(hole, tee); });
}

physics::Point place_along(const std::vector<physics::Point>& line, double along_m) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double leg_m = distance(line[i - 1], line[i]);
    if (along_m < leg_m) return line[i - 1] + along_m / leg_m * (line[i] - line[i - 1]);
    along_m -= leg_m;
  }
  return line.back();
}

Station station_of(const std::vector<physics::Point>& line, physics::Point place) {
  Station nearest{0, distance(line.front(), place)};
  double passed = 0;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const physics::Point foot = nearest_on_side(line[i - 1], line[i], place);
    if (const double aside = distance(foot, place); aside < nearest.aside) {
      nearest = {passed + distance(line[i - 1], foot), aside};
    }
    passed += distance(line[i - 1], line[i]);
  }
  return nearest;
}

physics::Bounds extent_of(const CoursePlan& plan) {
  physics::Ring points;
  for (const Hole& hole : plan.holes) {
    for (const Tee& tee : hole.tees) std::ranges::copy(line_of(hole, tee), std::back_inserter(points));
  }
  for (const physics::Area& area : plan.landscape.areas) {
    const physics::Bounds box = bounds_of(area.shape);
    points.insert(points.end(), {box.low, box.high});
  }
  for (const physics::Ring& ring : plan.bounds) points.insert(points.end(), ring.begin(), ring.end());
  return points.empty() ? physics::Bounds{} : bounds_of(physics::Polygon{std::move(points)});
}

bool in_bounds(const CoursePlan& plan, physics::Point point) {
  return plan.bounds.empty() ||
         std::ranges::any_of(plan.bounds, [point](const physics::Ring& ring) { return contains(ring, point); });
}

Course::Course(std::string id, CoursePlan plan) : id_(std::move(id)), plan_(std::move(plan)) {
  const std::vector<std::vector<physics::Point>> pins = pin_positions(plan_);
  for (std::size_t set = 0; set < holes_by_pin_set_.size(); ++set) {
    holes_by_pin_set_.at(set) = plan_.holes;
    for (std::size_t i = 0; i < pins.size(); ++i) holes_by_pin_set_.at(set)[i].pin = pins[i][set % pins[i].size()];
  }
  landscape_ = physics::landscape_of(as_played(plan_, pins));
}

const Hole* Course::hole(int number, int pin_set) const {
  const std::vector<Hole>& holes = holes_by_pin_set_.at(pin_set);
  const auto found = std::ranges::find(holes, number, &Hole::number);
  return found == holes.end() ? nullptr : &*found;
}

std::vector<physics::Point> Course::pins_of(const Hole& hole) const {
  std::vector<physics::Point> pins;
  for (int set = 0; set < physics::pin_set_count; ++set) {
    const physics::Point pin = this->hole(hole.number, set)->pin;
    if (set > 0 && pin == pins.front()) break;
    pins.push_back(pin);
  }
  return pins;
}

int par_of(const CoursePlan& plan) {
  int par = 0;
  for (const Hole& hole : plan.holes) par += hole.par;
  return par;
}

bool Course::in_bounds(physics::Point point) const { return golf::in_bounds(plan_, point); }

bool Course::is_beside(physics::EventKind kind, physics::Point point, double room_m) const {
  const physics::SolidIndex* solids = landscape_->solids();
  return solids != nullptr && solids->is_beside(kind, on_ground(point), room_m);
}

}  // namespace loftwire::golf
