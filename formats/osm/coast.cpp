#include "formats/osm/coast.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "formats/json/landscape.hpp"

namespace loftwire::formats::osm {
namespace {

// Coastlines are cut at a circle around the course, and the sea is closed along that circle.
constexpr std::size_t max_coast_pieces = 500;
constexpr std::size_t max_coast_points = 2000;  // in one piece

/// Ways that follow on from each other become one line.
std::vector<Line> joined_coasts(std::vector<Line> ways) {
  std::vector<Line> coasts;
  while (!ways.empty()) {
    Line coast = std::move(ways.back());
    ways.pop_back();
    while (coast.front() != coast.back()) {
      const auto next = std::ranges::find_if(
          ways, [&](const Line& way) { return way.front() == coast.back() || way.back() == coast.front(); });
      if (next == ways.end()) break;
      if (next->front() != coast.back()) std::swap(coast, *next);
      coast.insert(coast.end(), next->begin() + 1, next->end());
      ways.erase(next);
    }
    coasts.push_back(std::move(coast));
  }
  return coasts;
}

/// With a point at least every `step_m`, so that no leg passes through the circle unseen.
Line with_short_legs(const Line& line, double step_m) {
  Line dense{line.front()};
  for (std::size_t i = 1; i < line.size(); ++i) {
    const int steps = std::clamp(static_cast<int>(distance(line[i - 1], line[i]) / step_m), 1, 50);
    for (int step = 1; step < steps; ++step)
      dense.push_back(line[i - 1] + 1.0 * step / steps * (line[i] - line[i - 1]));
    dense.push_back(line[i]);
  }
  return dense;
}

class SeaBuilder {
 public:
  explicit SeaBuilder(double radius_m) : radius_m_(radius_m) {}

  void add(const Line& coast) {
    Line line = with_short_legs(coast, radius_m_ / 10);
    const auto is_outside = [this](Point point) { return distance({}, point) > radius_m_; };
    if (line.size() > 3 && line.front() == line.back()) {
      line.pop_back();
      const auto outside = std::ranges::find_if(line, is_outside);
      if (outside == line.end()) return islands_.push_back(thinned(line, 0.05, max_coast_points));
      std::rotate(line.begin(), outside, line.end());
      line.push_back(line.front());
    }
    // A coast that ends inside the circle goes on straight away from the course.
    for (auto first = line.begin(); (first = std::find_if_not(first, line.end(), is_outside)) != line.end();) {
      const auto end = std::find_if(first, line.end(), is_outside);
      Line piece{on_circle(first == line.begin() ? *first : first[-1])};
      piece.insert(piece.end(), first, end);
      piece.push_back(on_circle(end == line.end() ? end[-1] : *end));
      if (pieces_.size() < max_coast_pieces) pieces_.push_back(thinned(std::move(piece), 0.05, max_coast_points));
      first = end;
    }
  }

  /// From where a coast leaves, the sea's edge runs clockwise round the circle to where the next comes in.
  std::vector<Polygon> seas() {
    std::vector<Polygon> seas;
    if (pieces_.empty() && !islands_.empty()) seas.push_back({ring_around({}, 1.1 * radius_m_)});
    while (!pieces_.empty()) {
      Ring ring = std::move(pieces_.back());
      pieces_.pop_back();
      for (bool closed = false; !closed;) {
        const auto turn_to = [from = ring.back()](const Line& piece) {
          return std::fmod(bearing_deg({}, piece.front()) - bearing_deg({}, from) + 360, 360);
        };
        const auto next = std::ranges::min_element(pieces_, {}, turn_to);
        closed = next == pieces_.end() || turn_to(ring) <= turn_to(*next);
        add_arc(ring, turn_to(closed ? ring : *next));
        if (closed) continue;
        ring.insert(ring.end(), next->begin(), next->end());
        pieces_.erase(next);
      }
      seas.push_back({std::move(ring)});
    }
    for (Ring& island : islands_) {
      const auto around =
          std::ranges::find_if(seas, [&](const Polygon& sea) { return physics::contains(sea.outline, island[0]); });
      if (around != seas.end() && island.size() >= 3 && around->holes.size() < 50)
        around->holes.push_back(std::move(island));
    }
    return seas;
  }

 private:
  Point on_circle(Point point) const { return radius_m_ * physics::heading(bearing_deg({}, point)); }

  void add_arc(Ring& ring, double turn_deg) const {
    const double from_deg = bearing_deg({}, ring.back());
    for (int step_deg = 5; step_deg < turn_deg; step_deg += 5)
      ring.push_back(radius_m_ * physics::heading(from_deg + step_deg));
  }

  double radius_m_;
  std::vector<Line> pieces_;
  std::vector<Ring> islands_;
};

std::vector<Polygon> seas_beside(const std::vector<Line>& coasts, const Bounds& box) {
  SeaBuilder builder(1.05 * std::max(distance({}, box.low), distance({}, box.high)));
  for (const Line& coast : coasts) builder.add(coast);
  std::vector<Polygon> seas;
  for (Polygon& sea : builder.seas()) {
    sea.outline = clipped(std::move(sea.outline), box);
    if (sea.outline.size() < 3) continue;
    sea.outline = thinned(std::move(sea.outline), 0.05, max_ring_points / 2);
    if (area_of(sea.outline) > 1) seas.push_back(std::move(sea));
  }
  return seas;
}

}  // namespace

std::vector<Polygon> seas_within(const std::vector<Feature>& features, const Bounds& places,
                                 const Projection& projection, Notes& notes) {
  const Bounds reach = with_margin(places, metres_apart(places.low, places.high) / 2);
  std::vector<Line> ways;
  Line dry_places;
  for (const Feature& feature : features) {
    if (feature.is(Kind::coastline) && feature.figure == Figure::line && feature.box.meets(reach) &&
        ways.size() < max_coast_pieces) {
      ways.push_back(feature.points());
    } else if ((feature.is(Kind::green) || feature.is(Kind::tee)) && feature.box.meets(places) &&
               dry_places.size() < 200) {
      dry_places.push_back(projection.to_metres(feature.middle()));
    }
  }
  std::vector<Line> coasts;
  for (Line& coast : joined_coasts(std::move(ways)))
    coasts.push_back(projection.to_metres(std::move(coast), 20 * max_coast_points));

  std::vector<Polygon> seas = seas_beside(coasts, projection.to_metres(places));
  const auto is_drowned = [&](Point place) {
    return std::ranges::any_of(seas, [place](const Polygon& sea) { return covers(sea, place); });
  };
  if (2 * std::ranges::count_if(dry_places, is_drowned) <= std::ssize(dry_places)) return seas;
  notes.add("The coastline would put the course in the sea, so the sea was put on its other side");
  for (Line& coast : coasts) std::ranges::reverse(coast);
  std::erase_if(coasts, [](const Line& coast) { return coast.front() == coast.back(); });
  return seas_beside(coasts, projection.to_metres(places));
}

}  // namespace loftwire::formats::osm
