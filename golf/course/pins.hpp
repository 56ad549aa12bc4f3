#pragma once

#include <vector>

#include "golf/course/course.hpp"

namespace loftwire::golf {

/// For each hole, its own pin and then up to three more fair places on the same green: well inside it, where a ball
/// stays, and far from each other. A course of version 1 has only its own.
std::vector<std::vector<physics::Point>> pin_positions(const CoursePlan& plan);

/// The steepest slope within `reach_m` of a place, as rise over run.
double slope_around(const physics::Terrain& terrain, physics::Point place, double reach_m);

}  // namespace loftwire::golf
