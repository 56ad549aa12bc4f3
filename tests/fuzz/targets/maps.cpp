// An OpenStreetMap export in any format, with or without heights. What follows a form feed picks one of its courses.

#include "tests/fuzz/course_promises.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

void try_map(std::string_view input) {
  const std::size_t end = input.find('\f');
  require_sound_course(input.substr(0, end),
                       {.pick = std::string(end == std::string_view::npos ? "" : input.substr(end + 1))});
}

// They differ in their corpus and dictionary.
const Registration geojson_target("geojson", try_map);
const Registration osm_xml_target("osm_xml", try_map);
const Registration overpass_target("overpass", try_map);

}  // namespace
}  // namespace loftwire::fuzz
