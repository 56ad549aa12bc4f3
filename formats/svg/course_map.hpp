#pragma once

#include <string>

#include "golf/course/course.hpp"

namespace loftwire::formats::svg {

/// An SVG file of a course from above, with −z at the top: its ground, contours, numbered holes, card, scale and
/// credit.
std::string course_map(const golf::CoursePlan& plan);

}  // namespace loftwire::formats::svg
