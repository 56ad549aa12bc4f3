#include "formats/osm/layers.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>

namespace loftwire::formats::osm {
namespace {

/// Each kind that is a surface, from the lowest to the top.
constexpr auto surface_layers = std::to_array<std::pair<Kind, physics::Surface>>({
    {Kind::sea, physics::Surface::water},
    {Kind::rough, physics::Surface::rough},
    {Kind::dunes, physics::Surface::sand},
    {Kind::driving_range, physics::Surface::fairway},
    {Kind::fairway, physics::Surface::fairway},
    {Kind::path, physics::Surface::path},
    {Kind::water, physics::Surface::water},
    {Kind::bridge, physics::Surface::path},
    {Kind::tee, physics::Surface::tee},
    {Kind::bunker, physics::Surface::sand},
    {Kind::green, physics::Surface::green},
});

struct LayeredArea {
  physics::Area area;
  Kind kind;
  const Feature* feature = nullptr;  ///< Null for ground that was guessed.
  double size_m2 = 0;
  Kind layer = kind;  ///< Its own, or that of the area which it was lifted onto.
  int lifts = 0;
};

/// Mappers often share a stretch of edge between the two, so nearly all of it is enough.
bool lies_inside(const Feature& inner, const Feature& outer) {
  constexpr std::size_t samples = 16;
  std::size_t outside = 0;
  for (std::size_t i = 0; i < samples && outside <= 2; ++i) {
    const Point corner = inner.points()[i * inner.points().size() / samples];
    if (!covers(outer.shape, corner + 0.02 * (inner.middle() - corner))) ++outside;
  }
  return outside <= 2;
}

/// Puts each mapped area on top of the smallest one around it that would otherwise hide it.
void lift_inner_areas(std::vector<LayeredArea>& areas) {
  constexpr double max_lifting_work = 2e7;  // corners of the outer areas that are tried
  std::vector<LayeredArea*> by_size;
  for (LayeredArea& area : areas) {
    if (area.feature != nullptr) by_size.push_back(&area);
  }
  std::stable_sort(by_size.begin(), by_size.end(),
                   [](const auto* a, const auto* b) { return a->size_m2 > b->size_m2; });
  double work = 0;
  for (std::size_t i = 0; i < by_size.size() && work < max_lifting_work; ++i) {
    LayeredArea& inner = *by_size[i];
    for (std::size_t j = i; j-- > 0;) {
      const LayeredArea& outer = *by_size[j];
      const bool would_hide = outer.layer > inner.kind || (outer.layer == inner.kind && outer.lifts > 0);
      if (!would_hide || inner.size_m2 > 0.95 * outer.size_m2 || !outer.feature->box.meets(inner.feature->box))
        continue;
      work += static_cast<double>(golf::corners_in(outer.feature->shape));
      if (!lies_inside(*inner.feature, *outer.feature)) continue;
      inner.layer = outer.layer;
      inner.lifts = outer.lifts + 1;
      break;
    }
  }
}

}  // namespace

std::vector<physics::Area> layered_areas(const std::vector<Draft>& drafts, const std::vector<Feature>& ground) {
  std::vector<LayeredArea> layered;
  for (const auto& [kind, surface] : surface_layers) {
    for (const Feature& feature : ground) {
      if (!feature.is(kind) || feature.figure != Figure::area) continue;
      layered.push_back({{surface, feature.shape}, kind, &feature, area_of(feature.points())});
    }
    if (kind == Kind::driving_range) continue;
    for (const Draft& draft : drafts) {
      for (const physics::Area& area : draft.added) {
        if (area.surface == surface) layered.push_back({area, kind});
      }
    }
  }
  lift_inner_areas(layered);
  std::stable_sort(layered.begin(), layered.end(), [](const LayeredArea& a, const LayeredArea& b) {
    return std::tie(a.layer, a.lifts) < std::tie(b.layer, b.lifts);
  });
  std::vector<physics::Area> areas;
  areas.reserve(layered.size());
  for (LayeredArea& each : layered) areas.push_back(std::move(each.area));
  return areas;
}

}  // namespace loftwire::formats::osm
