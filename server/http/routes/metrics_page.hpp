#pragma once

#include <string>

#include "server/services.hpp"

namespace loftwire::server {

/// Every metric, in Prometheus's text format. No label ever holds a user's text.
std::string metrics_page(const Services& services);

}  // namespace loftwire::server
