#pragma once

#include <vector>

#include "physics/terrain/shape.hpp"

/// Natural outlines from a few points. Their corners lie on whole centimetres.
namespace loftwire::golf {

/// A closed curve through the corners of a ring.
physics::Ring smoothed(const physics::Ring& ring);

/// A place on the middle line of a strip, and how wide the strip is there.
struct StripPoint {
  physics::Point place;
  double width_m = 0;
};

/// The outline of a strip with round ends that curves through at least two places, no two in a row the same.
physics::Ring strip_outline(const std::vector<StripPoint>& strip);

/// Of its outline and its holes.
std::size_t corners_in(const physics::Polygon& polygon);
physics::Point to_centimetres(physics::Point point);

}  // namespace loftwire::golf
