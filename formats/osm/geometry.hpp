#pragma once

#include <span>
#include <vector>

#include "golf/course/course.hpp"
#include "golf/course/outline.hpp"
#include "physics/terrain/shape.hpp"

/// Plane geometry for reading maps. No list of points may be empty.
namespace loftwire::formats::osm {

using golf::Station;
using golf::station_of;
using physics::Bounds;
using physics::Point;
using physics::Polygon;
using physics::Ring;
using Line = std::vector<Point>;

Bounds box_of(std::span<const Point> points);
Bounds joined(const Bounds& a, const Bounds& b);
inline Point middle_of(const Bounds& box) { return 0.5 * (box.low + box.high); }

double area_of(const Ring& ring);
bool covers(const Polygon& polygon, Point point);
/// The distance to the nearest edge: positive inside, and negative outside.
double depth_in(const Polygon& polygon, Point point);
/// The point nearest to `wish` that is `depth` inside, or in a narrow polygon nearly as far inside as any.
/// It keeps 2 m from each of `taken`, where there is room.
Point well_inside(const Polygon& polygon, Point wish, double depth, std::span<const Point> taken = {});

double length_along(const Line& line);
/// Held to the line's ends.
Point point_along(const Line& line, double distance);

/// Without points that lie within `gap` of the one before, nor, by widening that gap, more than `most`. Keeps the ends.
Line thinned(Line line, double gap, std::size_t most);
/// The part within `box`, which may have no points.
Ring clipped(Ring ring, const Bounds& box);
/// An octagon.
Ring ring_around(Point centre, double radius);
/// The convex outline that keeps about `margin` from all of the points.
Ring hull_around(std::span<const Point> points, double margin);

}  // namespace loftwire::formats::osm
