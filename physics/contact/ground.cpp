#include "ground.hpp"

#include <algorithm>
#include <cassert>

#include "turf.hpp"

namespace loftwire::physics {

Ground::Ground(const Conditions& conditions, bool with_cups)
    : landscape_(conditions.landscape.get()),
      zone_(conditions.zone),
      surface_(conditions.surface),
      uniform_(landscape_->bare() && zone_.circle.radius_m == 0),
      with_cups_(with_cups),
      pin_set_(conditions.pin_set) {
  const auto lay = [&](Surface surface) { turfs_[static_cast<std::size_t>(surface)] = turf_for(surface, conditions); };
  lay(surface_);
  if (uniform_) return;
  lay(zone_.surface);
  std::ranges::for_each(landscape_->surfaces(), lay);
  if (conditions.ball->cup_m <= golf_cup_m) return;
  wide_cups_ = landscape_->plan().cups;
  std::erase_if(wide_cups_, [this](const Cup& cup) { return !is_in_set(cup.pin_sets, pin_set_); });
  for (Cup& cup : wide_cups_) cup.diameter_m = std::max(cup.diameter_m, conditions.ball->cup_m);
}

Ground::Ground(Surface surface, const Turf& turf, const Landscape& landscape)
    : landscape_(&landscape), surface_(surface), uniform_(landscape.bare()) {
  assert(landscape.surfaces().empty());
  turfs_[static_cast<std::size_t>(surface)] = turf;
}

Surface Ground::mapped_surface(Point point) const {
  return contains(zone_.circle, point) ? zone_.surface : landscape_->surface_at(point).value_or(surface_);
}

const Cup* Ground::mapped_cup(Point point) const {
  if (wide_cups_.empty()) {
    const Cup* cup = landscape_->cup_at(point);
    return cup != nullptr && is_in_set(cup->pin_sets, pin_set_) ? cup : nullptr;
  }
  const auto found = std::ranges::find_if(wide_cups_, [point](const Cup& cup) { return contains(cup.rim(), point); });
  return found == wide_cups_.end() ? nullptr : &*found;
}

double Ground::mapped_edge(Point from, Point to) const {
  double mapped = landscape_->first_edge(from, to);
  for (const Cup& cup : wide_cups_) mapped = std::min(mapped, physics::first_edge(cup.rim(), from, to));
  return zone_.circle.radius_m > 0 ? std::min(mapped, physics::first_edge(zone_.circle, from, to)) : mapped;
}

}  // namespace loftwire::physics
