#include "config/version.hpp"

namespace loftwire::config {

std::string_view version() { return LOFTWIRE_VERSION; }

}  // namespace loftwire::config
