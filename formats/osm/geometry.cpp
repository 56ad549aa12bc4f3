#include "formats/osm/geometry.hpp"

#include <algorithm>
#include <limits>
#include <tuple>
#include <utility>

namespace loftwire::formats::osm {
namespace {

double distance_to_edge(const Ring& ring, Point point) {
  double least = std::numeric_limits<double>::infinity();
  Point from = ring.back();
  for (const Point to : ring) {
    least = std::min(least, distance(point, nearest_on_side(from, to, point)));
    from = to;
  }
  return least;
}

/// One step of Sutherland and Hodgman's clipping: keeps where inner(point, normal) ≤ limit.
Ring cut_off(const Ring& ring, Point normal, double limit) {
  Ring kept;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point from = ring[i];
    const Point to = ring[(i + 1) % ring.size()];
    const double from_past = inner(from, normal) - limit;
    const double to_past = inner(to, normal) - limit;
    if (from_past <= 0) kept.push_back(from);
    if ((from_past <= 0) != (to_past <= 0)) kept.push_back(from + from_past / (from_past - to_past) * (to - from));
  }
  return kept;
}

}  // namespace

Bounds box_of(std::span<const Point> points) {
  Bounds box{points.front(), points.front()};
  for (const Point point : points) box = joined(box, {point, point});
  return box;
}

Bounds joined(const Bounds& a, const Bounds& b) {
  return {{std::min(a.low.x, b.low.x), std::min(a.low.z, b.low.z)},
          {std::max(a.high.x, b.high.x), std::max(a.high.z, b.high.z)}};
}

double area_of(const Ring& ring) {
  double twice = 0;
  for (std::size_t i = 2; i < ring.size(); ++i) twice += outer(ring[i - 1] - ring[0], ring[i] - ring[0]);
  return std::abs(twice) / 2;
}

bool covers(const Polygon& polygon, Point point) {
  const auto holds = [point](const Ring& ring) { return physics::contains(ring, point); };
  return holds(polygon.outline) && std::ranges::none_of(polygon.holes, holds);
}

double depth_in(const Polygon& polygon, Point point) {
  double least = distance_to_edge(polygon.outline, point);
  for (const Ring& hole : polygon.holes) least = std::min(least, distance_to_edge(hole, point));
  return covers(polygon, point) ? least : -least;
}

Point well_inside(const Polygon& polygon, Point wish, double depth, std::span<const Point> taken) {
  constexpr int steps = 20;
  const Bounds box = box_of(polygon.outline);
  const Point step = (1.0 / steps) * (box.high - box.low);
  std::vector<std::pair<Point, double>> trials;
  double deepest = -std::numeric_limits<double>::infinity();
  const auto add_trial = [&](Point point) {
    point = golf::to_centimetres(point);
    deepest = std::max(deepest, trials.emplace_back(point, depth_in(polygon, point)).second);
  };
  add_trial(wish);
  if (deepest >= depth && taken.empty()) return trials[0].first;
  for (int row = 1; row < steps; ++row) {
    for (int column = 1; column < steps; ++column) add_trial(box.low + Point{column * step.x, row * step.z});
  }
  const double enough = std::min({depth, 0.8 * deepest, deepest});
  const auto faults = [&](const std::pair<Point, double>& trial) {
    const bool crowded = std::ranges::any_of(taken, [&](Point other) { return distance(other, trial.first) < 2; });
    return std::tuple(trial.second <= 0, crowded, std::max(enough - trial.second, 0.0), distance(trial.first, wish));
  };
  return std::ranges::min_element(trials, {}, faults)->first;
}

double length_along(const Line& line) {
  double length = 0;
  for (std::size_t i = 1; i < line.size(); ++i) length += distance(line[i - 1], line[i]);
  return length;
}

Point point_along(const Line& line, double distance) { return golf::place_along(line, std::max(distance, 0.0)); }

Line thinned(Line line, double gap, std::size_t most) {
  do {
    const Point end = line.back();
    std::size_t count = 1;
    for (const Point point : line) {
      if (distance(line[count - 1], point) > gap) line[count++] = point;
    }
    line.resize(count);
    if (count > 1) line.back() = end;
    gap *= 1.5;
  } while (line.size() > most);
  return line;
}

Ring clipped(Ring ring, const Bounds& box) {
  ring = cut_off(cut_off(ring, {1, 0}, box.high.x), {-1, 0}, -box.low.x);
  return cut_off(cut_off(ring, {0, 1}, box.high.z), {0, -1}, -box.low.z);
}

Ring ring_around(Point centre, double radius) {
  Ring ring;
  for (int bearing = 0; bearing < 360; bearing += 45) ring.push_back(centre + radius * physics::heading(bearing));
  return ring;
}

// Andrew's monotone chain.
Ring hull_around(std::span<const Point> points, double margin) {
  Line sorted;
  for (const Point offset : ring_around({}, margin)) {
    for (const Point point : points) sorted.push_back(point + offset);
  }
  std::ranges::sort(sorted, {}, [](Point point) { return std::pair(point.x, point.z); });
  Ring hull;
  for (int half = 0; half < 2; ++half) {
    const std::size_t floor = hull.size() + 2;
    for (const Point point : sorted) {
      while (hull.size() >= floor && outer(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
        hull.pop_back();
      }
      hull.push_back(point);
    }
    hull.pop_back();
    std::ranges::reverse(sorted);
  }
  return hull;
}

}  // namespace loftwire::formats::osm
