#pragma once

#include <optional>
#include <string>
#include <vector>

#include "golf/course/course.hpp"

namespace loftwire::golf {

/// What a user has put right on a course's map.
struct CourseEdit {
  std::optional<int> revision;  ///< If set, it is refused unless the course still has this revision.
  std::string name;             ///< Empty to keep it.
  bool copy = false;
  std::optional<std::vector<Hole>> holes;  ///< All of them, in any order.
  std::vector<physics::Tree> add_trees;
  std::vector<int> remove_trees;  ///< By their places in the course's list.
};

/// Changes a plan, and lays any tee, green or fairway that a changed hole lacks. Returns a warning for each thing that
/// it had to do. The result is yet to be checked. Throws InputError.
std::vector<std::string> apply_edit(CoursePlan& plan, const CourseEdit& edit);

}  // namespace loftwire::golf
