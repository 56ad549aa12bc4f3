#pragma once

#include <string>

#include "config/settings.hpp"

namespace loftwire::server {

/// Whether only this machine can reach the server.
bool loopback_only(const config::Settings& settings);

/// The address of this machine that people should use, going by what the server listens on.
std::string detected_host(const config::Settings& settings);

}  // namespace loftwire::server
