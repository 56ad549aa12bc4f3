#pragma once

#include <optional>
#include <string>

#include "analysis/compare/comparison.hpp"
#include "analysis/compare/course_trial.hpp"

namespace loftwire::protocol {

struct ComparedSet {
  std::vector<analysis::FlownShot> shots;  ///< Those that count, the newest first.
  bool truncated = false;
  analysis::Counting counting;
};

struct PlayedCourse {
  std::shared_ptr<const golf::Course> course;
  std::string tee;
  analysis::CourseTrial trial;
};

std::string comparison_document(const ComparedSet& a, const ComparedSet& b, std::size_t shared,
                                const std::vector<analysis::Difference>& differences,
                                const std::optional<PlayedCourse>& played);

}  // namespace loftwire::protocol
