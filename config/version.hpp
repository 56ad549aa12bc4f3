#pragma once

#include <string_view>

namespace loftwire::config {

/// The release, as CMakeLists.txt states it.
std::string_view version();

}  // namespace loftwire::config
