#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "golf/scoring/course_rating.hpp"

namespace loftwire::analysis {

/// Rates every tee of every hole by having a simulated scratch golfer and a bogey golfer play it many times, in calm
/// air at the course's altitude. It takes seconds. The result is the same for any number of threads, and is nothing if
/// `stop` is set meanwhile.
std::optional<golf::CourseRating> rate_course(const std::shared_ptr<const golf::Course>& course, int threads,
                                              const std::atomic<bool>& stop);

}  // namespace loftwire::analysis
