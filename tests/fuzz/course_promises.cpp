#include "tests/fuzz/course_promises.hpp"

#include <cmath>

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "formats/svg/course_map.hpp"
#include "physics/simulate.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {

void require_sound_course(std::string_view text, const formats::CourseOptions& options) {
  const auto reading = accepted([&] { return formats::read_course(text, options); });
  if (!reading) return;
  require_json(formats::course_report("id", *reading));
  for (const std::string& warning : reading->warnings) {
    require(printable(warning, warning.size()) == warning, "a warning is printable", warning);
  }
  require(formats::svg::course_map(reading->plan).ends_with("</svg>\n"), "its map is whole");

  const golf::Course course("id", reading->plan);
  const golf::Hole& hole = course.plan().holes.front();
  const physics::Point tee = hole.tees.front().place;
  const physics::Outcome outcome =
      physics::simulate({70, 12, 1, 2800, 5}, {.landscape = course.landscape(), .nets = course.plan().nets},
                        {tee.x, tee.z, bearing_deg(tee, hole.pin)})
          .outcome();
  require(std::isfinite(outcome.total_m + outcome.hang_s + outcome.rest.y), "a drive ends with finite numbers");

  const std::string saved = formats::course_file_text(course.plan());
  require_same(saved, formats::course_file_text(formats::read_course_file(parse_json(saved))),
               "a saved course reads back as it was");
}

}  // namespace loftwire::fuzz
