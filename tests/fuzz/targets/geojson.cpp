// An OpenStreetMap export, with or without a heightmap. What follows a form feed picks one of its courses.

#include "tests/fuzz/course_promises.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

const Registration geojson_target("geojson", [](std::string_view input) {
  const std::size_t end = input.find('\f');
  require_sound_course(input.substr(0, end),
                       {.pick = std::string(end == std::string_view::npos ? "" : input.substr(end + 1))});
});

}  // namespace
}  // namespace loftwire::fuzz
