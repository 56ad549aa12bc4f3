#include "approach.hpp"

#include <algorithm>
#include <cmath>

#include "../maths/hermite.hpp"
#include "../maths/triangle.hpp"

namespace loftwire::physics {
namespace {

// A cubic stays among its four Bézier control points. These are of the ball's centre between two knots.
std::array<Vec3, 4> hull_between(const Sample& from, const Sample& to, double radius_m) {
  const Vec3 lift{0, radius_m, 0};
  const double third = (to.t - from.t) / 3;
  return {from.pos + lift, from.pos + lift + third * from.vel, to.pos + lift - third * to.vel, to.pos + lift};
}

bool stays_clear(std::span<const Vec3> hull, Vec3 origin, Vec3 normal, double margin_m) {
  const double side = dot(hull[0] - origin, normal) > 0 ? 1 : -1;
  return std::ranges::all_of(hull, [&](Vec3 point) { return side * dot(point - origin, normal) > margin_m; });
}

// The ball cannot close a gap faster than it moves, so the search strides by the gap.
std::optional<double> touch_between(const Sample& from, const Sample& to, double from_t, const Panel& panel,
                                    double radius_m) {
  constexpr double touching_m = 1e-4;
  const Hermite path(from.pos, from.vel, to.pos, to.vel, to.t - from.t);
  const double fastest = std::max({length(from.vel), length(path.c1 + path.span * path.c2), length(to.vel), 1e-9});
  for (double since = std::max(0.0, from_t - from.t); since < path.span;) {
    const double gap_m = distance_to(panel, path.value(since) + Vec3{0, radius_m, 0}) - radius_m;
    if (gap_m < touching_m) return from.t + since;
    since += std::max(gap_m, radius_m / 8) / fastest;
  }
  return std::nullopt;
}

}  // namespace

double distance_to(const Panel& panel, Vec3 point) {
  const Vec3 far = panel.at(1, 1);
  return std::min(length(point - nearest_on_triangle({panel.origin, panel.at(1, 0), far}, point).point),
                  length(point - nearest_on_triangle({panel.origin, panel.at(0, 1), far}, point).point));
}

bool may_meet(std::span<const Sample> knots, std::span<const Net> nets, double radius_m) {
  Bounds path = Bounds::around({knots[0].pos.x, knots[0].pos.z}, {knots[0].pos.x, knots[0].pos.z});
  for (std::size_t i = 1; i < knots.size(); ++i) {
    for (const Vec3 point : hull_between(knots[i - 1], knots[i], 0)) {
      path = {{std::min(path.low.x, point.x), std::min(path.low.z, point.z)},
              {std::max(path.high.x, point.x), std::max(path.high.z, point.z)}};
    }
  }
  return std::ranges::any_of(nets, [&](const Net& net) {
    const double margin_m = radius_m + (net.shape == NetShape::goal ? net.depth_m : 0);
    const Point margin{margin_m, margin_m};
    return Bounds::around(net.from, net.to).meets({path.low - margin, path.high + margin});
  });
}

std::optional<Meeting> first_meeting(std::span<const Sample> knots, double from_t, std::span<const Panel> panels,
                                     double radius_m) {
  std::optional<Meeting> first;
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const Panel& panel = panels[index];
    const Vec3 normal = panel.normal();
    for (std::size_t i = 1; i < knots.size() && (!first || knots[i - 1].t < first->t); ++i) {
      const Sample& from = knots[i - 1];
      const Sample& to = knots[i];
      if (to.t <= std::max(from.t, from_t)) continue;
      if (stays_clear(hull_between(from, to, radius_m), panel.origin, normal, radius_m)) continue;
      const std::optional<double> t = touch_between(from, to, from_t, panel, radius_m);
      if (t && (!first || *t < first->t)) first = {*t, index};
    }
  }
  return first;
}

std::vector<Crossing> crossings_of(std::span<const Sample> knots, const Panel& panel, double radius_m) {
  const Vec3 origin = panel.origin - Vec3{0, radius_m, 0};  // so that the ball's lowest point stands for its centre
  const Vec3 front = panel.normal();
  std::vector<Crossing> crossings;
  for (std::size_t i = 1; i < knots.size(); ++i) {
    const Sample& from = knots[i - 1];
    const Sample& to = knots[i];
    const bool inwards = dot(from.pos - origin, front) > 0;
    if (to.t == from.t || inwards == (dot(to.pos - origin, front) > 0)) continue;
    const Vec3 normal = inwards ? front : -front;
    const double span_s = to.t - from.t;
    const auto t = first_descent({dot(from.pos - origin, normal), dot(from.vel, normal), dot(to.pos - origin, normal),
                                  dot(to.vel, normal), span_s});
    const Vec3 pos = Hermite(from.pos, from.vel, to.pos, to.vel, span_s).value(t.value_or(span_s));
    const auto [u, v] = panel.shares_of(pos + Vec3{0, radius_m, 0});
    crossings.push_back({u, v, inwards});
  }
  return crossings;
}

}  // namespace loftwire::physics
