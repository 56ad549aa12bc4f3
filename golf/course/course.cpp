#include "golf/course/course.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "golf/course/collars.hpp"

namespace loftwire::golf {
namespace {

physics::LandscapePlan as_played(const CoursePlan& plan) {
  constexpr double bunker_depth_m = 0.3;
  physics::LandscapePlan landscape{.terrain = plan.landscape.terrain,
                                   .areas = with_collars(plan.landscape.areas, plan.surface),
                                   .cups = plan.landscape.cups,
                                   .bunker_depth_m = bunker_depth_m};
  for (const Hole& hole : plan.holes) landscape.cups.push_back({hole.pin});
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

physics::Point place_along(const std::vector<physics::Point>& line, double along_m) {
  for (std::size_t i = 1; i < line.size(); ++i) {
    const double leg_m = distance(line[i - 1], line[i]);
    if (along_m < leg_m) return line[i - 1] + along_m / leg_m * (line[i] - line[i - 1]);
    along_m -= leg_m;
  }
  return line.back();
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

Course::Course(std::string id, CoursePlan plan)
    : id_(std::move(id)), plan_(std::move(plan)), landscape_(physics::landscape_of(as_played(plan_))) {}

const Hole* Course::hole(int number) const {
  const auto found = std::ranges::find(plan_.holes, number, &Hole::number);
  return found == plan_.holes.end() ? nullptr : &*found;
}

int Course::par() const {
  int par = 0;
  for (const Hole& hole : plan_.holes) par += hole.par;
  return par;
}

bool Course::in_bounds(physics::Point point) const {
  return plan_.bounds.empty() ||
         std::ranges::any_of(plan_.bounds, [point](const physics::Ring& ring) { return contains(ring, point); });
}

}  // namespace loftwire::golf
