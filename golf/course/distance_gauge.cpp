#include "golf/course/distance_gauge.hpp"

#include <algorithm>
#include <utility>

namespace loftwire::golf {

using physics::Point;

DistanceGauge::DistanceGauge(const std::vector<Point>& line) { add_sides(line.front(), line); }

DistanceGauge::DistanceGauge(const physics::Shape& shape) : shape_(&shape) {
  if (const auto* polygon = std::get_if<physics::Polygon>(&shape)) {
    add_sides(polygon->outline.back(), polygon->outline);
    for (const physics::Ring& hole : polygon->holes) add_sides(hole.back(), hole);
  } else if (const auto* box = std::get_if<physics::Rectangle>(&shape)) {
    add_sides(box->from, {{box->to.x, box->from.z}, box->to, {box->from.x, box->to.z}, box->from});
  }
}

void DistanceGauge::add_sides(Point start, const std::vector<Point>& corners) {
  for (const Point corner : corners) sides_.push_back({std::exchange(start, corner), corner});
  reached_at_m_.resize(sides_.size());
}

double DistanceGauge::to_sides(Point place) {
  const auto measure = [&](std::size_t i) {
    const double gap_m = distance(place, nearest_on_side(sides_[i].a, sides_[i].b, place));
    reached_at_m_[i] = travelled_m_ + gap_m;
    return gap_m;
  };
  double least_m = measure(nearest_);
  for (std::size_t i = 0; i < sides_.size(); ++i) {
    if (reached_at_m_[i] >= travelled_m_ + least_m) continue;
    if (const double gap_m = measure(i); gap_m < least_m) {
      least_m = gap_m;
      nearest_ = i;
    }
  }
  return least_m;
}

double DistanceGauge::at(Point place) {
  if (const auto* circle = std::get_if<physics::Circle>(shape_)) {
    return std::max(0.0, distance(circle->centre, place) - circle->radius_m);
  }
  travelled_m_ += distance(std::exchange(last_, place), place);
  const bool same_side = travelled_m_ < inside_holds_to_m_;
  if (same_side && inside_) return 0;
  const double gap_m = to_sides(place);
  if (!same_side) inside_ = shape_ != nullptr && contains(*shape_, place);
  // A hair short, so that rounding takes no place across an edge unseen.
  inside_holds_to_m_ = travelled_m_ + gap_m - 1e-3;
  return inside_ ? 0 : gap_m;
}

}  // namespace loftwire::golf
