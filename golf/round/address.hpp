#pragma once

#include "golf/course/course.hpp"
#include "golf/lie.hpp"

/// How a ball on a course lies, and where to aim it.
namespace loftwire::golf {

/// What a ball at `place` is played from. A green that is not this hole's counts as fairway.
physics::Surface playing_surface(const Course& course, const Hole& hole, physics::Point place);

/// The lie on that surface, for a ball that starts along `bearing_deg`. Its factors wait for a strike.
Lie lie_at(const Course& course, physics::Point place, physics::Surface surface, double bearing_deg);

/// The kind of strike that a golfer makes from this far, by which a lie's cost is told before the stroke.
physics::Launch usual_strike(double to_pin_m);

/// The next bend of the hole that is worth playing to, or else the pin.
physics::Point aim_point(const Hole& hole, physics::Point place);

}  // namespace loftwire::golf
