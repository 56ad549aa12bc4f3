#include "landscape.hpp"

#include <algorithm>
#include <utility>

#include "bunker_floors.hpp"
#include "map_index.hpp"
#include "solid_index.hpp"

namespace loftwire::physics {
namespace {

std::shared_ptr<const BunkerFloors> bunkers_of(const LandscapePlan& plan, const MapIndex* index) {
  if (plan.bunker_depth_m == 0 || index == nullptr) return nullptr;
  auto bunkers = std::make_shared<const BunkerFloors>(plan, *index);
  return bunkers->reaches().empty() ? nullptr : bunkers;
}

/// The share of the way at which the surface changes, to a millimetre, or 1 if both ends have the same.
double first_change(const GroundSource& source, Point from, Point to) {
  const std::optional<Surface> start = source.surface_at(from);
  if (source.surface_at(to) == start) return 1;
  double before = 0;
  double after = 1;
  while ((after - before) * distance(from, to) > 1e-3) {
    const double middle = (before + after) / 2;
    (source.surface_at(from + middle * (to - from)) == start ? before : after) = middle;
  }
  return after;
}

}  // namespace

Landscape::Landscape(LandscapePlan plan)
    : plan_(std::move(plan)),
      index_(plan_.areas.empty() && plan_.cups.empty() ? nullptr : std::make_shared<const MapIndex>(plan_)),
      terrain_(plan_.terrain, bunkers_of(plan_, index_.get())),
      solids_(plan_.has_solids() ? std::make_shared<const SolidIndex>(plan_, terrain_) : nullptr) {
  for (std::size_t each = 0; plan_.terrain.source && each < surface_names.size(); ++each)
    surfaces_.push_back(static_cast<Surface>(each));
  for (const Area& area : plan_.areas) {
    if (std::ranges::find(surfaces_, area.surface) == surfaces_.end()) surfaces_.push_back(area.surface);
  }
}

std::optional<Surface> Landscape::surface_at(Point point) const {
  const std::optional<Surface> mapped = index_ ? index_->surface_at(point) : std::nullopt;
  return !mapped && plan_.terrain.source ? plan_.terrain.source->surface_at(point) : mapped;
}

const Cup* Landscape::cup_at(Point point) const {
  const std::optional<std::size_t> cup = index_ ? index_->cup_at(point) : std::nullopt;
  return cup ? &plan_.cups[*cup] : nullptr;
}

double Landscape::first_edge(Point from, Point to) const {
  const double mapped = index_ ? index_->first_edge(from, to) : 1;
  return plan_.terrain.source ? std::min(mapped, first_change(*plan_.terrain.source, from, to)) : mapped;
}

const std::shared_ptr<const Landscape>& flat_landscape() {
  static const auto flat = std::make_shared<const Landscape>();
  return flat;
}

std::shared_ptr<const Landscape> landscape_of(LandscapePlan plan) {
  if (plan.terrain.kind == TerrainKind::flat && plan.areas.empty() && plan.cups.empty() && !plan.has_solids() &&
      !plan.terrain.source)
    return flat_landscape();
  return std::make_shared<const Landscape>(std::move(plan));
}

}  // namespace loftwire::physics
