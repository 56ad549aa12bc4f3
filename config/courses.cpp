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

constexpr std::array<std::string_view, 2> course_ids{"heron-marsh", "short-game"};

}  // namespace

std::vector<std::string> shipped_course_ids() { return {course_ids.begin(), course_ids.end()}; }

std::shared_ptr<const golf::Course> shipped_course(std::string_view id) {
  static std::mutex mutex;
  static std::array<std::shared_ptr<const golf::Course>, course_ids.size()> built;
  const std::size_t index = std::ranges::find(course_ids, id) - course_ids.begin();
  if (index == course_ids.size()) return nullptr;

  const std::scoped_lock lock(mutex);
  std::shared_ptr<const golf::Course>& course = built.at(index);
  if (!course) {
    const Json file = parse_json(shipped_file(fmt::format("data/courses/{}.json", id)));
    course = std::make_shared<const golf::Course>(std::string(id), formats::read_course_file(file));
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
