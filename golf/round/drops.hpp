#pragma once

#include <optional>

#include "golf/course/course.hpp"
#include "physics/simulate.hpp"

/// Where a ball that cannot be played is dropped. A drop is in bounds, dry, out of sand, no nearer the hole, and on a
/// spot where a ball stays in these conditions. Where there is no such spot nearby, there is no drop.
namespace loftwire::golf {

/// Whether a ball there is on the course: in bounds, and on the map.
bool on_course(const Course& course, physics::Point place);

/// Near the last place on the ball's way that was clear of water and nets, and not on a green.
std::optional<physics::Point> drop_back_along(const Course& course, const Hole& hole, const physics::Trajectory& flight,
                                              const physics::Conditions& conditions);

/// Beside the cup of another hole.
std::optional<physics::Point> drop_from_cup(const Course& course, const Hole& hole, physics::Point cup,
                                            const physics::Conditions& conditions);

}  // namespace loftwire::golf
