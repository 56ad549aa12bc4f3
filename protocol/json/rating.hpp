#pragma once

#include <string>

#include "base/json.hpp"
#include "golf/scoring/course_rating.hpp"

namespace loftwire::protocol {

/// As the API gives it.
std::string rating_document(const golf::CourseRating& rating);

/// As the store keeps it. Reading it back may throw InputError.
Json saved_rating(golf::CourseRating rating);
golf::CourseRating restored_rating(const Json& saved);

}  // namespace loftwire::protocol
