#include "golf/course/collars.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <iterator>
#include <optional>

#include "golf/course/outline.hpp"

namespace loftwire::golf {
namespace {

using physics::Area;
using physics::Point;
using physics::Ring;
using physics::Surface;

/// Leaves out corners that make no difference to a collar, and so bounds the time that one takes.
Ring thinned_for_collar(const Ring& ring) {
  constexpr double most_corners = 300;
  double length_m = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) length_m += distance(ring[i], ring[(i + 1) % ring.size()]);
  const double least_gap_m = std::max(0.75, length_m / most_corners);
  Ring thinned;
  for (const Point corner : ring) {
    if (thinned.empty() || distance(corner, thinned.back()) >= least_gap_m) thinned.push_back(corner);
  }
  if (thinned.size() > 1 && thinned.back() == thinned.front()) thinned.pop_back();
  return thinned;
}

bool is_nearer_than(double limit_m, const Ring& ring, Point place) {
  for (std::size_t i = 0; i < ring.size(); ++i) {
    if (distance(place, nearest_on_side(ring[i], ring[(i + 1) % ring.size()], place)) < limit_m) return true;
  }
  return false;
}

using MayCover = std::function<bool(Point)>;

/// How far a collar gets on its way out from an edge.
Point reached(Point edge, Point end, const MayCover& may_cover) {
  constexpr int steps = 8;
  for (int step = 1; may_cover && step <= steps; ++step) {
    if (!may_cover(edge + static_cast<double>(step) / steps * (end - edge)))
      return edge + (step - 1.0) / steps * (end - edge);
  }
  return end;
}

/// The ring that runs `width_m` outside another, or inside it if that is negative. It may have no corners left.
Ring offset_ring(const Ring& original, double width_m, const MayCover& may_cover) {
  constexpr double arc_step_deg = 30;
  const Ring ring = thinned_for_collar(original);
  if (ring.size() < 3) return {};
  double twice_area = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) twice_area += outer(ring[i], ring[(i + 1) % ring.size()]);
  const double side_deg = (twice_area > 0) == (width_m > 0) ? -90 : 90;
  const double reach_m = std::abs(width_m);

  Ring offset;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const double arriving_deg = bearing_deg(ring[(i + ring.size() - 1) % ring.size()], ring[i]);
    const double turn_deg = std::remainder(bearing_deg(ring[i], ring[(i + 1) % ring.size()]) - arriving_deg, 360);
    // Round the outside of a corner the offset is an arc. On the inside it is the one point where its sides meet.
    const int steps = turn_deg * side_deg < 0 ? static_cast<int>(std::ceil(std::abs(turn_deg) / arc_step_deg)) : 1;
    const double step_deg = turn_deg / steps;
    const double away_m = reach_m / std::max(0.3, physics::heading(step_deg / 2).x);
    for (int step = 0; step < steps; ++step) {
      const Point place = ring[i] + away_m * physics::heading(arriving_deg + side_deg + (step + 0.5) * step_deg);
      // In a bay that is narrower than the collar, the offset would cross itself.
      if (!is_nearer_than(0.95 * reach_m, ring, place))
        offset.push_back(to_centimetres(reached(ring[i], place, may_cover)));
    }
  }
  return offset.size() < 3 ? Ring{} : offset;
}

/// With a corner about every metre, so that a collar can stop short anywhere along it.
Ring with_short_sides(const Ring& ring) {
  constexpr double most_pieces = 300;
  Ring shorter;
  for (std::size_t i = 0; i < ring.size(); ++i) {
    const Point side = ring[(i + 1) % ring.size()] - ring[i];
    const auto pieces = static_cast<int>(
        std::clamp(distance({}, side), 1.0, std::max(1.0, 4 * most_pieces / static_cast<double>(ring.size()))));
    for (int piece = 0; piece < pieces; ++piece)
      shorter.push_back(ring[i] + static_cast<double>(piece) / pieces * side);
  }
  return shorter;
}

/// `may_cover` is null where nothing is in the way.
std::optional<physics::Shape> widened_by(double width_m, const physics::Shape& shape, const MayCover& may_cover) {
  if (const auto* circle = std::get_if<physics::Circle>(&shape); circle != nullptr && !may_cover)
    return physics::Circle{circle->centre, circle->radius_m + width_m};
  std::vector<Ring> rings = rings_of(shape);
  if (may_cover) std::ranges::transform(rings, rings.begin(), with_short_sides);
  physics::Polygon wider{offset_ring(rings.back(), width_m, may_cover)};
  if (wider.outline.empty()) return std::nullopt;
  rings.pop_back();
  for (const Ring& hole : rings) {
    if (Ring narrower = offset_ring(hole, -width_m, may_cover); !narrower.empty())
      wider.holes.push_back(std::move(narrower));
  }
  return wider;
}

bool is_fairway(Surface surface) {
  return surface == Surface::fairway || surface == Surface::fairway_soft || surface == Surface::firm;
}

bool gives_way_to(Surface collar, Surface surface) {
  if (surface == Surface::rough || surface == Surface::deep_rough) return true;
  return collar == Surface::fringe && (surface == Surface::first_cut || is_fairway(surface));
}

// Later areas lie on top. A collar goes in just above the last that it replaces, and so stays under all that comes
// later. It stops short of anything else that it would lie on.
void add_collars(std::vector<Area>& areas, Surface collar, double width_m, Surface background) {
  if (std::ranges::find(areas, collar, &Area::surface) != areas.end()) return;
  std::vector<physics::Bounds> boxes;
  boxes.reserve(areas.size());
  for (const Area& area : areas) boxes.push_back(bounds_of(area.shape));
  const physics::Landscape map({.areas = areas});
  const MayCover is_longer_grass = [&](Point point) {
    return gives_way_to(collar, map.surface_at(point).value_or(background));
  };
  const MayCover nothing_in_the_way;
  std::vector<std::vector<Area>> just_under(areas.size());
  for (std::size_t i = 0; i < areas.size(); ++i) {
    if (collar == Surface::fringe ? areas[i].surface != Surface::green : !is_fairway(areas[i].surface)) continue;
    const physics::Bounds reach = grown(boxes[i], width_m);
    std::size_t place = i;
    while (place > 0 && !(gives_way_to(collar, areas[place - 1].surface) && boxes[place - 1].meets(reach))) --place;
    if (place == 0 && !gives_way_to(collar, background)) continue;
    bool hemmed_in = !gives_way_to(collar, background);
    for (std::size_t under = 0; under < place && !hemmed_in; ++under)
      hemmed_in = boxes[under].meets(reach) && !gives_way_to(collar, areas[under].surface);
    if (auto shape = widened_by(width_m, areas[i].shape, hemmed_in ? is_longer_grass : nothing_in_the_way))
      just_under[place].push_back({collar, std::move(*shape)});
  }
  std::vector<Area> all;
  for (std::size_t i = 0; i < areas.size(); ++i) {
    std::move(just_under[i].begin(), just_under[i].end(), std::back_inserter(all));
    all.push_back(std::move(areas[i]));
  }
  areas = std::move(all);
}

}  // namespace

std::vector<Area> with_collars(std::vector<Area> areas, Surface background) {
  add_collars(areas, Surface::first_cut, first_cut_m, background);
  add_collars(areas, Surface::fringe, fringe_m, background);
  return areas;
}

}  // namespace loftwire::golf
