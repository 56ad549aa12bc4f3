// An edit of a small, hilly course. If it is accepted, what is saved must read back.

#include <nlohmann/json.hpp>

#include "formats/course/course_file.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

constexpr const char* course_to_edit = R"({"version": 2, "name": "Edited", "trees": [{"at": [60, 20]}],
  "holes": [{"par": 3, "tees": [{"at": [0, 0]}], "pin": [150, 0]}],
  "bounds": [[[-20, -60], [220, -60], [220, 60], [-20, 60]]], "grid_m": 8, "landforms": [{"kind": "undulation"}],
  "areas": [{"surface": "green", "centre": [150, 0], "radius_m": 12}, {"surface": "water", "centre": [90, 30], "radius_m": 9}]})";

const Registration course_edit_target("course_edit", [](std::string_view input) {
  static const golf::CoursePlan before = formats::read_course_file(parse_json(course_to_edit));
  const auto saved = accepted([&] {
    golf::CoursePlan plan = before;
    apply_edit(plan, formats::read_course_edit(parse_json(input)));
    formats::check_course(plan);
    return formats::course_file_text(plan);
  });
  if (!saved) return;
  require_same(*saved, formats::course_file_text(formats::read_course_file(parse_json(*saved))),
               "an edited course reads back as it was");
});

}  // namespace
}  // namespace loftwire::fuzz
