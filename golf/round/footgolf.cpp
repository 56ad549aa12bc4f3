#include "golf/round/footgolf.hpp"

namespace loftwire::golf {

Start footgolf_start(const Course& course, const Hole& hole, const Tee& tee) {
  using physics::Surface;
  constexpr double stride_m = 2;
  const std::vector<physics::Point> line = line_of(hole, tee);
  const double whole_m = length_of(hole, tee);
  for (int strides = 0; footgolf_share * whole_m + strides * stride_m < whole_m; ++strides) {
    const double length_m = footgolf_share * whole_m + strides * stride_m;
    const physics::Point place = place_along(line, whole_m - length_m);
    const Surface surface = course.surface_at(place);
    const bool hazard = surface == Surface::water || surface == Surface::sand;
    if (!hazard && surface != Surface::green && course.in_bounds(place)) return {place, length_m};
  }
  return {tee.place, whole_m};
}

}  // namespace loftwire::golf
