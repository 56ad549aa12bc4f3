#pragma once

#include <string>

#include "play/course/course.hpp"

namespace loftwire::protocol::svg {

/// An SVG file of a course from above, with −z at the top: its ground, contours, numbered holes, card, scale and
/// credit.
std::string course_map(const play::CoursePlan& plan);

}  // namespace loftwire::protocol::svg
