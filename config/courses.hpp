#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "play/course/course.hpp"

namespace loftwire::config {

/// The nine-hole course first.
std::vector<std::string> shipped_course_ids();

/// Null if there is none. A course is built when it is first asked for, on any thread, and then kept.
std::shared_ptr<const play::Course> shipped_course(std::string_view id);

}  // namespace loftwire::config
