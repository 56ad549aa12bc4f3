#include "solid.hpp"

#include <cmath>

namespace loftwire::physics {
namespace {

Vec3 seen_from_above(Vec3 v) { return {v.x, 0, v.z}; }

Vec3 from_line(Vec3 a, Vec3 b, Vec3 point) {
  const Vec3 line = b - a;
  const double share = a == b ? 0 : std::clamp(dot(point - a, line) / dot(line, line), 0.0, 1.0);
  return point - (a + share * line);
}

// The two s at which |offset + s·way| = reach.
std::optional<Passage> within_reach(Vec3 offset, Vec3 way, double reach_m) {
  const double way_squared = dot(way, way);
  const double half = dot(offset, way);
  const double discriminant = half * half - way_squared * (dot(offset, offset) - reach_m * reach_m);
  if (way_squared < 1e-24 || discriminant <= 0) return std::nullopt;
  const double root = std::sqrt(discriminant);
  return Passage{(-half - root) / way_squared, (-half + root) / way_squared};
}

// A point comes within reach of a line through its side, or else through one of its round ends.
std::optional<Touch> touch_on_line(Vec3 a, Vec3 b, Vec3 from, Vec3 to, double reach_m) {
  const Vec3 way = to - from;
  if (const Vec3 offset = from_line(a, b, from); length(offset) <= reach_m) {
    if (dot(offset, way) >= 0) return std::nullopt;
    return Touch{0, direction(offset), reach_m - length(offset)};
  }
  double first = 2;
  const Vec3 axis = direction(b - a);
  if (const auto side = within_reach(tangential(from - a, axis), tangential(way, axis), reach_m)) {
    const double along_m = dot(from + side->enter * way - a, axis);
    if (side->enter >= 0 && along_m >= 0 && along_m <= length(b - a)) first = side->enter;
  }
  for (const Vec3 end : {a, b}) {
    if (const auto cap = within_reach(from - end, way, reach_m); cap && cap->enter >= 0)
      first = std::min(first, cap->enter);
  }
  if (first > 1) return std::nullopt;
  return Touch{first, direction(from_line(a, b, from + first * way))};
}

// Only the part of the way that is below the roof counts.
std::optional<Touch> touch_on_wall(const Solid& wall, Vec3 from, Vec3 to, double radius_m) {
  const double top = wall.a.y + radius_m;
  if (from.y >= top && to.y >= top) return std::nullopt;
  const double start = from.y > top ? (from.y - top) / (from.y - to.y) : 0;
  const double end = to.y > top ? (top - from.y) / (to.y - from.y) : 1;
  std::optional<Touch> touch =
      touch_on_line(seen_from_above(wall.a), seen_from_above(wall.b), seen_from_above(from + start * (to - from)),
                    seen_from_above(from + end * (to - from)), radius_m);
  if (touch) touch->share = std::lerp(start, end, touch->share);
  return touch;
}

std::optional<Touch> touch_on_roof(const Solid& roof, Vec3 from, Vec3 to, double radius_m) {
  const double top = roof.a.y + radius_m;
  if (from.y < roof.a.y || to.y >= top || to.y >= from.y) return std::nullopt;
  const double share = std::max(0.0, (from.y - top) / (from.y - to.y));
  const Vec3 place = from + share * (to - from);
  if (!contains(*roof.outline, {place.x, place.z})) return std::nullopt;
  return Touch{share, {0, 1, 0}, std::max(0.0, top - from.y)};
}

}  // namespace

bool Solid::encloses(Vec3 point) const {
  if (form == Form::bar) return length(from_line(a, b, point)) < size_m;
  return form == Form::roof && point.y < a.y && contains(*outline, {point.x, point.z});
}

std::optional<Touch> first_touch(const Solid& solid, Vec3 from, Vec3 to, double radius_m) {
  if (solid.form == Solid::Form::wall) return touch_on_wall(solid, from, to, radius_m);
  if (solid.form == Solid::Form::roof) return touch_on_roof(solid, from, to, radius_m);
  return touch_on_line(solid.a, solid.b, from, to, solid.size_m + radius_m);
}

std::optional<Passage> passage_through(const Solid& crown, Vec3 from, Vec3 to) {
  const auto scaled = [&](Vec3 v) { return Vec3{v.x / crown.b.x, v.y / crown.b.y, v.z / crown.b.z}; };
  const std::optional<Passage> whole = within_reach(scaled(from - crown.a), scaled(to - from), 1);
  if (!whole || whole->enter >= 1 || whole->leave <= 0) return std::nullopt;
  return Passage{std::max(whole->enter, 0.0), std::min(whole->leave, 1.0)};
}

}  // namespace loftwire::physics
