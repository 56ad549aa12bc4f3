#pragma once

#include <optional>
#include <span>
#include <vector>

#include "../trajectory.hpp"
#include "net.hpp"

/// Where a ball's path, as it would be without nets, comes to their frames.
namespace loftwire::physics {

/// From a point to the flat sheet within a frame.
double distance_to(const Panel& panel, Vec3 point);

/// False if the path is sure to pass wide of them all. It is much quicker than making their panels.
bool may_meet(std::span<const Sample> knots, std::span<const Net> nets, double radius_m);

struct Meeting {
  double t = 0;
  std::size_t panel = 0;
};

/// The first time from `from_t` on at which a ball on this path touches one of those sheets.
std::optional<Meeting> first_meeting(std::span<const Sample> knots, double from_t, std::span<const Panel> panels,
                                     double radius_m);

/// Where the ball's centre passes through the plane of a panel, in shares along and up it.
struct Crossing {
  double u = 0;
  double v = 0;
  bool inwards = false;  ///< Against the panel's normal.

  bool between_posts() const { return u >= 0 && u <= 1; }
  bool within_frame() const { return between_posts() && v >= 0 && v <= 1; }
};

/// In time order.
std::vector<Crossing> crossings_of(std::span<const Sample> knots, const Panel& panel, double radius_m);

}  // namespace loftwire::physics
