#include "formats/osm/ground.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "base/error.hpp"
#include "formats/course/course_limits.hpp"
#include "formats/json/landscape.hpp"
#include "formats/osm/coast.hpp"

namespace loftwire::formats::osm {
namespace {

using physics::Surface;

constexpr double largest_tee_m2 = 10'000;
constexpr double largest_bunker_m2 = 10'000;

/// The ground that a wide line covers. Its corners are mitred, up to a point.
Ring strip_along(const Line& line, double width_m) {
  const auto ahead = [&](std::size_t from) { return physics::heading(bearing_deg(line[from], line[from + 1])); };
  Ring strip(2 * line.size());
  for (std::size_t i = 0; i < line.size(); ++i) {
    const Point mean = 0.5 * (ahead(i == 0 ? 0 : i - 1) + ahead(std::min(i, line.size() - 2)));
    const Point aside = width_m / 2 / std::max(inner(mean, mean), 0.4) * Point{-mean.z, mean.x};
    strip[i] = line[i] + aside;
    strip[strip.size() - 1 - i] = line[i] - aside;
  }
  return strip;
}

class GroundGatherer {
 public:
  GroundGatherer(const Bounds& places, const Projection& projection, Notes& notes)
      : places_(places), projection_(projection), notes_(notes) {}

  void add(const Feature& feature) {
    if (!feature.box.meets(places_) || feature.is(Kind::outline) || feature.is(Kind::hole)) return;
    if (feature.tags.surroundings && (feature.tags.width_m == 0 || is_half_full())) return;
    if (feature.is(Kind::coastline)) return;
    if (feature.figure == Figure::area) {
      add_area(feature);
    } else if (feature.figure == Figure::line && feature.tags.width_m > 0) {
      add_strips(feature);
    } else if (places_.meets({feature.middle(), feature.middle()})) {
      keep(feature, Figure::point, {{projection_.to_metres(feature.middle())}});
    }
  }

  std::vector<Feature> take() { return std::move(ground_); }

  void add_sea(Polygon sea) { keep({.tags = {.kind = Kind::sea}}, Figure::area, std::move(sea)); }

 private:
  /// Roads get only the room that the course itself leaves.
  bool is_half_full() const { return ground_.size() > max_areas / 2 || corners_ > course_limits::max_corners / 2; }

  void add_area(const Feature& feature) {
    // Pins and tees are searched for in these, point by point.
    const bool searched = feature.is(Kind::green) || feature.is(Kind::tee);
    const auto ring_of = [&](const Ring& ring) {
      return projection_.to_metres(clipped(ring, places_), searched ? 200 : max_ring_points / 2);
    };
    Polygon polygon{ring_of(feature.points())};
    if (area_of(polygon.outline) < 0.1) return;
    if (feature.is(Kind::tee) && area_of(polygon.outline) > largest_tee_m2) {
      return notes_.count("Tees left out for being too large to be one");
    }
    for (const Ring& hole : feature.shape.holes) {
      if (polygon.holes.size() == (searched ? 4 : max_rings)) break;
      if (Ring ring = ring_of(hole); ring.size() >= 3) polygon.holes.push_back(std::move(ring));
    }
    const bool is_dunes = feature.is(Kind::bunker) && area_of(polygon.outline) > largest_bunker_m2;
    keep(feature, Figure::area, std::move(polygon));
    if (is_dunes) ground_.back().tags.kind = Kind::dunes;
  }

  /// In short pieces, so that a path which crosses itself leaves no gap there, and a long river is cut off.
  void add_strips(const Feature& feature) {
    constexpr std::size_t piece_legs = 12;
    const Line& points = feature.points();
    for (std::size_t first = 0; first + 1 < points.size(); first += piece_legs - 1) {
      const auto piece = std::span(points).subspan(first, std::min(piece_legs + 1, points.size() - first));
      const Bounds box = box_of(piece);
      if (!box.meets(places_) || metres_apart(box.low, box.high) > 8000) continue;
      const Line line = projection_.to_metres(Line(piece.begin(), piece.end()), piece.size());
      if (line.size() < 2 || (feature.tags.surroundings && is_half_full())) continue;
      Ring strip = clipped(strip_along(line, feature.tags.width_m), projection_.to_metres(places_));
      if (strip.size() >= 3) keep(feature, Figure::area, {std::move(strip)});
    }
  }

  void keep(const Feature& feature, Figure figure, Polygon shape) {
    corners_ += golf::corners_in(shape);
    if (ground_.size() == max_areas || corners_ > course_limits::max_corners) {
      throw InputError(
          fmt::format("the course has more than {} shapes, or more than {} corners in them; simplify it "
                      "with: ogr2ogr -simplify 0.000005 out.geojson in.geojson",
                      max_areas, course_limits::max_corners));
    }
    const Bounds box = box_of(shape.outline);
    ground_.push_back({feature.tags, feature.source, figure, std::move(shape), box});
  }

  const Bounds& places_;
  const Projection& projection_;
  Notes& notes_;
  std::vector<Feature> ground_;
  std::size_t corners_ = 0;
};

/// A lake whose far shore is missing may have been closed across the land, as around a peninsula.
bool floods_the_course(const Feature& feature, const Line& greens) {
  if (!feature.is(Kind::water) || !feature.tags.has_gap || feature.figure != Figure::area) return false;
  return std::ranges::any_of(greens, [&](Point green) {
    return feature.box.meets({green, green}) && covers(feature.shape, green);
  });
}

/// From `from_m` to the end, about `step_m` apart.
Line points_along(const Line& line, double from_m, double step_m) {
  Line points;
  const int count = static_cast<int>((length_along(line) - from_m) / step_m);
  for (int i = 0; i < count; ++i) points.push_back(point_along(line, from_m + i * step_m));
  points.push_back(line.back());
  return points;
}

}  // namespace

std::vector<Feature> ground_within(const std::vector<Feature>& features, const Bounds& places,
                                   const Projection& projection, Notes& notes) {
  Line greens;
  for (const Feature& feature : features) {
    if (feature.is(Kind::green) && feature.box.meets(places) && greens.size() < 100) greens.push_back(feature.middle());
  }
  GroundGatherer gatherer(places, projection, notes);
  for (const Feature& feature : features) {
    if (floods_the_course(feature, greens)) {
      notes.count("Waters left out because part of their shore is not in the file");
    } else if (!feature.tags.surroundings) {
      gatherer.add(feature);
    }
  }
  for (Polygon& sea : seas_within(features, places, projection, notes)) gatherer.add_sea(std::move(sea));
  for (const Feature& feature : features) {
    if (feature.tags.surroundings) gatherer.add(feature);
  }
  return gatherer.take();
}

void add_missing_fairways(std::vector<Draft>& drafts, const std::vector<Feature>& ground) {
  constexpr double width_m = 34;
  for (Draft& draft : drafts) {
    const Line line = line_of(draft.hole, draft.hole.tees.front());
    const double length_m = length_along(line);
    if (draft.hole.par < 4 || length_m < 150) continue;
    const Line way = points_along(line, 0.35 * length_m, length_m / 12);
    const bool mapped = std::ranges::any_of(ground, [&](const Feature& feature) {
      return feature.is(Kind::fairway) && feature.figure == Figure::area && feature.box.meets(box_of(way)) &&
             std::ranges::any_of(way, [&](Point point) { return distance_to(feature, point) < 8; });
    });
    if (mapped) continue;
    draft.added.push_back({Surface::fairway, physics::Circle{way.front(), width_m / 2}});
    draft.added.push_back({Surface::fairway, physics::Circle{way.back(), width_m / 2}});
    draft.added.push_back({Surface::fairway, Polygon{strip_along(way, width_m)}});
    draft.guesses.emplace_back("no fairway is mapped, so one was laid along the line");
  }
}

std::vector<Ring> bounds_for(std::vector<Draft>& drafts, std::vector<Ring> outlines) {
  std::vector<Ring> bounds = outlines;
  if (outlines.empty()) return bounds;
  const auto inside = [&](Point point) {
    return std::ranges::any_of(outlines, [point](const Ring& ring) { return physics::contains(ring, point); });
  };
  for (Draft& draft : drafts) {
    const Line line = line_of(draft.hole, draft.hole.tees.front());
    Line points = points_along(line, 0, std::max(length_along(line) / 20, 1.0));
    for (const golf::Tee& tee : draft.hole.tees) points.push_back(tee.place);
    if (std::ranges::all_of(points, inside)) continue;
    bounds.push_back(hull_around(points, 35));
    draft.guesses.emplace_back("it leaves the course's outline, so the bounds were widened around it");
  }
  return bounds;
}

}  // namespace loftwire::formats::osm
