#pragma once

#include <functional>
#include <vector>

#include "formats/osm/draft.hpp"
#include "formats/osm/field.hpp"

/// Making heights fit for golf.
namespace loftwire::formats::osm {

/// Tells whether the heights at a place come from a survey that is fine enough to show a green's own contours.
using IsSurveyed = std::function<bool(Point)>;

/// Where heights are not surveyed, levels tees and ponds, sinks bunkers, and gives greens a gentle tilt and contours.
void shape_features(Field& field, const std::vector<Draft>& drafts, const std::vector<Feature>& ground,
                    const IsSurveyed& is_surveyed);

/// Eases each green that a ball could not stop on. A surveyed one keeps its tiers: its pin is moved off a steep place,
/// and it is eased only if no place nearby will do.
void ease_greens(Field& field, std::vector<Draft>& drafts, const IsSurveyed& is_surveyed);

}  // namespace loftwire::formats::osm
