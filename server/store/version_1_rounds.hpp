#pragma once

#include "config/settings.hpp"
#include "server/store/course_library.hpp"

namespace loftwire::server {

/// Turns each round that was in play in a version 1 store into an activity, and gives its bay its own setup back, since
/// version 1 wrote a round's choices over that. This needs the settings and the physics, so it is done when a server
/// starts and not in the schema's step. A round that cannot be read is reported, and stays where it is.
void adopt_version_1_rounds(Store& store, CourseLibrary& courses, const config::Settings& settings);

}  // namespace loftwire::server
