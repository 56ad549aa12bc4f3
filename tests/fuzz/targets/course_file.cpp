// A course file as it is uploaded, when it may name no other file.

#include "tests/fuzz/course_promises.hpp"
#include "tests/fuzz/harness.hpp"

namespace loftwire::fuzz {
namespace {

const Registration course_file_target("course_file", [](std::string_view input) { require_sound_course(input); });

}  // namespace
}  // namespace loftwire::fuzz
