#pragma once

#include <array>

#include "golf/course/course.hpp"
#include "physics/units.hpp"

namespace loftwire::analysis {

/// A level par 72 of straight holes side by side, with a fairway of this width in rough, and nothing else.
inline golf::CoursePlan level_course(double yards, double fairway_m = 40) {
  constexpr std::array usual_yards{380, 410, 165, 520, 350, 430, 190, 395, 545,
                                   370, 150, 420, 505, 335, 205, 400, 535, 445};
  constexpr double usual_total = 6750;
  golf::CoursePlan plan{.name = "Level"};
  for (const int usual : usual_yards) {
    const double z = 150.0 * static_cast<double>(plan.holes.size()) - 1300;
    const physics::Point pin{usual * yards / usual_total * physics::units::yard, z};
    plan.landscape.areas.push_back(
        {physics::Surface::fairway, physics::Rectangle{{20, z - fairway_m / 2}, {pin.x, z + fairway_m / 2}}});
    plan.landscape.areas.push_back({physics::Surface::green, physics::Circle{pin, 14}});
    plan.holes.push_back({.number = static_cast<int>(plan.holes.size() + 1),
                          .par = 3 + (usual > 250 ? 1 : 0) + (usual > 470 ? 1 : 0),
                          .tees = {{"Back", {0, z}}},
                          .pin = pin});
  }
  return plan;
}

}  // namespace loftwire::analysis
