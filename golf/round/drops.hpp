#pragma once

#include <optional>
#include <vector>

#include "golf/course/course.hpp"
#include "golf/round/round_state.hpp"
#include "physics/simulate.hpp"

/// Where a ball that cannot be played is dropped. A drop is in bounds, dry, clear of trunks and buildings, no nearer
/// the hole, and on a spot where a ball stays in these conditions. Where there is no such spot nearby, there is no
/// drop.
namespace loftwire::golf {

/// Whether a ball there is on the course: in bounds, and on the map.
bool on_course(const Course& course, physics::Point place);

/// Near the last place on the ball's way that was clear of water, nets and buildings, and on neither a green nor sand.
std::optional<physics::Point> drop_back_along(const Course& course, const Hole& hole, const physics::Trajectory& flight,
                                              const physics::Conditions& conditions);

/// After a shot into water: beside where it went in, back on the line, and where it was played from, which is always
/// there and is the last.
std::vector<DropOption> drops_from_water(const Course& course, const Hole& hole, const Shot& shot,
                                         const physics::Trajectory& flight);

/// For a ball at rest off the green: those for an unplayable ball, and a free one if a building is in the way of the
/// swing. From a bunker, a drop to the side stays in it, and one back on the line that leaves it costs two strokes.
std::vector<DropOption> drops_from_lie(const Course& course, const Hole& hole, const Shot& shot, physics::Point ball);

/// Beside the cup of another hole.
std::optional<physics::Point> drop_from_cup(const Course& course, const Hole& hole, physics::Point cup,
                                            const physics::Conditions& conditions);

}  // namespace loftwire::golf
