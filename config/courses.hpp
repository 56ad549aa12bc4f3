#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read_course.hpp"
#include "golf/course/course.hpp"

namespace loftwire::config {

/// The nine-hole course first.
std::vector<std::string> shipped_course_ids();
bool is_shipped_course(std::string_view id);
/// The name, description, credit and holes of one of them, without building it.
golf::CoursePlan shipped_course_card(std::string_view id);

/// Null if there is none. A course is built when it is first asked for, on any thread, and then kept.
std::shared_ptr<const golf::Course> shipped_course(std::string_view id);

inline constexpr std::size_t max_course_heightmap_bytes = std::size_t{64} * 1024 * 1024;

/// Reads a course from disk. It may name files beside it, and is named after its own if need be. Throws InputError.
formats::CourseReading read_course_at(const std::filesystem::path& file, formats::CourseOptions options = {});

}  // namespace loftwire::config
