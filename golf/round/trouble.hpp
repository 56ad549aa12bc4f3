#pragma once

#include <vector>

#include "golf/club.hpp"
#include "golf/course/course.hpp"

/// A ball among trees or behind a building.
namespace loftwire::golf {

/// Whether a tree or a building is in the way of the start of an ordinary shot along the hole.
bool is_stymied(const Course& course, const Hole& hole, physics::Point place);

/// Roughly what that costs, to add to `strokes_from`.
inline double strokes_for_trees(const Course& course, const Hole& hole, physics::Point place) {
  return is_stymied(course, hole, place) ? 0.6 : 0;
}

/// Places that a low shot can reach with nothing in its way: on the line of play if there are any, or else nearby.
std::vector<physics::Point> ways_out(const Course& course, const Hole& hole, physics::Point place);

/// The club that keeps a ball low, and still gets it out of this surface.
Club chip_out_club(physics::Surface surface);

}  // namespace loftwire::golf
