#include "landscape.hpp"

#include <algorithm>
#include <utility>

namespace loftwire::physics {

Landscape::Landscape(LandscapePlan plan) : plan_(std::move(plan)), terrain_(plan_.terrain) {
  for (const Area& area : plan_.areas) {
    bounds_.push_back(bounds_of(area.shape));
    if (std::ranges::find(surfaces_, area.surface) == surfaces_.end()) surfaces_.push_back(area.surface);
  }
}

std::optional<Surface> Landscape::surface_at(Point point) const {
  for (std::size_t i = bounds_.size(); i-- > 0;) {
    if (bounds_[i].meets({point, point}) && contains(plan_.areas[i].shape, point)) return plan_.areas[i].surface;
  }
  return std::nullopt;
}

const Cup* Landscape::cup_at(Point point) const {
  const auto found = std::ranges::find_if(plan_.cups, [&](const Cup& cup) { return contains(cup.rim(), point); });
  return found == plan_.cups.end() ? nullptr : &*found;
}

double Landscape::first_edge(Point from, Point to) const {
  const Bounds way = Bounds::around(from, to);
  double first = 1;
  for (std::size_t i = 0; i < bounds_.size(); ++i) {
    if (bounds_[i].meets(way)) first = std::min(first, physics::first_edge(plan_.areas[i].shape, from, to));
  }
  for (const Cup& cup : plan_.cups) first = std::min(first, physics::first_edge(cup.rim(), from, to));
  return first;
}

const std::shared_ptr<const Landscape>& flat_landscape() {
  static const auto flat = std::make_shared<const Landscape>();
  return flat;
}

std::shared_ptr<const Landscape> landscape_of(LandscapePlan plan) {
  if (plan.terrain.kind == TerrainKind::flat && plan.areas.empty() && plan.cups.empty()) return flat_landscape();
  return std::make_shared<const Landscape>(std::move(plan));
}

}  // namespace loftwire::physics
