#include "config/courses.hpp"

#include <algorithm>
#include <array>
#include <mutex>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "base/error.hpp"
#include "base/text.hpp"
#include "config/file.hpp"
#include "config/shipped.hpp"
#include "formats/course/course_file.hpp"

namespace loftwire::config {
namespace {

constexpr std::array<std::string_view, 3> course_ids{"heron-marsh", "short-game", "kestrel-ridge"};

Json shipped_course_file(std::string_view id) {
  return parse_json(shipped_file(fmt::format("data/courses/{}.json", id)));
}

}  // namespace

std::vector<std::string> shipped_course_ids() { return {course_ids.begin(), course_ids.end()}; }

bool is_shipped_course(std::string_view id) { return std::ranges::find(course_ids, id) != course_ids.end(); }

golf::CoursePlan shipped_course_card(std::string_view id) { return formats::read_course_card(shipped_course_file(id)); }

std::shared_ptr<const golf::Course> shipped_course(std::string_view id) {
  static std::array<std::mutex, course_ids.size()> mutexes;
  static std::array<std::shared_ptr<const golf::Course>, course_ids.size()> built;
  const std::size_t index = std::ranges::find(course_ids, id) - course_ids.begin();
  if (index == course_ids.size()) return nullptr;

  const std::scoped_lock lock(mutexes.at(index));
  std::shared_ptr<const golf::Course>& course = built.at(index);
  if (!course) {
    course = std::make_shared<const golf::Course>(std::string(id), formats::read_course_file(shipped_course_file(id)));
  }
  return course;
}

formats::CourseReading read_course_at(const std::filesystem::path& file, formats::CourseOptions options) {
  if (options.name.empty()) options.name = printable(file.stem().string(), 60);
  options.open = [&](const std::string& name) {
    return read_file(file.parent_path() / name, max_course_heightmap_bytes);
  };
  const std::string text = read_file(file, formats::max_course_bytes);
  return within(printable(file.string()), [&] { return formats::read_course(text, options); });
}

}  // namespace loftwire::config
